// Reachability. A piece slides a cell at a time without turning. Walls and pieces stop it; off the board nothing does.
import { type Cell, cellsOf, heightOf, type Shape, widthOf } from "../grid/shape.ts";
import { type Board, WALL } from "./puzzle.ts";

export interface Floor {
  /** Whether these cells, moved as one, can leave the board. Leaving and coming in are the same path. */
  slidesOut(cells: readonly Cell[]): boolean;
  /** The same for every place of a shape at once. A place is the top left of the bounding box. */
  reachOf(shape: Shape): (place: Cell) => boolean;
  mark(cells: readonly Cell[], taken: boolean): void;
}

export function floorOf(board: Board): Floor {
  const [height, width] = [heightOf(board), widthOf(board)];
  const taken = Uint8Array.from(board.join(""), (mark) => Number(mark === WALL));
  // Shifts from -height to height and from -width to width, each stamped with the last call that tried it.
  const stride = 2 * width + 1;
  const tried = new Uint32Array((2 * height + 1) * stride);
  let stamp = 0;

  function standing(cells: readonly Cell[], down: number, right: number): "out" | "free" | "blocked" {
    let onBoard = false;
    for (const cell of cells) {
      const row = cell.row + down;
      const col = cell.col + right;
      if (row < 0 || col < 0 || row >= height || col >= width) continue;
      if (taken[row * width + col]) return "blocked";
      onBoard = true;
    }
    return onBoard ? "free" : "out";
  }

  return {
    slidesOut(cells) {
      stamp++;
      const shifts = [height * stride + width];
      for (let shift = shifts.pop(); shift !== undefined; shift = shifts.pop()) {
        if (tried[shift] === stamp) continue;
        tried[shift] = stamp;
        const [down, right] = [Math.floor(shift / stride) - height, (shift % stride) - width];
        const state = standing(cells, down, right);
        // A piece that wraps round the board's corner is off it, and nothing is in its way.
        if (state === "out") return true;
        if (state === "free") shifts.push(shift - 1, shift + 1, shift - stride, shift + stride);
      }
      return false;
    },
    reachOf(shape) {
      const cells = cellsOf(shape);
      const reached = new Uint8Array(tried.length);
      const shifts = [0];
      for (let shift = shifts.pop(); shift !== undefined; shift = shifts.pop()) {
        // A step off a row's end lands on the next row's start, and both are off the board.
        if (reached[shift] !== 0) continue;
        if (standing(cells, Math.floor(shift / stride) - height, (shift % stride) - width) === "blocked") continue;
        reached[shift] = 1;
        shifts.push(shift - 1, shift + 1, shift - stride, shift + stride);
      }
      return ({ row, col }) => reached[(row + height) * stride + col + width] === 1;
    },
    mark(cells, isTaken) {
      for (const { row, col } of cells) taken[row * width + col] = Number(isTaken);
    },
  };
}

/**
 * An order in which all the parts can slide in, or null. It takes them out one by one: that only ever makes room,
 * so no choice is wrong. The floor ends as it began.
 */
export function assemblyOrder<Part>(
  floor: Floor,
  parts: readonly Part[],
  cellsOfPart: (part: Part) => readonly Cell[],
): Part[] | null {
  const order: Part[] = [];
  let left = parts.map((part) => ({ part, cells: cellsOfPart(part) })).reverse();
  for (const { cells } of left) floor.mark(cells, true);
  for (let before = -1; before !== left.length; ) {
    before = left.length;
    left = left.filter(({ part, cells }) => {
      floor.mark(cells, false);
      const isStuck = !floor.slidesOut(cells);
      if (isStuck) floor.mark(cells, true);
      else order.unshift(part);
      return isStuck;
    });
  }
  for (const { cells } of left) floor.mark(cells, false);
  return left.length === 0 ? order : null;
}

/** Whether parts that can be assembled still can with the last one added. Mostly it can simply go in last. */
export function canAssembleWithLast(floor: Floor, parts: readonly (readonly Cell[])[]): boolean {
  const others = parts.slice(0, -1);
  for (const cells of others) floor.mark(cells, true);
  const goesInLast = floor.slidesOut(parts.at(-1) ?? []);
  for (const cells of others) floor.mark(cells, false);
  return goesInLast || assemblyOrder(floor, parts, (cells) => cells) !== null;
}
