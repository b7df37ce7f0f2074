import { type Cell, cellsOf, type Rows, turned } from "../grid/shape.ts";
import { seededV1, shuffled } from "../random/random.ts";

export const KINDS = ["I", "O", "T", "S", "Z", "J", "L"] as const;
export type Kind = (typeof KINDS)[number];

/** Each piece as it enters, in the box that it turns in under the Super Rotation System. */
export const BOXES: Readonly<Record<Kind, Rows>> = {
  I: ["....", "####", "....", "...."],
  O: ["##", "##"],
  T: [".#.", "###", "..."],
  S: [".##", "##.", "..."],
  Z: ["##.", ".##", "..."],
  J: ["#..", "###", "..."],
  L: ["..#", "###", "..."],
};

/** A piece somewhere: `row` and `col` place the top left of its box. */
export interface Pose extends Cell {
  readonly kind: Kind;
  /** Clockwise quarter turns, 0 to 3. */
  readonly turns: number;
}

export const byKind = <Value>(make: (kind: Kind) => Value) =>
  Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Readonly<Record<Kind, Value>>;

const boxOf = (kind: Kind, turns: number): Rows => (turns === 0 ? BOXES[kind] : turned(boxOf(kind, turns - 1)));
const CELLS = byKind((kind) => [0, 1, 2, 3].map((turns) => cellsOf(boxOf(kind, turns))));

/** In reading order. */
export const cellsAt = ({ kind, turns, row, col }: Pose): Cell[] =>
  (CELLS[kind][turns] ?? []).map((cell) => ({ row: row + cell.row, col: col + cell.col }));

/** Spreads the seeds of one game's bags far apart. Saved games depend on it. */
const BAG_STRIDE = 0x9e3779b9;

/** The bag that holds the game's piece number `index`, counted from 0. */
const bagAround = (seed: number, index: number): Kind[] =>
  shuffled(seededV1(seed ^ Math.imul(Math.floor(index / KINDS.length), BAG_STRIDE)), KINDS);

export const pieceAt = (seed: number, index: number): Kind => bagAround(seed, index)[index % KINDS.length] ?? "I";

/** The pieces that left the same bag before piece number `index`. Anyone who watched the game knows them. */
export const drawnBefore = (seed: number, index: number): Kind[] =>
  bagAround(seed, index).slice(0, index % KINDS.length);
