import { type Board, cellsIn, placesFor } from "../../src/blast/board.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { type Cell, cellsOf, heightOf, type Shape, widthOf, withCells } from "../../src/grid/shape.ts";
import { boxOfShape, drawBlock, drawShape } from "./blocks.ts";
import { type Colour, contrasting, css, shade, vivid } from "./colour.ts";
import type { Dice } from "./dice.ts";
import {
  around,
  enclosing,
  faded,
  fillBox,
  glow,
  inset,
  middleOf,
  type Point,
  pointIn,
  square,
  strokeBox,
} from "./pen.ts";
import { boxOfCell, type Sheet } from "./sheet.ts";

/** Where a held piece would land: its own blocks faded, a wash of colour, or an outline. */
function drawPreview({ pen, skin, layout }: Sheet, dice: Dice, boxes: readonly ImageRect[], colour: Colour): void {
  const kind = dice.pick(["faded", "faded", "faded", "wash", "outline"]);
  const paint = dice.pick([colour, colour, contrasting(skin.empty, 1), vivid(dice)]);
  const [opacity, radius] = [dice.between(0.25, kind === "faded" ? 0.65 : 0.5), skin.radius * layout.pitch];
  for (const whole of boxes) {
    const box = inset(whole, (skin.gap * layout.pitch) / 2);
    if (kind === "faded") drawBlock(pen, whole, colour, skin);
    // Fading each stroke of a block would leave the layers showing, so the empty cell is laid back over it.
    if (kind === "faded") fillBox(pen, box, css(skin.empty, 1 - opacity), radius);
    else fillBox(pen, box, css(paint, kind === "wash" ? opacity : opacity / 2), radius);
    if (kind === "outline") strokeBox(pen, box, css(paint, 0.9), 0.08 * layout.pitch, radius);
  }
}

/** A piece held over the board, its preview, or both. Gives the boxes that they take. */
export function drawDrag(sheet: Sheet, dice: Dice, board: Board, shape: Shape): ImageRect[] {
  const { pen, skin, layout } = sheet;
  const places = placesFor(board, shape);
  const at = places.length > 0 ? dice.pick(places) : { row: 2, col: 2 };
  const colour = dice.pick(skin.palette);
  const shows = places.length > 0 ? dice.pick(["both", "both", "both", "preview", "piece"]) : "piece";
  const preview = shows === "piece" ? [] : cellsOf(shape, at).map((cell) => boxOfCell(layout, cell));
  drawPreview(sheet, dice, preview, colour);
  if (shows === "preview") return preview;

  const { x, y } = boxOfCell(layout, at);
  const astray = [dice.between(0.16, 0.5), dice.between(0, 0.5)].map((way) => way * dice.pick([-1, 1]));
  const [across = 0, down = 0] = dice.chance(0.5) ? astray : astray.reverse();
  const middle: Point = [
    x + (widthOf(shape) / 2 + across) * layout.pitch,
    y + (heightOf(shape) / 2 + down) * layout.pitch,
  ];
  const pitch = layout.pitch * dice.pick([1, 1, 1, 1, 0.9, 1.08, layout.trayScale]);
  const box = boxOfShape(shape, middle, pitch);
  faded(pen, dice.pick([1, 1, 1, 0.85]), () => drawShape(pen, shape, box, colour, { ...skin, trayBlock: skin.block }));
  return [...preview, ...cellsOf(shape).map(({ row, col }) => square(box.x + col * pitch, box.y + row * pitch, pitch))];
}

export interface Clear {
  readonly line: readonly Cell[];
  /** The blocks that stay. */
  readonly board: Board;
}

export function chooseClear(dice: Dice, board: Board): Clear {
  const [axis, index] = [dice.pick(["row", "col"]), dice.whole(0, board.length - 1)];
  const line = cellsIn(board).filter((cell) => cell[axis] === index);
  return { line, board: withCells(board, line, false) };
}

/** A line that is full, or on its way out. Gives the boxes of the cells that are neither blocks nor empty. */
export function drawClear({ pen, skin, layout }: Sheet, dice: Dice, { line }: Clear): ImageRect[] {
  const kind = dice.pick(["full", "flash", "shrink", "burst", "fade", "beam"]);
  const colour = dice.pick(skin.palette);
  const [progress, stagger] = [dice.between(0.12, 0.3), dice.pick([0, 0.015])];
  const { pitch } = layout;
  const boxes = line.map((cell) => boxOfCell(layout, cell));
  for (const [step, box] of boxes.entries()) {
    if (kind === "full") drawBlock(pen, box, colour, skin);
    if (kind === "shrink") drawBlock(pen, inset(box, (progress + stagger * step) * pitch), colour, skin);
    if (kind === "fade") fillBox(pen, inset(box, 0.04 * pitch), css(colour, 2 * progress), skin.radius * pitch);
    if (kind === "flash") fillBox(pen, box, css(shade(colour, 0.6), 0.9));
    if (kind !== "full" && kind !== "shrink" && kind !== "fade")
      glow(pen, middleOf(box), 0.7 * pitch, shade(colour, 0.5), 0.5);
    for (let count = kind === "burst" ? 5 : 0; count > 0; count--) {
      const side = dice.between(0.15, 0.45) * pitch;
      drawBlock(pen, around(pointIn(dice, inset(box, -0.1 * pitch)), side, side), colour, skin);
    }
  }
  if (kind === "beam") fillBox(pen, inset(enclosing(boxes), progress * pitch), css(shade(colour, 0.8)), pitch);
  return kind === "full" ? [] : boxes;
}
