import { type ImageRect, overlapArea } from "../../src/grid/rect.ts";
import { drawRows } from "../../src/grid/shape.ts";
import { boxOfShape, drawShape } from "./blocks.ts";
import { drawGrain } from "./board.ts";
import { type Colour, contrasting, css, hsl, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { anyWord, lettersIn, write } from "./lettering.ts";
import {
  around,
  clipped,
  enclosing,
  faded,
  fillBox,
  fillDisc,
  fillStar,
  glow,
  gradient,
  inset,
  middleOf,
  type Point,
  pointIn,
  square,
} from "./pen.ts";
import { chooseShape } from "./position.ts";
import type { Sheet } from "./sheet.ts";

/** An advertisement or another game's thumbnail, some of them made of blocks. */
export function drawPoster({ pen, skin }: Sheet, dice: Dice, box: ImageRect): void {
  const side = Math.min(box.width, box.height);
  clipped(pen, box, dice.pick([0, 0.1]) * side, () => {
    fillBox(pen, box, gradient(pen, box, vivid(dice), shade(vivid(dice), dice.between(-0.7, 0.7)), dice.random()));
    for (let count = dice.whole(2, 6); count > 0; count--) {
      const [at, shape] = [pointIn(dice, box), chooseShape(dice)];
      if (dice.chance(0.25)) drawShape(pen, shape, boxOfShape(shape, at, side * 0.15), vivid(dice), skin);
      else fillStar(pen, at, side * dice.between(0.1, 0.4), dice.whole(3, 9), dice.between(0.5, 1), css(vivid(dice)));
    }
    const height = side * dice.between(0.12, 0.3);
    write(pen, anyWord(dice, lettersIn(box.width * 0.7, height)), middleOf(box), {
      height,
      colour: WHITE,
      outlined: true,
    });
  });
}

function drawParagraph({ pen }: Sheet, dice: Dice, box: ImageRect, colour: Colour, height: number): void {
  for (let y = box.y + height; y < box.y + box.height - height; y += 2.2 * height) {
    const line = Array.from({ length: 12 }, () => anyWord(dice))
      .join(" ")
      .slice(0, lettersIn(box.width, height));
    write(pen, line, [box.x + box.width / 2, y], { height, colour });
  }
}

/** A bar, and a regular grid of thumbnails and text wherever `taken` leaves room. */
export function drawPortal(sheet: Sheet, dice: Dice, taken: ImageRect | null): void {
  const { pen, layout } = sheet;
  const { width, height, zoom } = layout;
  const paper = hsl(dice.between(0, 360), dice.between(0, 0.5), dice.pick([0.08, 0.15, 0.6, 0.93, 1]));
  fillBox(pen, { x: 0, y: 0, width, height }, css(paper));
  const bar = { x: 0, y: 0, width, height: 36 * zoom };
  fillBox(pen, bar, css(shade(vivid(dice), -0.4)));
  drawParagraph(sheet, dice, { ...bar, y: 8 * zoom, width: width / 2 }, WHITE, 10 * zoom);
  const step = dice.between(70, 150) * zoom;
  const wordy = dice.pick([0, 0.2, 0.7]);
  for (let y = bar.height + 4; y < height; y += step) {
    for (let x = 4; x < width; x += step) {
      const tile = inset(square(x, y, step), 0.05 * step);
      if (taken && overlapArea(tile, taken) > 0) continue;
      if (dice.chance(wordy)) drawParagraph(sheet, dice, tile, contrasting(paper, 0.7), 8 * zoom);
      else drawPoster(sheet, dice, tile);
    }
  }
}

function drawBackdrop({ pen, skin, layout }: Sheet, dice: Dice): void {
  const { stage, pitch } = layout;
  const drift = dice.chance(0.5) ? dice.between(-0.16, 0.16) : 0;
  fillBox(
    pen,
    stage,
    gradient(pen, stage, shade(skin.backdrop, drift), shade(skin.backdrop, -drift), dice.pick([0, 0, 1])),
  );
  const pattern = dice.pick(["none", "none", "none", "none", "glows", "stars", "dots", "pieces"]);
  for (let count = 0; count < 14; count++) {
    const [at, shape] = [pointIn(dice, stage), chooseShape(dice)];
    if (pattern === "glows") glow(pen, at, dice.between(1, 4) * pitch, vivid(dice), 0.14);
    if (pattern === "stars") fillStar(pen, at, dice.between(0.04, 0.14) * pitch, 4, 0.4, css(WHITE, 0.5));
    if (pattern === "pieces" && count < 8)
      faded(pen, 0.08, () => drawShape(pen, shape, boxOfShape(shape, at, 0.5 * pitch), vivid(dice), skin));
  }
  for (let y = stage.y; pattern === "dots" && y < stage.y + stage.height; y += 0.9 * pitch) {
    for (let x = stage.x; x < stage.x + stage.width; x += 0.9 * pitch)
      fillDisc(pen, [x, y], 0.06 * pitch, css(contrasting(skin.backdrop, 0.1)));
  }
  if (skin.grain) drawGrain(pen, dice, stage);
}

function drawHeader({ pen, skin, layout }: Sheet, dice: Dice): void {
  const { header, pitch } = layout;
  const ink = contrasting(skin.backdrop, 0.9);
  const [x, y] = middleOf(header);
  if (dice.chance(0.4))
    fillBox(pen, around([x, y + 0.2 * pitch], 3 * pitch, 1.1 * pitch), css(skin.empty, 0.7), 0.2 * pitch);
  write(pen, String(dice.whole(0, 10 ** dice.whole(1, 4))), [x, y + 0.2 * pitch], {
    height: 0.65 * pitch,
    colour: ink,
  });
  fillStar(pen, [header.x + header.width - 0.4 * pitch, y - 0.4 * pitch], 0.3 * pitch, 8, 0.7, css(ink));
  if (!dice.chance(0.15)) {
    fillStar(pen, [header.x + 0.3 * pitch, y - 0.4 * pitch], 0.3 * pitch, 5, 0.5, "gold");
    write(pen, String(dice.whole(100, 9999)), [header.x + 1.3 * pitch, y - 0.4 * pitch], {
      height: 0.3 * pitch,
      colour: ink,
    });
    return;
  }
  // The next deal, in miniature.
  for (const across of [0.3, 1.1, 1.9]) {
    const shape = chooseShape(dice);
    drawShape(
      pen,
      shape,
      boxOfShape(shape, [header.x + across * pitch, y], 0.14 * pitch),
      dice.pick(skin.palette),
      skin,
    );
  }
}

function drawFooter(sheet: Sheet, dice: Dice): void {
  const { pen, skin, layout } = sheet;
  const { footer, pitch } = layout;
  const kind = dice.pick(["none", "none", "poster", "buttons", "boosters", "text"]);
  if (kind === "poster") drawPoster(sheet, dice, footer);
  if (kind === "text") drawParagraph(sheet, dice, footer, contrasting(skin.backdrop, 0.5), 0.2 * pitch);
  if (kind !== "buttons" && kind !== "boosters") return;
  const count = dice.whole(1, 4);
  for (let index = 0; index < count; index++) {
    const middle: Point = [footer.x + (footer.width * (index + 0.5)) / count, footer.y + footer.height / 2];
    const width = (kind === "buttons" ? 1.8 : 0.85) * pitch;
    fillBox(pen, around(middle, width, 0.85 * pitch), css(dice.pick(skin.palette)), 0.2 * pitch);
    if (kind === "buttons") write(pen, anyWord(dice, 5), middle, { height: 0.28 * pitch, colour: WHITE });
    else fillStar(pen, middle, 0.28 * pitch, dice.whole(3, 6), 0.5, css(WHITE));
  }
}

/** Logos made of blocks, panels and text beside the game. */
function drawSides(sheet: Sheet, dice: Dice): void {
  const { pen, skin, layout } = sheet;
  const { pitch, stage } = layout;
  const taken = inset(enclosing([layout.board, layout.header, layout.footer, ...layout.slots]), -0.8 * pitch);
  for (let count = dice.pick([0, 0, 3, 8]); count > 0; count--) {
    const box = around(pointIn(dice, inset(stage, 2 * pitch)), 3 * pitch, 2 * pitch);
    const logo = drawRows(3, 6, () => dice.chance(0.7));
    const kind = dice.pick(["logo", "poster", "text"]);
    if (overlapArea(box, taken) > 0) continue;
    if (kind === "logo") drawShape(pen, logo, box, dice.pick(skin.palette), skin);
    if (kind === "poster") drawPoster(sheet, dice, box);
    if (kind === "text") drawParagraph(sheet, dice, box, contrasting(skin.backdrop, 0.7), 0.25 * pitch);
  }
}

/** Everything but the board and the tray. */
export function drawSurroundings(sheet: Sheet, dice: Dice): void {
  const { pen, skin, layout } = sheet;
  if (layout.page === "close-up") {
    fillBox(pen, layout.stage, css(skin.backdrop));
    return;
  }
  if (layout.page === "portal") drawPortal(sheet, dice, layout.stage);
  clipped(pen, layout.stage, 0, () => {
    drawBackdrop(sheet, dice);
    const panel = inset(enclosing([layout.board, layout.header, layout.footer, ...layout.slots]), -0.55 * layout.pitch);
    if (dice.chance(0.2)) fillBox(pen, panel, css(contrasting(skin.backdrop, 0.06)), 0.4 * layout.pitch);
    drawHeader(sheet, dice);
    drawFooter(sheet, dice);
    drawSides(sheet, dice);
  });
}
