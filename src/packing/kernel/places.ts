// The moves that are still legal. A layer holds, for each word and anchor, the forms that fit there; each depth of
// the search has its own. What overlaps what does not depend on where it lies, so short lists of (distance, forms)
// serve every cell, and each entry settles 64 moves at once.
import { uncleared, unset, zeroed } from "./memory";
import {
  anchorOf,
  bitOf,
  cellCount,
  colours,
  Form,
  formOf,
  forms,
  formsAt,
  GAP,
  kindCount,
  kinds,
  moveOf,
  PLAIN,
  span,
  WALL,
  wordCount,
} from "./model";

/** An entry is a set of forms, then the distance in bytes to the anchor that it applies to. */
const ENTRY_BYTES = 16;

let layers: usize = 0;
let layerBytes: usize = 0;
/** Each word's anchors follow `span` empty ones, so that no distance leads out of them. */
let wordBytes: usize = 0;
let layersCleared = 0;
/** The address of the first word's cell 0 in the layer in use. */
let layer: usize = 0;
let covers: usize = 0;
let coversEnd: usize = 0;
let overlaps = unset<u64>();

/**
 * Where the searches list the moves of a branch. One of them rules out the others, so no move is listed twice on the
 * way down the tree, and room for every move once is enough.
 */
export let listed = unset<i32>();

export function mostMoves(): i32 {
  return 64 * wordCount * cellCount;
}

export function formsFitting(word: i32, anchor: i32): u64 {
  return load<u64>(layer + word * wordBytes + (anchor << 3));
}

export function useLayer(depth: i32): void {
  for (; layersCleared <= depth; layersCleared++) memory.fill(layers + layersCleared * layerBytes, 0, layerBytes);
  layer = layers + depth * layerBytes + (span << 3);
}

function addEntry(entry: usize, members: u64, word: i32, distance: i32): usize {
  store<u64>(entry, members);
  store<i32>(entry, word * <i32>wordBytes + (distance << 3), 8);
  return entry + ENTRY_BYTES;
}

function fitsBoard(form: Form, anchor: i32): bool {
  for (let index = 0; index < form.kind.size; index++) {
    const cell = anchor + form.offsets[index];
    const colour = cell < cellCount ? colours[cell] : WALL;
    if (colour === WALL || (colour !== PLAIN && colour !== form.kind.colour && form.kind !== kinds[GAP])) return false;
  }
  return true;
}

export function startPlaces(mostDepth: i32): void {
  wordBytes = (span + cellCount + 1) << 3;
  layerBytes = wordBytes * wordCount;
  layers = heap.alloc(layerBytes * (mostDepth + 1));
  layersCleared = 0;
  useLayer(0);
  listed = uncleared<i32>(mostMoves());
  overlaps = uncleared<u64>(2 * span + 1);
  covers = coversEnd = changetype<usize>(zeroed<u8>(ENTRY_BYTES * wordCount * (span + 1)));
  // The fullest entries come first, so that a capped count ends soon.
  for (let members = 64; members > 0; members--) {
    for (let word = 0; word < wordCount; word++) {
      for (let offset = 0; offset <= span; offset++) {
        const covering = formsAt[word * cellCount + offset];
        if (<i32>popcnt(covering) === members) coversEnd = addEntry(coversEnd, covering, word, -offset);
      }
    }
  }
  for (let index = 0; index < kindCount; index++) {
    const kind = kinds[index];
    for (let rest = kind.copies > 0 ? kind.forms : 0; rest; rest &= rest - 1) {
      const form = (kind.word << 6) + <i32>ctz(rest);
      for (let anchor = 0; anchor < cellCount; anchor++) {
        const address = layer + kind.word * wordBytes + (anchor << 3);
        if (fitsBoard(forms[form], anchor)) store<u64>(address, load<u64>(address) | bitOf(form));
      }
    }
  }
}

export function isLegal(move: i32): bool {
  return (formsFitting(formOf(move).kind.word, anchorOf(move)) & bitOf(move >> 16)) !== 0;
}

export function forbid(move: i32): void {
  const address = layer + formOf(move).kind.word * wordBytes + (anchorOf(move) << 3);
  store<u64>(address, load<u64>(address) & ~bitOf(move >> 16));
}

function listClashes(form: Form): void {
  let end = heap.alloc(ENTRY_BYTES * wordCount * (2 * span + 1));
  form.clashes = end;
  for (let word = 0; word < wordCount; word++) {
    memory.fill(changetype<usize>(overlaps), 0, (2 * span + 1) << 3);
    for (let index = 0; index < form.kind.size; index++) {
      const own = form.offsets[index] + span;
      for (let offset = 0; offset <= span; offset++) overlaps[own - offset] |= formsAt[word * cellCount + offset];
    }
    for (let at = 0; at <= 2 * span; at++) if (overlaps[at]) end = addEntry(end, ~overlaps[at], word, at - span);
  }
  form.clashesEnd = end;
}

/** Makes the layer of `depth` from the one in use, without what the move rules out. */
export function narrow(depth: i32, move: i32): void {
  const form = formOf(move);
  const before = layer;
  useLayer(depth);
  memory.copy(layer, before, layerBytes - (span << 3));
  if (form.kind.copies === 0) {
    const others = i64x2.splat(~form.kind.forms);
    const start = layer + form.kind.word * wordBytes;
    for (let at = start, end = start + (cellCount << 3); at < end; at += 16)
      v128.store(at, v128.and(v128.load(at), others));
  }
  if (!form.clashes) listClashes(form);
  const origin = layer + (anchorOf(move) << 3);
  for (let entry = form.clashes, end = form.clashesEnd; entry < end; entry += ENTRY_BYTES) {
    const address = origin + load<i32>(entry, 8);
    store<u64>(address, load<u64>(address) & load<u64>(entry));
  }
}

/** How many moves cover the cell, or `cap` if there are more. */
export function countCovering(cell: i32, cap: i32): i32 {
  const origin = layer + (cell << 3);
  let count = 0;
  for (let entry = covers, end = coversEnd; entry < end; entry += ENTRY_BYTES) {
    count += <i32>popcnt(load<u64>(origin + load<i32>(entry, 8)) & load<u64>(entry));
    if (count >= cap) return cap;
  }
  return count;
}

/** Lists the moves that cover the cell from `end` on, and gives the new end. */
export function listCovering(cell: i32, end: i32): i32 {
  for (let entry = covers; entry < coversEnd; entry += ENTRY_BYTES) {
    const distance = (cell << 3) + load<i32>(entry, 8);
    let rest = load<u64>(layer + distance) & load<u64>(entry);
    if (!rest) continue;
    const word = distance / <i32>wordBytes;
    const anchor = (distance - word * <i32>wordBytes) >> 3;
    for (; rest; rest &= rest - 1) listed[end++] = moveOf((word << 6) + <i32>ctz(rest), anchor);
  }
  return end;
}
