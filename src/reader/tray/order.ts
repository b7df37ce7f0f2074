import { around } from "../../grid/rect.ts";
import { gapsBetween, middleX, middleY } from "./box.ts";
import type { Box } from "./view.ts";

interface Placed {
  readonly box: Box;
}

export function isUpright(pieces: readonly Placed[]): boolean {
  const { width, height } = around(
    pieces.map(({ box }): Box => ({ x: middleX(box), y: middleY(box), width: 0, height: 0 })),
  );
  return height > width;
}

/** As text is read, which suits a row, a column and a row that has wrapped. */
export function inReadingOrder<Piece extends Placed>(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted(({ box: a }, { box: b }) => {
    const [across, down] = gapsBetween(a, b);
    return down > 0 || down > across ? middleY(a) - middleY(b) : middleX(a) - middleX(b);
  });
}
