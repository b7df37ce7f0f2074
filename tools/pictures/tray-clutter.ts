// What lies beside a tray's pieces, and over them.
import { range } from "../../src/grid/numbers.ts";
import { type ImageRect, overlapArea } from "../../src/grid/rect.ts";
import { drawBlock } from "./blocks.ts";
import { BLACK, type Colour, contrasting, css, hsl, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { chooseDoodle, drawDoodle } from "./doodle.ts";
import { anyWord, lettersIn, write } from "./lettering.ts";
import { drawPoster } from "./page.ts";
import {
  around,
  enclosing,
  faded,
  fillBox,
  fillStar,
  glow,
  gradient,
  inset,
  middleOf,
  type Point,
  pointIn,
  strokeBox,
} from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { drawPadlock } from "./tray.ts";

/** A row of buttons, icons, labels or empty boxes, of which those that find room are drawn. Gives their boxes. */
function drawRow(sheet: Sheet, dice: Dice, area: ImageRect, taken: readonly ImageRect[]): ImageRect[] {
  const { pen, skin, layout } = sheet;
  const kind = dice.pick([
    "button",
    "button",
    "icon",
    "icon",
    "sign",
    "label",
    "label",
    "box",
    "poster",
    "padlock",
    "doodle",
    "doodle",
    "caption",
  ]);
  const height = dice.between(0.3, kind === "label" || kind === "caption" ? 0.6 : 1.3) * layout.pitch;
  const width =
    height * (kind === "icon" || kind === "sign" || kind === "padlock" || kind === "doodle" ? 1 : dice.between(1, 5));
  const [[x, y], step] = [pointIn(dice, area), width + dice.pick([0.15, 0.4, 1.5]) * layout.pitch];
  const fill = dice.pick([vivid(dice), dice.pick(skin.palette), contrasting(skin.backdrop, dice.between(0.05, 0.3))]);
  const ink = dice.pick([contrasting(fill, 0.9), contrasting(fill, 0.5), vivid(dice)]);
  const [radius, tilt] = [dice.pick([0.1, 0.2, 0.3, 0.5]) * height, dice.pick([0, 0.15])];
  const edge = dice.chance(0.5) ? css(shade(fill, dice.between(-0.5, 0.5))) : null;
  const count = dice.whole(1, 4);
  const boxes = range(0, count)
    .map((index) => around([x + (index - count / 2) * step, y], width, height))
    .filter((box) => taken.every((other) => overlapArea(inset(box, -0.1 * layout.pitch), other) === 0));
  for (const box of boxes) {
    const middle = middleOf(box);
    const say = (size: number, colour: Colour) =>
      write(pen, anyWord(dice, lettersIn(0.8 * width, size)), middle, {
        height: size,
        colour,
        weight: 0.12 + radius / height / 3,
      });
    if (kind === "button" || kind === "icon" || (kind === "box" && width > 1.3 * height && !edge))
      fillBox(pen, box, gradient(pen, box, shade(fill, tilt), shade(fill, -tilt)), kind === "box" ? height : radius);
    if (edge && !["label", "sign", "doodle", "caption"].includes(kind))
      strokeBox(pen, box, edge, 1 + 0.02 * height, radius);
    if (kind === "button") say(dice.between(0.22, 0.4) * height, ink);
    if (kind === "label") say(0.6 * height, dice.pick([fill, contrasting(skin.backdrop, 0.7)]));
    if (kind === "doodle") drawDoodle(pen, [...chooseDoodle(dice, 0.5), ...chooseDoodle(dice, 0.5)], box, fill);
    if (kind === "caption") drawCaption(sheet, dice, box, dice.pick([fill, contrasting(skin.backdrop, 0.7)]));
    if (kind === "poster") drawPoster(sheet, dice, box);
    if (kind === "padlock") drawPadlock(sheet, dice, middle);
    if (kind === "sign") fillStar(pen, middle, 0.5 * height, dice.whole(3, 8), dice.between(0.3, 0.6), css(fill));
    if (kind === "icon") drawIcon(sheet, dice, box, ink);
  }
  return boxes;
}

/** Letters of no known script. */
function drawCaption({ pen }: Sheet, dice: Dice, box: ImageRect, colour: Colour): void {
  const [height, thickness] = [dice.between(0.5, 1) * box.height, dice.between(0.1, 0.45)];
  for (let x = box.x; x + 0.7 * height < box.x + box.width; x += 0.85 * height) {
    const letter = chooseDoodle(dice, 0).map((stroke) => ({ ...stroke, thickness, paint: 0, opacity: 1 }));
    drawDoodle(pen, letter.slice(0, 2), { x, y: box.y, width: 0.7 * height, height }, colour);
  }
}

/** A doodle, a letter, or an arrow round in a circle. */
function drawIcon({ pen }: Sheet, dice: Dice, box: ImageRect, colour: Colour): void {
  const [x, y] = middleOf(box);
  if (dice.chance(0.5)) {
    drawDoodle(pen, chooseDoodle(dice, dice.pick([0, 0.7])), inset(box, 0.15 * box.height), colour);
    return;
  }
  if (dice.chance(0.5)) {
    write(pen, anyWord(dice, 1), [x, y], { height: 0.42 * box.height, colour });
    return;
  }
  strokeBox(pen, inset(box, 0.24 * box.height), css(colour), 0.08 * box.height, box.height);
  fillStar(pen, [x + 0.2 * box.height, y - 0.12 * box.height], 0.16 * box.height, 3, 0.5, css(colour));
}

/** A button or two in the corners of every slot, as for turning its piece. They may touch the piece. */
function drawSlotButtons(sheet: Sheet, dice: Dice, pieces: readonly ImageRect[]): void {
  const { pen, skin, layout } = sheet;
  const [side, radius] = [dice.between(0.35, 1) * layout.pitch, dice.between(0.1, 0.5)];
  const fill = dice.pick([WHITE, vivid(dice), contrasting(skin.backdrop, 0.15)]);
  const [down, corners] = [dice.pick([-1, -1, 1]), dice.pick([[-1], [1], [-1, 1]])];
  for (const slot of layout.slots) {
    const [[x, y], reach] = [middleOf(slot), (slot.width - side) / 2];
    for (const box of corners.map((across) => around([x + across * reach, y + down * reach], side, side))) {
      if (pieces.some((piece) => overlapArea(piece, box) > 0.1 * piece.width * piece.height)) continue;
      fillBox(pen, box, css(fill), radius * side);
      drawIcon(sheet, dice, box, contrasting(fill, 0.8));
    }
  }
}

function drawSparks({ pen, layout: { pitch } }: Sheet, dice: Dice, area: ImageRect): void {
  const [colour, kind] = [dice.pick([WHITE, [255, 220, 90], vivid(dice), null]), dice.pick(["star", "dot", "chip"])];
  for (let count = dice.pick([5, 12, 30]); count > 0; count--) {
    const [at, radius] = [pointIn(dice, area), dice.between(0.02, kind === "star" ? 0.25 : 0.11) * pitch];
    const own = colour ?? vivid(dice);
    if (dice.chance(0.25)) glow(pen, at, 3 * radius, own, 0.6);
    if (kind === "chip") fillBox(pen, around(at, 1.6 * radius, 1.6 * radius), css(own, dice.between(0.4, 1)));
    else fillStar(pen, at, radius, 4, kind === "star" ? 0.35 : 1, css(own, dice.between(0.4, 1)));
  }
}

/** Pieces of a cleared line, which tumble over the tray. */
function drawDebris({ pen, skin, layout: { pitch } }: Sheet, dice: Dice, area: ImageRect): void {
  const colour = dice.pick(skin.palette);
  for (let count = dice.whole(10, 50); count > 0; count--) {
    const side = dice.between(0.1, 0.3) * pitch;
    pen.save();
    pen.translate(...pointIn(dice, area));
    pen.rotate(dice.between(0, Math.PI));
    drawBlock(pen, around([0, 0], side, side), colour, { ...skin, halo: 0 });
    pen.restore();
  }
}

function drawFloatingWord({ pen, layout: { pitch } }: Sheet, dice: Dice, at: Point): void {
  const text = dice.pick([anyWord(dice), `+${dice.whole(1, 400)}`, `${anyWord(dice)} +${dice.whole(1, 99)}`]);
  const lettering = { height: dice.between(0.2, 0.7) * pitch, colour: dice.pick([WHITE, vivid(dice)]), edge: BLACK };
  faded(pen, dice.between(0.25, 1), () =>
    write(pen, text, at, { ...lettering, outlined: dice.chance(0.5), weight: dice.between(0.14, 0.28) }),
  );
}

/** A message on a plate, which may hide part of a piece. */
function drawNotice({ pen, layout: { pitch } }: Sheet, dice: Dice, at: Point): void {
  const [height, plate] = [dice.between(0.4, 0.9) * pitch, dice.pick([vivid(dice), BLACK, WHITE])];
  const box = around(at, dice.between(2, 5) * height, height);
  fillBox(pen, box, css(plate, dice.between(0.7, 1)), dice.between(0.15, 0.5) * height);
  const letters = lettersIn(0.8 * box.width, 0.35 * height);
  write(pen, anyWord(dice, letters), at, { height: 0.35 * height, colour: contrasting(plate, 0.9) });
}

/** The share of rows of buttons that are faded. */
const DISABLED = 0.3;

/** Buttons and labels around the pieces, and sparks and words over them. */
export function drawTrayClutter(sheet: Sheet, dice: Dice, pieces: readonly ImageRect[]): void {
  const { slots, board, pitch } = sheet.layout;
  const tray = enclosing(slots);
  const decoys: ImageRect[] = [];
  for (let rows = dice.pick([0, 1, 2, 3]); rows > 0; rows--)
    faded(sheet.pen, dice.chance(DISABLED) ? dice.between(0.1, 0.5) : 1, () =>
      decoys.push(...drawRow(sheet, dice, inset(tray, -1.2 * pitch), [board, ...pieces, ...decoys])),
    );
  if (dice.chance(0.2)) drawSlotButtons(sheet, dice, pieces);
  if (dice.chance(0.06)) drawDebris(sheet, dice, tray);
  if (dice.chance(0.12)) drawSparks(sheet, dice, tray);
  for (let count = dice.chance(0.18) ? dice.whole(1, 3) : 0; count > 0; count--)
    drawFloatingWord(sheet, dice, pointIn(dice, tray));
  if (dice.chance(0.04)) drawNotice(sheet, dice, pointIn(dice, tray));
}

/** Ends the game's frame at `level`, with another page below it. */
export function drawPageBelow(sheet: Sheet, dice: Dice, level: number): void {
  const { width, height, pitch } = sheet.layout;
  const paper = hsl(dice.between(0, 360), dice.between(0, 0.5), dice.pick([0.03, 0.1, 0.2, 0.6, 0.95, 1]));
  fillBox(sheet.pen, { x: 0, y: level, width, height: height - level }, css(paper));
  const line = { height: dice.between(0.2, 0.45) * pitch, colour: contrasting(paper, 0.8) };
  const words = range(0, 6).map(() => anyWord(dice));
  write(sheet.pen, words.join(" "), [width * dice.random(), level + dice.between(0.5, 1.5) * pitch], line);
  const [step, y] = [dice.between(1.5, 4) * pitch, level + dice.between(0.3, 2.5) * pitch];
  for (let x = dice.chance(0.3) ? -step * dice.random() : width; x < width; x += step)
    drawPoster(sheet, dice, { x, y, width: 0.9 * step, height: 0.9 * step });
}
