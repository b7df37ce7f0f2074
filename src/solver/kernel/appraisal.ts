import { any, cleared, count, either, firstCell, withoutFirst } from "./bitboard";
import { bothFit } from "./fits";
import { DEATH } from "./goal";
import { evaluate, risk } from "./network";
import { board } from "./solve";
import { distinctAmong, filledSlots, pieceAt } from "./tray";

// What the Coach asks about the board and the tray that were set. Equal pieces count as one.

export function boardRisk(): f32 {
  evaluate(board);
  return risk(DEATH);
}

export function countOpenings(): i32 {
  let openings = 0;
  for (let slots = distinctAmong(filledSlots); slots; slots &= slots - 1) {
    openings += count(pieceAt(ctz(slots)).placesOn(board));
  }
  return openings;
}

/** The first moves after which the other pieces can all be placed. */
export function countSafeOpenings(): i32 {
  let safe = 0;
  for (let slots = distinctAmong(filledSlots); slots; slots &= slots - 1) {
    const piece = pieceAt(ctz(slots));
    const others = filledSlots ^ (1 << ctz(slots));
    const last = others & (others - 1);
    for (let places = piece.placesOn(board); any(places); places = withoutFirst(places)) {
      const after = cleared(either(board, piece.at(firstCell(places))));
      if (last) safe += i32(bothFit(after, pieceAt(ctz(others)), pieceAt(ctz(last))));
      else safe += i32(!others || any(pieceAt(ctz(others)).placesOn(after)));
    }
  }
  return safe;
}
