import type { ImageRect } from "../../grid/rect.ts";
import { gapsBetween, middleX, middleY } from "./box.ts";

/** As text is read, which suits a row, a column and a row that has wrapped. */
export function inReadingOrder<Piece extends { readonly box: ImageRect }>(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted(({ box: a }, { box: b }) => {
    const [across, down] = gapsBetween(a, b);
    return down > 0 || down > across ? middleY(a) - middleY(b) : middleX(a) - middleX(b);
  });
}
