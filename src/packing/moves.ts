// What a player may do with the pieces.
import { type Cell, heightOf, sameCell, sameRows, widthOf } from "../grid/shape.ts";
import {
  areaOf,
  areaToCover,
  colourOf,
  colourOfMark,
  covered,
  formsOf,
  type Placement,
  type Puzzle,
  WALL,
  walledIn,
} from "./puzzle.ts";
import { floorOf } from "./reach.ts";

export type Refusal = "orientation" | "outside" | "wall" | "overlap" | "colour" | "unreachable";

export const without = (placed: readonly Placement[], ...pieces: number[]): Placement[] =>
  placed.filter(({ piece }) => !pieces.includes(piece));

export const placementAt = (placed: readonly Placement[], cell: Cell): Placement | undefined =>
  placed.find((placement) => covered(placement).some((own) => sameCell(own, cell)));

/** Why the piece cannot join the `others` there, or null when it can. */
export function refusalOf(puzzle: Puzzle, others: readonly Placement[], placement: Placement): Refusal | null {
  const { board, rules } = puzzle;
  const piece = puzzle.pieces[placement.piece];
  if (!piece || !formsOf(piece, rules).some((form) => sameRows(form, placement.shape))) return "orientation";
  const cells = covered(placement);
  const marks = cells.map(({ row, col }) => board[row]?.[col]);
  if (marks.includes(undefined)) return "outside";
  if (marks.includes(WALL)) return "wall";
  const room = walledIn(board, others);
  if (cells.some(({ row, col }) => room[row]?.[col] === WALL)) return "overlap";
  const clashes = (mark?: string) => ![null, colourOf(piece, rules)].includes(colourOfMark(mark));
  if (rules.colours && marks.some(clashes)) return "colour";
  return rules.reach && !floorOf(room).slidesOut(cells) ? "unreachable" : null;
}

/** The first placement that breaks a rule when they are played in order, or null. */
export function firstRefused(puzzle: Puzzle, placed: readonly Placement[]): { piece: number; refusal: Refusal } | null {
  for (const [index, placement] of placed.entries()) {
    const before = placed.slice(0, index);
    const isRepeat = before.some(({ piece }) => piece === placement.piece);
    const refusal = isRepeat ? "overlap" : refusalOf(puzzle, before, placement);
    if (refusal) return { piece: placement.piece, refusal };
  }
  return null;
}

export const isSolution = (puzzle: Puzzle, placed: readonly Placement[]): boolean =>
  areaOf(placed) === areaToCover(puzzle) && firstRefused(puzzle, placed) === null;

/** The ways for `mover` to cover at least half of the smaller of the two, the closest match first. */
function standIns(puzzle: Puzzle, rest: readonly Placement[], mover: Placement, target: Placement) {
  const piece = puzzle.pieces[mover.piece];
  const wanted = new Set(covered(target).map(({ row, col }) => `${row},${col}`));
  const least = Math.min(wanted.size, covered(mover).length) / 2;
  const room = walledIn(puzzle.board, rest);
  const found: { placement: Placement; match: number }[] = [];
  for (const shape of piece ? formsOf(piece, puzzle.rules) : []) {
    for (let row = target.row - heightOf(shape) + 1; row < target.row + heightOf(target.shape); row++) {
      for (let col = target.col - widthOf(shape) + 1; col < target.col + widthOf(target.shape); col++) {
        const placement = { piece: mover.piece, shape, row, col };
        const cells = covered(placement);
        if (cells.some((cell) => (room[cell.row]?.[cell.col] ?? WALL) === WALL)) continue;
        const shared = cells.filter((cell) => wanted.has(`${cell.row},${cell.col}`)).length;
        if (shared >= least) found.push({ placement, match: shared + (sameRows(shape, mover.shape) ? 0.5 : 0) });
      }
    }
  }
  return found.sort((a, b) => b.match - a.match).map(({ placement }) => placement);
}

/** Two placed pieces in each other's place, turned if they must be, or null when they do not both fit. */
export function swapped(
  puzzle: Puzzle,
  placed: readonly Placement[],
  first: number,
  second: number,
): Placement[] | null {
  const [a, b] = [first, second].map((wanted) => placed.find(({ piece }) => piece === wanted));
  if (!a || !b || a === b) return null;
  const rest = without(placed, first, second);
  const follows = (early: Placement, late: Placement) =>
    refusalOf(puzzle, [...rest, early], late) === null && refusalOf(puzzle, rest, early) === null;
  const placesOfB = standIns(puzzle, rest, b, a);
  for (const newA of placesOfB.length > 0 ? standIns(puzzle, rest, a, b) : []) {
    for (const newB of placesOfB) {
      if (follows(newA, newB)) return [...rest, newA, newB];
      if (puzzle.rules.reach && follows(newB, newA)) return [...rest, newB, newA];
    }
  }
  return null;
}
