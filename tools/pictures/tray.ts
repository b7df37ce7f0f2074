import { placesFor } from "../../src/blast/board.ts";
import { TRAY_SLOTS, type Tray } from "../../src/blast/position.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { drawRows, heightOf, isFilled, type Rows, type Shape, widthOf } from "../../src/grid/shape.ts";
import { boxOfShape, drawShape } from "./blocks.ts";
import { type Colour, contrasting, css, mix } from "./colour.ts";
import type { Dice } from "./dice.ts";
import type { Layout } from "./layout.ts";
import { anyWord, write } from "./lettering.ts";
import { around, enclosing, faded, fillBox, inset, middleOf, type Point, strokeBox } from "./pen.ts";
import { chooseShape } from "./position.ts";
import type { Sheet } from "./sheet.ts";

export interface DrawnPiece {
  readonly shape: Shape;
  readonly rect: ImageRect;
  /** All but "plain" are faded. A "used" piece is no longer in the tray, and a "held" one is being picked up. */
  readonly look: "plain" | "unfit" | "held" | "used";
}

/** The largest tray cell, in board cells, of a game that scales each piece to its slot. */
export const LARGEST_SCALE = 1.9;

function pitchOf(layout: Layout, shape: Shape, slot: ImageRect): number {
  if (!layout.fitsSlots) return layout.trayScale * layout.pitch;
  return Math.min(LARGEST_SCALE * layout.pitch, (0.8 * slot.width) / Math.max(widthOf(shape), heightOf(shape)));
}

/** Where each slot is shown; null once a reflowing tray has dropped it. */
function shownSlots({ slots, reflows, spareSlot, trayPlace }: Layout, pieces: Tray): (ImageRect | null)[] {
  const [first, second] = slots;
  if (!reflows || spareSlot || trayPlace === "wrapped" || !first || !second) return [...slots];
  const kept = pieces.flatMap((piece, slot) => (piece ? [slot] : []));
  return slots.map((_, slot) => {
    const steps = kept.indexOf(slot) + (TRAY_SLOTS - kept.length) / 2;
    const moved = { x: first.x + steps * (second.x - first.x), y: first.y + steps * (second.y - first.y) };
    return kept.includes(slot) ? { ...first, ...moved } : null;
  });
}

function drawCards({ pen, skin, layout }: Sheet, dice: Dice, slots: readonly ImageRect[]): void {
  const colour = dice.chance(0.5) ? mix(skin.backdrop, skin.empty, 0.6) : contrasting(skin.backdrop, 0.07);
  const radius = dice.between(0, 0.35) * layout.pitch;
  const edge = dice.chance(0.5) || skin.cards === "dashed" ? css(contrasting(colour, dice.between(0.1, 0.4))) : null;
  const shelf = inset(enclosing(layout.slots), -0.08 * layout.pitch);
  pen.save();
  if (skin.cards === "dashed") pen.setLineDash([0.15 * layout.pitch, 0.1 * layout.pitch]);
  for (const card of { none: [], shelf: [shelf], each: slots, dashed: slots }[skin.cards]) {
    if (skin.cards !== "dashed") fillBox(pen, card, css(colour), radius);
    if (edge) strokeBox(pen, card, edge, Math.max(1, 0.035 * layout.pitch), radius);
  }
  pen.restore();
}

export function drawPadlock({ pen, skin, layout: { pitch } }: Sheet, dice: Dice, [x, y]: Point): void {
  const colour = contrasting(skin.backdrop, 0.45);
  strokeBox(pen, around([x, y - 0.3 * pitch], 0.4 * pitch, 0.6 * pitch), css(colour), 0.08 * pitch, pitch);
  fillBox(pen, around([x, y], 0.6 * pitch, 0.45 * pitch), css(colour), 0.08 * pitch);
  write(pen, anyWord(dice, 4), [x, y + 0.55 * pitch], { height: 0.2 * pitch, colour });
}

export function drawTray(sheet: Sheet, dice: Dice, board: Rows, pieces: Tray): (DrawnPiece | null)[] {
  const { pen, skin, layout } = sheet;
  const slots = shownSlots(layout, pieces);
  drawCards(
    sheet,
    dice,
    slots.filter((slot) => slot !== null),
  );
  const spare = slots[TRAY_SLOTS];
  if (spare) drawPadlock(sheet, dice, middleOf(spare));
  const alphas = { plain: 1, unfit: dice.between(0.35, 0.6), used: dice.between(0.12, 0.25) };
  const greys = dice.chance(0.3);
  const hangs = dice.chance(0.1);
  return pieces.map((piece, index) => {
    const [slot, reminder, paint] = [slots[index], chooseShape(dice), dice.pick(skin.palette)];
    const shape = piece ?? (skin.dims === "used" ? reminder : null);
    if (!shape || !slot) return null;
    const isUnfit = skin.dims === "unfit" && placesFor(board, shape).length === 0;
    const look = piece ? (isUnfit ? "unfit" : "plain") : "used";
    const centred = boxOfShape(shape, middleOf(slot), pitchOf(layout, shape, slot));
    const rect = hangs ? { ...centred, y: Math.min(centred.y, slot.y + 0.1 * layout.pitch) } : centred;
    const colour: Colour = isUnfit && greys ? contrasting(mix(skin.backdrop, [128, 128, 128], 0.3), 0.5) : paint;
    if (skin.trayTiles) {
      const tiles = drawRows(heightOf(shape), widthOf(shape), (cell) => !isFilled(shape, cell));
      drawShape(pen, tiles, rect, contrasting(skin.backdrop, 0.06), {
        ...skin,
        trayBlock: "flat",
        shadows: false,
        halo: 0,
      });
    }
    faded(pen, alphas[look], () => drawShape(pen, shape, rect, colour, skin));
    return { shape, rect, look };
  });
}
