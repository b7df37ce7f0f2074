import { LARGEST_SIDE, SIDE } from "./bitboard";

// Names small parts of a board, so that parts which play alike share their weights.

/** The 512 fillings of a 3×3 patch, up to turns and mirrors. */
export const PATCH_KINDS = 102;
export const LINE_KINDS = 3 * LARGEST_SIDE - 4;

const patchKinds = memory.data(512);
const lineKinds = memory.data(1 << LARGEST_SIDE);

/** A patch is three rows of three bits. */
export function patchKind(patch: i32): i32 {
  return load<u8>(patch, patchKinds);
}

export function lineKind(line: i32): i32 {
  return load<u8>(line, lineKinds);
}

function transposedPatch(patch: i32): i32 {
  return (
    (patch & 0o421) | ((patch & 0o042) << 2) | ((patch & 0o210) >> 2) | ((patch & 0o004) << 4) | ((patch & 0o100) >> 4)
  );
}

function flippedPatch(patch: i32): i32 {
  return (patch >> 6) | (patch & 0o070) | ((patch & 7) << 6);
}

function leastTurnOf(patch: i32): i32 {
  let least = patch;
  for (let turn = 0, turned = patch; turn < 8; turn++) {
    turned = turn & 1 ? transposedPatch(turned) : flippedPatch(turned);
    least = min(least, turned);
  }
  return least;
}

for (let patch = 0, kinds = 0; patch < 512; patch++) {
  const least = leastTurnOf(patch);
  store<u8>(patch, least === patch ? kinds++ : patchKind(least), patchKinds);
}

// A line's kind is its number of empty cells, and whether they form one gap, a gap and a cell, or less.
for (let line = 0; line < 1 << SIDE; line++) {
  const empty = SIDE - popcnt(line);
  let gap = 0;
  for (let run = ~line & ((1 << SIDE) - 1); run; run &= run >> 1) gap++;
  store<u8>(line, empty < 3 ? max(0, 2 * empty - gap - 1) : 3 * empty - 6 + min(2, empty - gap), lineKinds);
}
