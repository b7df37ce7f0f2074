import type { ImageRect } from "../../src/grid/rect.ts";
import { type Cell, cellsOf, drawRows, type Rows } from "../../src/grid/shape.ts";
import { drawBlock } from "./blocks.ts";
import { BLACK, type Colour, contrasting, css, mix, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { write } from "./lettering.ts";
import { clipped, fillBox, fillDisc, fillStar, inset, middleOf, type Pen, strokeBox } from "./pen.ts";
import { boxOfCell, type Sheet } from "./sheet.ts";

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

function drawWell({ pen, skin, layout }: Sheet, cell: Cell, colour: Colour): void {
  const { pitch } = layout;
  const whole = boxOfCell(layout, cell);
  const hairline = Math.max(0.025 * pitch, Math.min(1, layout.zoom));
  const isRuled = skin.well === "lines";
  const box = inset(whole, (isRuled ? hairline : Math.max(hairline, skin.gap * pitch)) / 2);
  const radius = isRuled ? 0 : skin.radius * pitch;
  fillBox(pen, box, css(colour), radius);
  if (skin.well === "outlines") strokeBox(pen, box, css(contrasting(colour, 0.3 * skin.relief)), hairline, radius);
  if (skin.well === "dotted") fillDisc(pen, middleOf(box), 0.07 * pitch, css(contrasting(colour, 0.12)));
  if (skin.well === "sunken") {
    fillBox(pen, box, css(shade(colour, -0.3 * skin.relief)), radius);
    fillBox(pen, { ...box, y: box.y + 0.08 * pitch, height: box.height - 0.08 * pitch }, css(colour), radius);
  }
}

/** The board with every cell empty. Some games tint the holes of nearly full lines, so it takes the blocks. */
export function drawWells(sheet: Sheet, dice: Dice, board: Rows): void {
  const { pen, skin, layout } = sheet;
  const plate = inset(layout.board, -skin.padding * layout.pitch);
  const radius = Math.min(skin.radius + skin.padding, 2 * skin.padding) * layout.pitch;
  const rim = dice.chance(0.5) ? contrasting(skin.backdrop, dice.between(0.15, 0.8)) : shade(skin.backdrop, -0.4);
  const tint = dice.chance(0.06) ? vivid(dice) : null;
  if (skin.border) fillBox(pen, inset(plate, -skin.border * layout.pitch), css(rim), radius * 1.3);
  fillBox(pen, plate, css(skin.plate), radius);
  for (const cell of cellsOf(drawRows(board.length, board.length, () => true))) {
    const plain = contrasting(skin.empty, (cell.row + cell.col) % 2 ? skin.checker : 0);
    const nearlyFull = (board[cell.row]?.replaceAll("#", "").length ?? 0) <= 2;
    const colour = tint && nearlyFull ? mix(plain, tint, 0.1) : plain;
    drawWell(sheet, cell, shade(colour, (skin.sheen * cell.row) / board.length));
  }
  if (skin.grain) drawGrain(pen, dice, plate);
}

/** Neighbours tend to share a colour, as the blocks of one piece do. A few games put badges or gems on blocks. */
export function drawBlocks({ pen, skin, layout }: Sheet, dice: Dice, cells: readonly Cell[]): void {
  const badge = dice.chance(0.12) ? dice.pick(["number", "gem"]) : null;
  const colours = new Map<string, Colour>();
  for (const { row, col } of cells) {
    const neighbour = colours.get(dice.chance(0.5) ? `${row - 1},${col}` : `${row},${col - 1}`);
    const colour = neighbour && dice.chance(0.75) ? neighbour : dice.pick(skin.palette);
    colours.set(`${row},${col}`, colour);
    const box = boxOfCell(layout, { row, col });
    drawBlock(pen, box, colour, skin);
    if (!badge || !dice.chance(0.2)) continue;
    fillStar(pen, middleOf(box), 0.38 * box.width, 6, 0.8, css(badge === "gem" ? vivid(dice) : WHITE));
    if (badge === "number") write(pen, String(dice.whole(1, 9)), middleOf(box), { height: 0.3 * box.width, colour });
  }
}
