import { type Cell, heightOf, keyOf, mirrored, type Rows, turned, widthOf } from "../grid/shape.ts";
import type { Engine } from "./bridge.ts";
import { type Loaded, loadPuzzle } from "./loaded.ts";
import { areaReason, colouringReason } from "./obstacles.ts";
import { type Board, hasSpares, openCells, type Puzzle } from "./puzzle.ts";
import { type Budget, stepsPerPoll } from "./solve.ts";

/** Turned or mirrored copies of a whole solution count separately; swaps of equal pieces, and orders, do not. */
export interface Tally {
  readonly count: number;
  /** False when time ran out, or the number is too large to hold: there are then at least `count`. */
  readonly exact: boolean;
}

type Symmetry = (cell: Cell) => Cell;

/** The turns and flips that leave the board and every kind of piece as they are. */
function symmetriesOf(board: Board, { kinds }: Loaded): Symmetry[] {
  const found: Symmetry[] = [];
  const open = openCells(board);
  for (const flips of [false, true]) {
    for (let turns = 0; turns < 4; turns++) {
      const moveShape = (shape: Rows) =>
        Array.from({ length: turns }).reduce<Rows>(turned, flips ? mirrored(shape) : shape);
      const moveCell: Symmetry = ({ row, col }) => {
        let [height, width] = [heightOf(board), widthOf(board)];
        if (flips) col = width - 1 - col;
        for (let turn = 0; turn < turns; turn++) [row, col, height, width] = [col, height - 1 - row, width, height];
        return { row, col };
      };
      const markAt = ({ row, col }: Cell) => board[row]?.[col];
      const keepsBoard =
        (turns % 2 === 0 || heightOf(board) === widthOf(board)) &&
        open.every((cell) => markAt(moveCell(cell)) === markAt(cell));
      const keepsKinds = () =>
        kinds.every(({ forms }) => forms.every((form) => forms.map(keyOf).includes(keyOf(moveShape(form)))));
      if (keepsBoard && keepsKinds()) found.push(moveCell);
    }
  }
  return found;
}

/** The places of one piece that has no twin, in groups that mirror each other and so have equal counts. */
function openings(puzzle: Puzzle, loaded: Loaded): number[][] | null {
  const symmetries = symmetriesOf(puzzle.board, loaded);
  // With spare pieces, no one piece is sure to be in every solution.
  if (symmetries.length === 1 || hasSpares(puzzle)) return null;
  const singles = loaded.kinds.filter(({ pieces }) => pieces.length === 1).map(loaded.movesOf);
  const [moves] = singles.sort((a, b) => a.length - b.length);
  if (!moves) return null;
  const imageOf = (move: number, symmetry: Symmetry) =>
    loaded
      .cellsOfMove(move)
      .map(symmetry)
      .map(({ row, col }) => `${row},${col}`)
      .sort()
      .join(" ");
  return [...Map.groupBy(moves, (move) => symmetries.map((symmetry) => imageOf(move, symmetry)).sort()[0]).values()];
}

/** The puzzle must have no fault. */
export function count(
  engine: Engine,
  puzzle: Puzzle,
  { limitMs, now }: Budget,
  onCount?: (count: number) => void,
): Tally {
  const deadline = now() + limitMs;
  if (areaReason(puzzle)) return { count: 0, exact: true };
  const { kernel, host } = engine;
  const loaded = loadPuzzle(engine, puzzle);
  if (colouringReason(puzzle, loaded.kinds)) return { count: 0, exact: true };

  let total = 0;
  for (const group of openings(puzzle, loaded) ?? [[]]) {
    const soFar = () => Math.min(total + kernel.solutionsFound() * Math.max(1, group.length), Number.MAX_SAFE_INTEGER);
    host.poll = () => {
      onCount?.(soFar());
      return now() < deadline && soFar() < Number.MAX_SAFE_INTEGER ? stepsPerPoll(puzzle) : 0;
    };
    kernel.liftTo(0);
    if (group[0] !== undefined) kernel.lay(group[0]);
    const isWhole = kernel.backtrack(false, Number.POSITIVE_INFINITY);
    total = soFar();
    if (!isWhole || total === Number.MAX_SAFE_INTEGER) return { count: total, exact: false };
  }
  return { count: total, exact: true };
}
