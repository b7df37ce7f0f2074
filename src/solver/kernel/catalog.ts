import { PIECE_BYTES, Piece, pieceIn } from "./piece";

// The game's 41 shapes, in the order of src/blast/pieces.ts, and the dealer that draws from them.

export const SHAPE_COUNT = 41;

const pieces = memory.data(SHAPE_COUNT * PIECE_BYTES, 16);
const chances = memory.data(SHAPE_COUNT * 4, 4);

export function knownPiece(shape: i32): Piece {
  return pieceIn(pieces, shape);
}

export function chanceOf(shape: i32): f32 {
  return load<f32>(shape << 2, chances);
}

export function setShape(shape: i32, cells: u64, chance: f32): void {
  knownPiece(shape).shapeAs(cells);
  store<f32>(shape << 2, chance, chances);
}
