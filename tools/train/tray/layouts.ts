// Where a training picture has its board and its tray.
import { TRAY_SLOTS } from "../../../src/blast/position.ts";
import { type ImageRect, middleX, middleY } from "../../../src/grid/rect.ts";
import { boxAround } from "../../../src/reader/tray/box.ts";
import type { Dice } from "../../pictures/dice.ts";
import { type Arrangement, chooseArrangement, type Layout, layOut } from "../../pictures/layout.ts";
import { enclosing } from "../../pictures/pen.ts";

/** In pixels: no tray is drawn with smaller cells. */
const SMALLEST_TRAY_CELL = 6;
const SIDES = [8, 8, 8, 9, 10];

/** Slots that are spread, shrunk and moved, so that no list of places limits where a tray is found. */
function movedSlots(dice: Dice, { slots, pitch, board }: Layout): ImageRect[] {
  const all = enclosing(slots);
  const isRow = all.width > all.height;
  const spread = dice.pick([
    1,
    1,
    dice.between(1, 1.5),
    isRow ? dice.between(1.5, 3.5) : 1,
    isRow ? dice.between(1.5, 2.6) : 1,
  ]);
  const size = dice.pick([1, dice.between(0.65, 1)]);
  const along = dice.pick([0, 0, dice.between(-3, 3)]) * pitch;
  // A step towards the board can put the end of a long piece on it.
  const outward = Math.sign(isRow ? middleY(all) - middleY(board) : middleX(all) - middleX(board));
  const away =
    outward * dice.pick([0, dice.between(-1.3, 0), dice.between(-0.5, 1), dice.between(0, isRow ? 2 : 5)]) * pitch;
  return slots.map((slot) =>
    boxAround(
      middleX(all) + spread * (middleX(slot) - middleX(all)) + (isRow ? along : away),
      middleY(all) + spread * (middleY(slot) - middleY(all)) + (isRow ? away : along),
      size * slot.width,
      size * slot.height,
    ),
  );
}

export function chooseLayout(dice: Dice): Layout {
  const arrangement: Arrangement = {
    ...chooseArrangement(dice),
    page: dice.chance(0.08) ? "portal" : dice.pick(["phone", "window", "window", "window"]),
    zoom: dice.pick([dice.between(0.35, 0.6), dice.between(0.4, 0.7), dice.between(0.5, 1)]),
    trayScale: dice.chance(0.36) ? dice.between(0.6, dice.pick([1, 1.3])) : dice.between(0.24, 0.62),
  };
  const layout = layOut(dice, arrangement, dice.pick(SIDES));
  if (layout.pitch * layout.trayScale < SMALLEST_TRAY_CELL) return chooseLayout(dice);
  const moves = layout.page !== "phone" && layout.slots.length === TRAY_SLOTS && dice.chance(0.5);
  if (!moves) return layout;
  const slots = movedSlots(dice, layout);
  const { y, height } = enclosing([layout.board, ...slots]);
  return { ...layout, slots, footer: { ...layout.footer, y: y + height + dice.between(0.1, 1) * layout.pitch } };
}
