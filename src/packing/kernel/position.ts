// The moves that are laid, and what follows from them.
import { freshKey } from "./chance";
import { canAssemble, poll } from "./host";
import { uncleared, unset } from "./memory";
import { anchorOf, cellCount, colours, formOf, GAP, kindCount, kinds, stride, WALL } from "./model";
import { narrow, startPlaces, useLayer } from "./places";

export let depth = 0;
export let mostDepth = 0;
/** The cells that pieces must still cover. At 0 the position is a solution. */
export let areaLeft = 0;
/** The pieces have more cells than the board, so none of them has to be laid. */
export let hasSpares = false;
/** 1 for each cell that is not covered. */
export let free = unset<u8>();
/** Equal for positions with the same free cells and the same pieces left. */
export let key: u64 = 0;
/** Free dark cells less free light ones, and the most that the pieces left can even out. */
let imbalance = 0;
let imbalanceLeft = 0;
export let mustSlideIn = false;
export let steps: f64 = 0;
export let stopped = false;

let path = unset<i32>();
let cellKeys = unset<u64>();
let shades = unset<i8>();
let stepsToPoll = 0;

export function startPosition(sliding: bool): void {
  free = uncleared<u8>(cellCount);
  shades = uncleared<i8>(cellCount);
  cellKeys = uncleared<u64>(cellCount);
  depth = mostDepth = imbalance = imbalanceLeft = 0;
  steps = 0;
  stepsToPoll = 1;
  stopped = false;
  mustSlideIn = sliding;
  key = freshKey();
  let boardArea = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    free[cell] = <u8>(colours[cell] !== WALL);
    shades[cell] = (cell / stride + (cell % stride)) & 1 ? 1 : -1;
    cellKeys[cell] = freshKey();
    if (free[cell]) imbalance += shades[cell];
    boardArea += free[cell];
  }
  let piecesArea = 0;
  for (let index = 0; index < kindCount; index++) {
    mostDepth += kinds[index].copies;
    imbalanceLeft += kinds[index].copies * kinds[index].imbalance;
    if (index !== GAP) piecesArea += kinds[index].copies * kinds[index].size;
  }
  areaLeft = min(piecesArea, boardArea);
  hasSpares = piecesArea > boardArea;
  path = uncleared<i32>(mostDepth);
  startPlaces(mostDepth);
}

/** `change` is -1 to lay the move and 1 to lift it. */
function account(move: i32, change: i32): void {
  const form = formOf(move);
  const kind = form.kind;
  let keys = kind.key;
  let shade = 0;
  for (let index = 0, size = kind.size; index < size; index++) {
    const cell = anchorOf(move) + form.offsets[index];
    free[cell] = <u8>(change > 0);
    keys += cellKeys[cell];
    shade += shades[cell];
  }
  key += keys * <u64>(<i64>change);
  imbalance += change * shade;
  imbalanceLeft += change * kind.imbalance;
  kind.copies += change;
  if (kind !== kinds[GAP]) areaLeft += change * kind.size;
}

export function lay(move: i32): void {
  account(move, -1);
  path[depth++] = move;
  narrow(depth, move);
}

export function liftTo(kept: i32): void {
  while (depth > kept) account(path[--depth], 1);
  useLayer(depth);
}

/** Counts one move tried, and lets the host look on. */
export function tick(): void {
  steps++;
  if (--stepsToPoll > 0) return;
  stepsToPoll = poll(steps);
  stopped = stepsToPoll === 0;
}

export function isBalanced(): bool {
  return abs(imbalance) <= imbalanceLeft;
}

/** Taking pieces away only makes room, so a position that fails this can never be finished. */
export function obeysReach(): bool {
  return !mustSlideIn || depth === 0 || formOf(path[depth - 1]).kind === kinds[GAP] || canAssemble();
}

export function laidCount(): i32 {
  return depth;
}

export function laidMove(index: i32): i32 {
  return path[index];
}
