import { takeDrawing } from "./drawing";
import { PIECE_BYTES, Piece } from "./piece";

// The shapes that can be dealt, and the dealer that draws from them. src/solver/catalog.ts gives their order.

/** The first shapes are the phone game's. */
export const PHONE_SHAPES = 41;
/** With these, they are all that the network has features about. Any others follow. */
export const KNOWN_SHAPES = 50;
export const FAMILIES = 18;
export const MOST_SHAPES = 256;
/** The 2×2, 2×3, 3×2 and 3×3 boxes follow each other. */
export const FIRST_BOX = 9;
export const LARGEST_BOX = 12;

const pieces = memory.data(MOST_SHAPES * PIECE_BYTES, 16);
const chances = memory.data(MOST_SHAPES * 4, 4);
const families = memory.data(MOST_SHAPES);

export let shapeCount = 0;
/** Three bits for each family: the band of its share of the pieces. */
export let shareBands: u64 = 0;

export function knownPiece(shape: i32): Piece {
  return changetype<Piece>(pieces + shape * PIECE_BYTES);
}

export function chanceOf(shape: i32): f32 {
  return load<f32>(shape << 2, chances);
}

export function familyOf(shape: i32): i32 {
  return load<u8>(shape, families);
}

/** The band of a family's share of the pieces. In band 0 it is all but left out. */
export function bandOf(family: i32): i32 {
  return <i32>(shareBands >> (3 * family)) & 7;
}

/** The drawing becomes this shape. */
export function setShape(shape: i32, family: i32): void {
  knownPiece(shape).shapeAs(takeDrawing());
  store<u8>(shape, family, families);
}

export function setChance(shape: i32, chance: f32): void {
  store<f32>(shape << 2, chance, chances);
}

export function setDealer(shapes: i32, bands: u64): void {
  shapeCount = shapes;
  shareBands = bands;
}
