// The puzzle as an exact cover. Cells are numbered row by row inside a ring of walls. A kind is a set of equal
// pieces, and a form is one way for a kind to lie. A move puts a form's first cell, its anchor, on a cell.
// Sets of forms are bits in 64-bit words. Cells that may stay empty are covered by copies of a one-cell kind, the gap.
import { freshKey } from "./chance";
import { unset, zeroed } from "./memory";

export const GAP = 0;
export const WALL: u8 = 0;
export const PLAIN: u8 = 1;

export class Kind {
  /** Those that are not laid. */
  copies: i32 = 0;
  size: i32 = 0;
  colour: u8 = PLAIN;
  /** How much it helps to have a copy out of the way. */
  weight: f32 = 0;
  /** How many more cells of one checkerboard colour it covers than of the other. */
  imbalance: i32 = 0;
  word: i32 = 0;
  forms: u64 = 0;
  key: u64 = freshKey();
}

export class Form {
  /** Offsets from the anchor of the cells that touch it, once for each shared side. */
  rim: StaticArray<i32> = unset<i32>();
  rimLength: i32 = 0;
  /** The moves that it overlaps, worked out when it is first laid. */
  clashes: usize = 0;
  clashesEnd: usize = 0;
  constructor(
    public kind: Kind,
    public offsets: StaticArray<i32>,
  ) {}
}

export let stride = 0;
export let cellCount = 0;
export let wordCount = 0;
export let kindCount = 0;
/** The largest offset of any form. */
export let span = 0;
/** WALL, PLAIN or a colour above them. */
export let colours = unset<u8>();
export let kinds = unset<Kind>();
export let forms = unset<Form>();
/** By word × cellCount + offset: the forms with a cell at that offset. */
export let formsAt = unset<u64>();

let lastForm = 0;
let formCells = 0;

export function startPuzzle(rowStride: i32, cells: i32, kindsToCome: i32, words: i32): void {
  heap.reset();
  stride = rowStride;
  cellCount = cells;
  wordCount = words;
  kindCount = 0;
  span = 0;
  colours = zeroed<u8>(cells);
  kinds = zeroed<Kind>(kindsToCome);
  forms = zeroed<Form>(64 * words);
  formsAt = zeroed<u64>(words * cells);
}

export function setCell(cell: i32, colour: u8): void {
  colours[cell] = colour;
}

/** The gap comes first. */
export function addKind(copies: i32, size: i32, colour: u8, imbalance: i32, weight: f32): void {
  const kind = new Kind();
  kind.copies = copies;
  kind.size = size;
  kind.colour = colour;
  kind.imbalance = imbalance;
  kind.weight = weight;
  kinds[kindCount++] = kind;
}

/** Adds to the last kind, all of whose forms must lie in one word. */
export function addForm(form: i32): void {
  const kind = kinds[kindCount - 1];
  kind.word = form >> 6;
  kind.forms |= bitOf(form);
  forms[form] = new Form(kind, zeroed<i32>(kind.size));
  lastForm = form;
  formCells = 0;
}

/** Adds to the last form. */
export function addOffset(offset: i32): void {
  const form = forms[lastForm];
  form.offsets[formCells++] = offset;
  formsAt[form.kind.word * cellCount + offset] |= bitOf(lastForm);
  span = max(span, offset);
  if (formCells === form.kind.size) traceRim(form);
}

function traceRim(form: Form): void {
  form.rim = zeroed<i32>(4 * formCells);
  for (let index = 0; index < formCells; index++) {
    for (let side = 0; side < 4; side++) {
      const next = form.offsets[index] + stepTo(side);
      const isOwn = next >= 0 && next <= span && (formsAt[form.kind.word * cellCount + next] & bitOf(lastForm)) !== 0;
      if (!isOwn) form.rim[form.rimLength++] = next;
    }
  }
}

export function stepTo(side: i32): i32 {
  return (side & 1 ? stride : 1) * (side & 2 ? -1 : 1);
}

export function bitOf(form: i32): u64 {
  return (<u64>1) << (<u64>(form & 63));
}

export function moveOf(form: i32, anchor: i32): i32 {
  return (form << 16) | anchor;
}

export function formOf(move: i32): Form {
  return forms[move >> 16];
}

export function anchorOf(move: i32): i32 {
  return move & 0xffff;
}
