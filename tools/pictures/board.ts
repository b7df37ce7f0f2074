import { BOX_SIDE, boxOf } from "../../src/blast/variant.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { type Cell, cellsOf, drawRows, type Rows } from "../../src/grid/shape.ts";
import { boxOfShape, drawBlock, drawShape } from "./blocks.ts";
import { BLACK, type Colour, contrasting, css, mix, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { write } from "./lettering.ts";
import type { BlockPainter } from "./ornaments.ts";
import {
  around,
  clipped,
  faded,
  fillBox,
  fillDisc,
  fillStar,
  glow,
  gradient,
  inset,
  middleOf,
  type Pen,
  pointIn,
  strokeBox,
} from "./pen.ts";
import { chooseShape } from "./position.ts";
import { boxOfCell, type Sheet } from "./sheet.ts";

/** How a 9×9 board shows its boxes: not at all, with every other one shaded, or with bolder lines between them. */
export const BOX_STYLES = ["plain", "tinted", "ruled", "tinted-ruled"] as const;
export type BoxStyle = (typeof BOX_STYLES)[number];

const GOLD: Colour = [226, 178, 92];

/** Faint streaks, as of wood or brushed metal. */
export function drawGrain(pen: Pen, dice: Dice, box: ImageRect): void {
  clipped(pen, box, 0, () => {
    for (let count = 0; count < 120; count++) {
      const x = box.x + dice.between(-0.3, 1) * box.width;
      const y = box.y + dice.random() * box.height;
      const streak = {
        x,
        y,
        width: box.width * dice.between(0.2, 0.8),
        height: box.height * dice.between(0.002, 0.012),
      };
      fillBox(pen, streak, css(dice.chance(0.6) ? BLACK : WHITE, dice.between(0.01, 0.045)));
    }
  });
}

function drawEmptyCell({ pen, skin, layout }: Sheet, cell: Cell, colour: Colour): void {
  const { pitch } = layout;
  const whole = boxOfCell(layout, cell);
  const hairline = Math.max(0.025 * pitch, Math.min(1, layout.zoom));
  const isRuled = skin.well === "lines";
  const gap = skin.well === "shaded" ? skin.gap * pitch : Math.max(hairline, skin.gap * pitch);
  const box = inset(whole, (isRuled ? hairline : gap) / 2);
  const radius = isRuled ? 0 : skin.radius * pitch;
  fillBox(pen, box, css(colour), radius);
  if (skin.well === "outlines") strokeBox(pen, box, css(contrasting(colour, 0.3 * skin.relief)), hairline, radius);
  if (skin.well === "dotted") fillDisc(pen, middleOf(box), 0.07 * pitch, css(contrasting(colour, 0.12)));
  // With no gap, such cells show their rows plainly and their columns only by their round corners.
  if (skin.well === "shaded")
    fillBox(pen, box, gradient(pen, box, shade(colour, 0.07), shade(colour, -0.2 * skin.relief)), 0.1 * pitch);
  if (skin.well === "bevelled")
    drawBlock(pen, whole, colour, { ...skin, halo: 0, gap: gap / pitch, relief: 0.2 * skin.relief }, "bevel");
  if (skin.well === "sunken") {
    fillBox(pen, box, css(shade(colour, -0.3 * skin.relief)), radius);
    fillBox(pen, { ...box, y: box.y + 0.08 * pitch, height: box.height - 0.08 * pitch }, css(colour), radius);
  }
}

function drawBoxRules({ pen, skin, layout: { board, pitch } }: Sheet, dice: Dice): void {
  const paint = css(dice.chance(0.3) ? vivid(dice) : contrasting(skin.empty, dice.between(0.35, 0.9)));
  const width = Math.max(1.5, dice.between(0.04, 0.1) * pitch);
  for (const line of dice.chance(0.5) ? [1, 2] : [0, 1, 2, 3]) {
    const offset = line * BOX_SIDE * pitch - width / 2;
    fillBox(pen, { ...board, x: board.x + offset, width }, paint);
    fillBox(pen, { ...board, y: board.y + offset, height: width }, paint);
  }
}

/** The board with every cell empty. Some games tint the holes of nearly full lines, so it takes the blocks. */
export function drawEmptyBoard(sheet: Sheet, dice: Dice, board: Rows, boxes: BoxStyle): void {
  const { pen, skin, layout } = sheet;
  const plate = inset(layout.board, -skin.padding * layout.pitch);
  const radius = Math.min(skin.radius + skin.padding, 2 * skin.padding) * layout.pitch;
  const rim = dice.chance(0.5) ? contrasting(skin.backdrop, dice.between(0.15, 0.8)) : shade(skin.backdrop, -0.4);
  const tint = dice.chance(0.06) ? vivid(dice) : null;
  const tinted = dice.between(0.04, 0.12);
  const boxTint = boxes.includes("tinted") ? { step: dice.between(0.03, 0.16), parity: dice.whole(0, 1) } : null;
  if (skin.border) fillBox(pen, inset(plate, -skin.border * layout.pitch), css(rim), radius * 1.3);
  fillBox(pen, plate, css(skin.plate), radius);
  for (const cell of cellsOf(drawRows(board.length, board.length, () => true))) {
    const chequered = (cell.row + cell.col) % 2 ? skin.checker : 0;
    const plain = contrasting(skin.empty, boxTint ? boxTint.step * ((boxOf(cell) + boxTint.parity) % 2) : chequered);
    const nearlyFull = (board[cell.row]?.replaceAll("#", "").length ?? 0) <= 2;
    const colour = tint && nearlyFull ? mix(plain, tint, tinted) : plain;
    drawEmptyCell(sheet, cell, shade(colour, (skin.sheen * cell.row) / board.length));
  }
  if (boxes.includes("ruled")) drawBoxRules(sheet, dice);
  if (skin.grain) drawGrain(pen, dice, plate);
  for (let count = skin.seeThrough ? dice.whole(1, 4) : 0; count > 0; count--) {
    const [at, shape, colour] = [pointIn(dice, plate), chooseShape(dice), dice.pick(skin.palette)];
    const box = boxOfShape(shape, at, dice.between(0.3, 0.8) * layout.pitch);
    if (dice.chance(0.4)) glow(pen, at, dice.between(0.4, 5) * layout.pitch, colour, dice.between(0.05, 0.2));
    else faded(pen, dice.between(0.04, 0.17), () => drawShape(pen, shape, box, colour, skin));
  }
}

function drawBadge(pen: Pen, dice: Dice, box: ImageRect, kind: "number" | "gem", colour: Colour, size: number): void {
  const middle = middleOf(box);
  const paint = kind === "gem" ? colour : WHITE;
  if (kind === "number" && size < 0.34) fillBox(pen, around(middle, box.width, 0.25 * box.width), css(paint, 0.7));
  fillStar(pen, middle, size * box.width, kind === "gem" ? 3 + (Math.round(colour[0]) % 3) : 8, 0.8, css(paint));
  if (kind === "gem") fillStar(pen, middle, 0.5 * size * box.width, 3, 0.8, css(WHITE, 0.5));
  else write(pen, String(dice.whole(1, 9)), middle, { height: 0.3 * box.width, colour });
}

/** Neighbours tend to share a colour, as the blocks of one piece do. A few games put badges or gems on blocks. */
export function drawBlocks(
  { pen, skin, layout }: Sheet,
  dice: Dice,
  cells: readonly Cell[],
  paint: BlockPainter,
): void {
  const badge = dice.chance(0.18) ? dice.pick(["number", "gem"]) : null;
  const [badgeShare, badgeSize] = [dice.pick([0.05, 0.2, 0.5]), dice.between(0.25, 0.42)];
  const [gems, setting] = [[vivid(dice), vivid(dice)], dice.chance(0.5) ? GOLD : null];
  const drop = skin.shadows && dice.chance(0.5) ? dice.between(0.04, 0.14) * layout.pitch : 0;
  for (const cell of drop ? cells : []) {
    const box = inset(boxOfCell(layout, cell), (skin.gap * layout.pitch) / 2);
    fillBox(pen, { ...box, y: box.y + drop }, css(BLACK, 0.25), skin.radius * layout.pitch);
  }
  const colours = new Map<string, Colour>();
  for (const { row, col } of cells) {
    const neighbour = colours.get(dice.chance(0.5) ? `${row - 1},${col}` : `${row},${col - 1}`);
    const colour = neighbour && dice.chance(0.75) ? neighbour : dice.pick(skin.palette);
    colours.set(`${row},${col}`, colour);
    const box = boxOfCell(layout, { row, col });
    const worn = dice.chance(badgeShare) ? badge : null;
    paint(box, (worn === "gem" && setting) || colour);
    if (worn) drawBadge(pen, dice, box, worn, worn === "gem" ? dice.pick(gems) : colour, badgeSize);
  }
}
