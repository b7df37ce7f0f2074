import { flipped, transposed } from "./bitboard";

// Names small parts of a board, so that parts which play alike share their weights.

/** The 512 fillings of a 3×3 patch, up to turns and mirrors. */
export const PATCH_KINDS = 102;
export const LINE_KINDS = 20;

const patchKinds = memory.data(512);
const lineKinds = memory.data(256);

/** A patch is three rows of three bits. */
export function patchKind(patch: i32): i32 {
  return load<u8>(patch, patchKinds);
}

export function lineKind(line: i32): i32 {
  return load<u8>(line, lineKinds);
}

function leastTurnOf(patch: i32): i32 {
  let cells: u64 = (patch & 7) | ((patch & 0o70) << 5) | ((patch & 0o700) << 10);
  let least = patch;
  for (let turn = 0; turn < 8; turn++) {
    cells = turn & 1 ? transposed(cells) : flipped(cells) >> 40;
    least = min(least, <i32>((cells & 7) | ((cells >> 5) & 0o70) | ((cells >> 10) & 0o700)));
  }
  return least;
}

for (let patch = 0, kinds = 0; patch < 512; patch++) {
  const least = leastTurnOf(patch);
  store<u8>(patch, least === patch ? kinds++ : patchKind(least), patchKinds);
}

// A line's kind is its number of empty cells, and whether they form one gap, a gap and a cell, or less.
for (let line = 0; line < 256; line++) {
  const empty = 8 - popcnt(line);
  let gap = 0;
  for (let run = ~line & 0xff; run; run &= run >> 1) gap++;
  store<u8>(line, empty < 3 ? max(0, 2 * empty - gap - 1) : 3 * empty - 6 + min(2, empty - gap), lineKinds);
}
