// Looks a position over: whether it is a dead end, and where to branch. A branch is a cell, or the complement of a kind.
import { uncleared, unset } from "./memory";
import { anchorOf, cellCount, formOf, GAP, Kind, kindCount, kinds, moveOf, stride, wordCount } from "./model";
import { countCovering, formsFitting, listCovering, listed } from "./places";
import { freeCells, freeCount, pocketsAddUp } from "./pockets";
import { areaLeft, depth, free, hasSpares, isBalanced, laidMove, obeysReach } from "./position";

export const DEAD_END = i32.MIN_VALUE;

// What a free cell costs in a corner or between two facing sides. The unit of all scores is one side that a piece
// shares with a wall or another piece.
const CORNER: f32 = 0.3;
const CORRIDOR: f32 = 0.5;

/** After a survey that weighs: 0 or less, and lower the more ragged the free cells are. */
export let room: f32 = 0;

/** By word: the forms with at least one place, and with at least two. */
let once = unset<u64>();
let twice = unset<u64>();

export function startSurvey(): void {
  once = uncleared<u64>(wordCount);
  twice = uncleared<u64>(wordCount);
}

/** Most bad moves strand a cell beside them, so this is tried first. */
function strandsNeighbour(move: i32): bool {
  const form = formOf(move);
  for (let index = 0; index < form.rimLength; index++) {
    const cell = anchorOf(move) + form.rim[index];
    if (free[cell] && freeSides(cell) <= 2 && countCovering(cell, 1) === 0) return true;
  }
  return false;
}

function freeSides(cell: i32): i32 {
  return <i32>free[cell - 1] + <i32>free[cell + 1] + <i32>free[cell - stride] + <i32>free[cell + stride];
}

function roughness(cell: i32): f32 {
  const across = 2 - <i32>free[cell - 1] - <i32>free[cell + 1];
  const along = 2 - <i32>free[cell - stride] - <i32>free[cell + stride];
  return CORNER * <f32>(across * along) + CORRIDOR * <f32>(<i32>(abs(across - along) === 2));
}

function tallyForms(): void {
  for (let word = 0; word < wordCount; word++) {
    let seen: u64 = 0;
    let again: u64 = 0;
    for (let index = 0; index < freeCount; index++) {
      const fitting = formsFitting(word, freeCells[index]);
      again |= seen & fitting;
      seen |= fitting;
    }
    once[word] = seen;
    twice[word] = again;
  }
}

function leastPlaces(kind: Kind): i32 {
  return <i32>(popcnt(once[kind.word] & kind.forms) + popcnt(twice[kind.word] & kind.forms));
}

function countPlaces(kind: Kind, cap: i32): i32 {
  let count = 0;
  for (let index = 0; index < freeCount && count < cap; index++) {
    count += <i32>popcnt(formsFitting(kind.word, freeCells[index]) & kind.forms);
  }
  return count;
}

/** The cell or piece with the fewest places, or DEAD_END. Some area must be left. */
export function survey(weighs: bool): i32 {
  if (!isBalanced() || (depth > 0 && strandsNeighbour(laidMove(depth - 1))) || !pocketsAddUp()) return DEAD_END;
  tallyForms();
  let usableArea = 0;
  for (let index = GAP + 1; index < kindCount; index++) {
    const kind = kinds[index];
    if (leastPlaces(kind) > 0) usableArea += kind.copies * kind.size;
  }
  if (usableArea < areaLeft) return DEAD_END;

  const gaps = kinds[GAP].copies;
  let forcedGaps = 0;
  let branch = DEAD_END;
  let fewest = i32.MAX_VALUE;
  room = 0;
  for (let index = 0; index < freeCount; index++) {
    const cell = freeCells[index];
    const places = countCovering(cell, max(fewest, 2));
    if (places === 0 || (places === 1 && gaps > 0 && ++forcedGaps > gaps)) return DEAD_END;
    if (weighs) room -= roughness(cell);
    if (places < fewest) {
      fewest = places;
      branch = cell;
    }
  }

  // Branch on a piece only if it must be laid and is the last copy: with several, their permutations would be tried.
  for (let index = GAP + 1; index < kindCount && !hasSpares; index++) {
    const kind = kinds[index];
    if (kind.copies !== 1 || leastPlaces(kind) >= fewest) continue;
    const places = countPlaces(kind, fewest);
    if (places < fewest) {
      fewest = places;
      branch = ~index;
    }
  }
  return obeysReach() ? branch : DEAD_END;
}

/** Lists the branch's moves from `end` on, and gives the new end. */
export function listBranch(branch: i32, end: i32): i32 {
  if (branch >= 0) return listCovering(branch, end);
  const kind = kinds[~branch];
  for (let anchor = 0; anchor < cellCount; anchor++) {
    for (let rest = formsFitting(kind.word, anchor) & kind.forms; rest; rest &= rest - 1) {
      listed[end++] = moveOf((kind.word << 6) + <i32>ctz(rest), anchor);
    }
  }
  return end;
}

/** How good a move looks before it is laid: an awkward piece, in a snug place. */
export function gainOf(move: i32): f32 {
  const form = formOf(move);
  let contact = form.rimLength;
  for (let index = 0; index < form.rimLength; index++) contact -= free[anchorOf(move) + form.rim[index]];
  return form.kind.weight + <f32>contact;
}
