// A piece that is held over the board is seldom in line with the cells, and a piece that has landed always is.
import { type Board, cellsIn } from "../blast/board.ts";
import { mean } from "../grid/numbers.ts";
import { type Cell, hasCell, isFilled } from "../grid/shape.ts";
import type { CellView, Signature } from "../reader/reading.ts";
import { distance } from "./frame.ts";

/** In the order of a cell's rim: up, right, down and left. */
const WAYS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

/** In levels: a grid line can colour a rim by this much. */
const LEAST_STEP = 25;

const colourOf = (signature: Signature): Signature =>
  [0, 1, 2].map((channel) => mean(signature.filter((_, index) => index % 3 === channel)));

/**
 * Whether the cells that have just filled reach into their neighbours on one side only. A glow reaches every way, and
 * a shadow or a raised face shows on the older blocks too. A rim with a ghost on it says nothing.
 */
export function overhangs(
  added: readonly Cell[],
  board: Board,
  views: readonly (CellView | null)[],
  ghosts: readonly Cell[],
): boolean {
  const viewOf = ({ row, col }: Cell) => views[row * board.length + col];
  const reaches = (cells: readonly Cell[], way: number): boolean => {
    const [down = 0, across = 0] = WAYS[way] ?? [];
    const facing = 3 * ((way + 2) % WAYS.length);
    const sides = cells.flatMap((cell) => {
      const next = { row: cell.row + down, col: cell.col + across };
      const [own, beside] = [viewOf(cell), viewOf(next)];
      const isBare = board[next.row]?.[next.col] === "." && !hasCell(added, next) && !hasCell(ghosts, next);
      if (!own || !beside || !isBare) return [];
      const ground = colourOf(beside.middle);
      const step = distance(beside.rim.slice(facing, facing + 3), ground);
      return [Number(step > Math.max(LEAST_STEP, distance(colourOf(own.middle), ground) / 2))];
    });
    return mean(sides) > 0.6;
  };
  const blocks = cellsIn(board).filter((cell) => isFilled(board, cell));
  return WAYS.some(
    (_, way) => reaches(added, way) && !reaches(added, (way + 2) % WAYS.length) && !reaches(blocks, way),
  );
}
