// What the follower may tell the reader of a training picture, and what the overlay may have drawn on it.
import { TRAY_SLOTS } from "../../../src/blast/position.ts";
import { type ImageRect, overlapArea, scaleRect } from "../../../src/grid/rect.ts";
import { widthOf } from "../../../src/grid/shape.ts";
import { markParts } from "../../../src/live/mark-layout.ts";
import type { Hints } from "../../../src/reader/reading.ts";
import { boxOfShape } from "../../pictures/blocks.ts";
import type { Dice } from "../../pictures/dice.ts";
import type { Layout } from "../../pictures/layout.ts";
import { around, enclosing, inset, middleOf, pointIn } from "../../pictures/pen.ts";
import { chooseShape } from "../../pictures/position.ts";
import type { DrawnPiece } from "../../pictures/tray.ts";

/** The overlay's marks, which may be those of pieces that have been played, and now and then its panel. */
export function chooseCovers(
  dice: Dice,
  { board, pitch, trayScale, slots }: Layout,
  pieces: readonly DrawnPiece[],
): ImageRect[] {
  const [areStale, turn, density] = [dice.chance(0.3), dice.whole(0, 2), dice.pick([0.6, 0.6, 1, 1, 2])];
  const own = pieces.map(({ rect }) => rect);
  const earlier = slots
    .slice(0, TRAY_SLOTS)
    .map((slot) => boxOfShape(chooseShape(dice), middleOf(slot), trayScale * pitch));
  const played = earlier.filter((box) => own.every((rect) => overlapArea(rect, box) === 0));
  const marked = areStale ? earlier : [...own, ...played.slice(0, dice.pick([0, 1, 3]))];
  const marks = marked.map((rect, index) => ({
    step: 1 + ((index + turn) % marked.length),
    rect: scaleRect<"css">(rect, 1 / density),
  }));
  const parts = markParts(marks, scaleRect(board, 1 / density)).map((part) => scaleRect<"image">(part, density));
  const panel = around(
    pointIn(dice, inset(enclosing(slots), -2 * pitch)),
    dice.between(2, 5) * pitch,
    dice.between(1, 4) * pitch,
  );
  return dice.chance(0.06) ? [...parts, panel] : parts;
}

/** What is known once a deal has been seen: where the tray is, and its scale. */
export function chooseHints(dice: Dice, layout: Layout, drawn: readonly DrawnPiece[]): Hints {
  const scales = drawn.map(({ rect, shape }) => rect.width / widthOf(shape) / layout.pitch);
  const isOneScale = scales.every((scale) => Math.abs(scale - layout.trayScale) < 0.01) && !layout.fitsSlots;
  const boxes = drawn.map(({ rect }) => rect);
  const earlier = layout.slots
    .slice(0, TRAY_SLOTS)
    .map((slot) => boxOfShape(chooseShape(dice), middleOf(slot), layout.trayScale * layout.pitch));
  const isWhole = drawn.filter(({ look }) => look !== "used").length === TRAY_SLOTS;
  const isDrawn = dice.chance(0.04);
  return {
    tray: enclosing(isDrawn ? [...layout.slots, ...boxes] : [...earlier, ...boxes.slice(0, dice.whole(0, 3))]),
    drawn: isDrawn,
    trayKnown: !isDrawn && dice.chance(0.85),
    // The follower also expects a deal while the old pieces are still there.
    freshDeal: dice.chance(isWhole ? 0.6 : 0.05),
    look: {
      empty: [],
      filled: [],
      // A game that fits pieces to their slots can seem to have one scale for a deal.
      trayScale: dice.chance(isOneScale ? 0.75 : 0.15) ? layout.trayScale * dice.between(0.93, 1.05) : null,
    },
  };
}
