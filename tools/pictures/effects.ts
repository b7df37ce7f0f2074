import { BLACK, type Colour, css, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { anyWord, write } from "./lettering.ts";
import { faded, fillPolygon, fillStar, glow, inset, type Point, pointIn, strokeBox } from "./pen.ts";
import type { Sheet } from "./sheet.ts";

function drawPraise({ pen, layout: { board, pitch } }: Sheet, dice: Dice, colour: Colour): void {
  const isBanner = dice.chance(0.3);
  const text = isBanner
    ? dice.pick([`COMBO ${dice.whole(2, 9)}`, anyWord(dice)])
    : `${dice.pick(["+", ""])}${dice.whole(1, 400)}`;
  const height = dice.between(0.25, 0.8) * pitch;
  const [x, y] = pointIn(dice, inset(board, isBanner ? 2 * pitch : 0.4 * pitch));
  const edge = dice.chance(0.35) ? BLACK : shade(vivid(dice), dice.between(-0.4, 0.1));
  const glows = dice.chance(0.5) ? dice.between(0.15, 0.75) : 0;
  faded(pen, dice.chance(0.3) ? dice.between(0.3, 1) : 1, () => {
    for (let letter = 0; glows && letter < text.length; letter++)
      glow(pen, [x + (letter - (text.length - 1) / 2) * 0.78 * height, y], 1.3 * height, edge, glows);
    write(pen, text, [x, y], { height, colour, edge, outlined: dice.chance(0.5), weight: dice.between(0.14, 0.3) });
  });
}

function drawPointer({ pen, layout: { board, pitch } }: Sheet, dice: Dice): void {
  const [x, y] = pointIn(dice, board);
  const size = dice.between(0.3, 0.8) * pitch;
  const arrow = (scale: number): Point[] => [
    [x, y],
    [x + 0.7 * size * scale, y + 0.7 * size * scale],
    [x, y + size * scale],
  ];
  fillPolygon(pen, arrow(1.15), css(BLACK));
  fillPolygon(pen, arrow(1), css(WHITE));
}

/** Points, praise, sparkles and pointers over a settled board. The boldest of them hide a cell. */
export function drawPopUps(sheet: Sheet, dice: Dice): void {
  const { pen, layout } = sheet;
  const { board, pitch } = layout;
  const colour = dice.pick([WHITE, [255, 214, 60], [255, 250, 170], vivid(dice)]);
  for (let count = dice.pick([0, 1, 1, 2, 2, 3]); count > 0; count--) drawPraise(sheet, dice, colour);
  if (dice.chance(0.15)) drawPointer(sheet, dice);
  if (dice.chance(0.15))
    strokeBox(pen, inset(board, -0.1 * pitch), css(vivid(dice), 0.4), dice.between(0.1, 0.35) * pitch);
  const waist = dice.pick([0.35, 1]);
  for (let count = dice.pick([0, 6, 16, 30]); count > 0; count--) {
    const [at, radius] = [pointIn(dice, board), dice.between(0.03, waist < 1 ? 0.25 : 0.1) * pitch];
    if (dice.chance(0.2)) glow(pen, at, 2.5 * radius, colour, 0.4);
    fillStar(pen, at, radius, 4, waist, css(colour, 0.85));
  }
}
