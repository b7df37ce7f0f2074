// The kernel's exports. ../ai/kernel.ts gives them their TypeScript types.
import { AlphaBeta, MOST_MOVES, MOST_PLIES } from "./alpha-beta";
import { messOf, pointsAtHand } from "./evaluate";
import { describe, FEATURES, WEIGHTS } from "./network";
import { finalValue, NO_ROOM_POINTS } from "./scoring";
import { Style } from "./style";
import { Turn } from "./turn";

export { defineDrop } from "./drop";

const style = new Style();
const search = new AlphaBeta<Turn>();
const listed = new StaticArray<i32>(MOST_MOVES);
let root = new Turn(style, null);
for (let ply = 0; ply < MOST_PLIES; ply++) root = new Turn(style, root);

export function weightsAt(): usize {
  return WEIGHTS;
}

export function setStyle(isClassic: bool, haste: f64, isRivalWary: bool, countsMess: bool): void {
  style.isClassic = isClassic;
  style.haste = haste;
  style.isRivalWary = isRivalWary;
  style.countsMess = countsMess;
}

export function setRow(level: i32, row: i32): void {
  root.stack.setRow(level, row);
}

/** Call it after the last `setRow`. */
export function measure(): void {
  root.stack.clear();
  root.survey();
}

export function setPieces(piece: i32, next: i32, source: i32, placed: i32): void {
  root.piece = piece;
  root.shown = 1 << next;
  root.source = source;
  root.placed = placed;
}

export function setScores(lead: i32, chain: i32, rivalChain: i32): void {
  root.lead = lead;
  root.chain = chain;
  root.rivalChain = rivalChain;
}

/** Starts a search of the position that has been set, and gives the number of its moves. */
export function begin(budget: i32): i32 {
  root.side = 1;
  style.messAtRoot = messOf(root.stack);
  search.begin(budget);
  return root.listMoves(listed);
}

export function moveAt(index: i32): i32 {
  return listed[index];
}

export function valueOfMove(move: i32, depth: i32, toBeat: f64): f64 {
  return search.valueOfMove(root, move, depth, toBeat);
}

/** The value of locking a piece anywhere. Its rows are as in a Drop, and the lowest lies at `level`. */
export function valueOfPlace(rows: u64, level: i32, points: i32, depth: i32, toBeat: f64): f64 {
  return search.valueOfMoveTo(root.playSteered(rows, level, points), depth, toBeat);
}

export function reply(depth: i32): i32 {
  return search.reply(depth);
}

export function nodes(): i32 {
  return search.nodes;
}

/** How the move looks to a hasty player. */
export function appealOfMove(move: i32): f64 {
  const next = root.play(move);
  next.reveal(0);
  return next.appeal();
}

/** For training: the address of the position's features. */
export function describePosition(): usize {
  describe(root.stack, root.spreads, root.clears);
  return FEATURES;
}

/** For training: what the network should say of level scores and `piece`, by a look one ply ahead. NaN without a place. */
export function searchOdds(piece: i32, isRival: bool): f64 {
  root.piece = piece;
  root.shown = 0;
  root.side = isRival ? -1 : 1;
  search.nodes = 0;
  if (root.listMoves(listed) === 0) return NaN;
  return (search.value(root, 1, -Infinity, Infinity) - pointsAtHand(root, piece)) / finalValue(NO_ROOM_POINTS);
}
