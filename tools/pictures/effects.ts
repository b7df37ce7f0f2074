import { ALL_CELLS, BOARD_SIZE, type Board, placesFor } from "../../src/blast/board.ts";
import { cellsOf, drawRows, heightOf, isFilled, type Shape, widthOf } from "../../src/grid/shape.ts";
import { boxOfShape, drawBlock, drawShape } from "./blocks.ts";
import { css, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { write } from "./lettering.ts";
import { pointIn } from "./page.ts";
import { around, faded, fillBox, fillStar, glow, inset, middleOf, type Point } from "./pen.ts";
import { boxOfCell, type Sheet } from "./sheet.ts";

/** Points and sparkles that linger over a settled board, and leave every cell readable. */
export function drawPopUps({ pen, layout }: Sheet, dice: Dice): void {
  const { board, pitch } = layout;
  const colour = dice.pick([WHITE, [255, 214, 60], vivid(dice)]);
  const outlined = dice.chance(0.5);
  for (let count = dice.whole(1, 3); count > 0; count--) {
    const text = dice.chance(0.25) ? `COMBO ${dice.whole(2, 9)}` : `+${dice.whole(1, 120)}`;
    write(pen, text, pointIn(dice, inset(board, pitch)), {
      height: dice.between(0.25, 0.45) * pitch,
      colour,
      outlined,
    });
  }
  for (let count = dice.pick([0, 6, 16]); count > 0; count--)
    fillStar(pen, pointIn(dice, board), dice.between(0.05, 0.2) * pitch, 4, 0.35, css(colour, 0.85));
}

/** A piece held over the board, out of line with its cells, and in most games its preview where it would land. */
export function drawDrag({ pen, skin, layout }: Sheet, dice: Dice, board: Board, shape: Shape): void {
  const places = placesFor(board, shape);
  const at = places.length > 0 ? dice.pick(places) : { row: 2, col: 2 };
  const colour = dice.pick(skin.palette);
  faded(pen, places.length > 0 && dice.chance(0.8) ? dice.between(0.3, 0.6) : 0, () => {
    for (const cell of cellsOf(shape, at)) drawBlock(pen, boxOfCell(layout, cell), colour, skin);
  });
  const { x, y } = boxOfCell(layout, at);
  const astray = () => dice.pick([-1, 1]) * dice.between(0.2, 0.48);
  const middle: Point = [
    x + (widthOf(shape) / 2 + astray()) * layout.pitch,
    y + (heightOf(shape) / 2 + astray()) * layout.pitch,
  ];
  drawShape(pen, shape, boxOfShape(shape, middle, layout.pitch), colour, { ...skin, trayBlock: skin.block });
}

/** A line that is full, flashing, shrinking or bursting. Gives the blocks outside it, which are still to be drawn. */
export function drawClear({ pen, skin, layout }: Sheet, dice: Dice, board: Board): Board {
  const [axis, index] = [dice.pick(["row", "col"]), dice.whole(0, BOARD_SIZE - 1)];
  const kind = dice.pick(["full", "flash", "shrink", "burst"]);
  const colour = dice.pick(skin.palette);
  const progress = dice.between(0.1, 0.25);
  const { pitch } = layout;
  for (const [step, cell] of ALL_CELLS.filter((one) => one[axis] === index).entries()) {
    const box = boxOfCell(layout, cell);
    if (kind === "full") drawBlock(pen, box, colour, skin);
    if (kind === "shrink") drawBlock(pen, inset(box, (progress + 0.015 * step) * pitch), colour, skin);
    if (kind === "flash") fillBox(pen, box, css(shade(colour, 0.6), 0.9));
    if (kind === "flash" || kind === "burst") glow(pen, middleOf(box), pitch, shade(colour, 0.5), 0.55);
    for (let count = kind === "burst" ? 5 : 0; count > 0; count--) {
      const side = dice.between(0.15, 0.45) * pitch;
      drawBlock(pen, around(pointIn(dice, inset(box, -0.3 * pitch)), side, side), colour, skin);
    }
  }
  return drawRows(BOARD_SIZE, BOARD_SIZE, (cell) => cell[axis] !== index && isFilled(board, cell));
}
