// What some games add to their board. None of it changes which cells are filled.
import { cellsIn, placesFor } from "../../src/blast/board.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { cellsOf, isFilled, type Rows } from "../../src/grid/shape.ts";
import { drawBlock } from "./blocks.ts";
import { BLACK, type Colour, contrasting, css, distance, hsl, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { chooseMarking, drawMarking } from "./markings.ts";
import {
  around,
  clipped,
  faded,
  fillBox,
  fillDisc,
  fillPolygon,
  fillStar,
  glow,
  inset,
  middleOf,
  type Pen,
  type Point,
  pointIn,
  strokeBox,
} from "./pen.ts";
import { chooseShape } from "./position.ts";
import { boxOfCell, type Sheet } from "./sheet.ts";

/** The share of games that have each. */
const CHANCES = {
  glass: 0.08,
  stones: 0.07,
  icons: 0.08,
  coins: 0.06,
  hint: 0.05,
  wood: 0.05,
  watermark: 0.06,
  shimmer: 0.08,
  markings: 0.06,
};
export type Ornament = keyof typeof CHANCES;
export const ORNAMENTS = Object.keys(CHANCES) as Ornament[];

export const chooseOrnaments = (dice: Dice): Ornament[] => ORNAMENTS.filter((name) => dice.chance(CHANCES[name]));

type Stamp = (pen: Pen, box: ImageRect) => void;

/** A small picture like an emoji: a body, a few patches of other colours, and specks. */
function chooseIcon(dice: Dice): Stamp {
  const body = { colour: shade(vivid(dice), dice.between(-0.4, 0.6)), radius: dice.between(0.24, 0.4) };
  const [tips, waist] = [dice.whole(3, 8), dice.between(0.45, 1)];
  const patches = Array.from({ length: dice.whole(1, 7) }, () => ({
    at: pointIn(dice, around([0.5, 0.5], 1.2 * body.radius, 1.2 * body.radius)),
    radius: dice.pick([0.03, 0.05, 0.09, 0.14]),
    colour: dice.pick([BLACK, WHITE, vivid(dice), shade(body.colour, -0.4), shade(body.colour, 0.5)]),
  }));
  return (pen, box) => {
    fillStar(pen, middleOf(box), body.radius * box.width, tips, waist, css(body.colour));
    for (const { at, radius, colour } of patches)
      fillDisc(pen, [box.x + at[0] * box.width, box.y + at[1] * box.width], radius * box.width, css(colour));
  };
}

/** Draws one block of the board in its cell. */
export type BlockPainter = (box: ImageRect, colour: Colour) => void;

function glassPainter({ pen, skin, layout: { pitch } }: Sheet, dice: Dice): BlockPainter {
  const [opacity, rim, shine] = [dice.between(0.35, 0.75), dice.between(0.03, 0.09), dice.pick([0, 0.15, 0.35])];
  const keepsStyle = dice.chance(0.4);
  return (whole, colour) => {
    const [box, radius] = [inset(whole, (skin.gap * pitch) / 2), skin.radius * pitch];
    faded(pen, opacity, () => drawBlock(pen, whole, colour, skin, keepsStyle ? skin.block : "flat"));
    strokeBox(pen, box, css(shade(colour, 0.3), 0.85), rim * pitch, radius);
    fillBox(pen, { ...inset(box, 0.1 * pitch), height: 0.3 * box.height }, css(WHITE, shine), radius);
  };
}

/** Stones, crates or ice that a level begins with: dull, and unlike the game's other blocks. */
function stonePainter({ pen, skin }: Sheet, dice: Dice): BlockPainter {
  const dull = hsl(dice.pick([30, 200]), dice.between(0, 0.3), dice.between(0.3, 0.75));
  const colour = distance(dull, skin.empty) > 70 ? dull : contrasting(skin.empty, 0.35);
  const style = dice.pick(["flat", "bevel", "bricks", "wood", skin.block]);
  const cracks = Array.from({ length: dice.whole(0, 5) }, () =>
    around(pointIn(dice, around([0.5, 0.5], 0.45, 0.45)), dice.between(0.05, 0.3), 0.06),
  );
  return (box) => {
    drawBlock(pen, box, colour, { ...skin, halo: 0 }, style);
    for (const { x, y, width, height } of cracks) {
      const side = box.width;
      const crack = { x: box.x + x * side, y: box.y + y * side, width: width * side, height: height * side };
      fillBox(pen, crack, css(shade(colour, -0.4)));
    }
  };
}

export function blockPainter(sheet: Sheet, dice: Dice, ornaments: readonly Ornament[]): BlockPainter {
  const { pen, skin } = sheet;
  const plain: BlockPainter = (box, colour) => drawBlock(pen, box, colour, skin);
  const usual = ornaments.includes("glass") ? glassPainter(sheet, dice) : plain;
  const [stone, stoneShare] = [stonePainter(sheet, dice), ornaments.includes("stones") ? dice.between(0.1, 0.6) : 0];
  const icons = ornaments.includes("icons") ? skin.palette.concat(skin.palette).map(() => chooseIcon(dice)) : [];
  // Some games tell their pieces apart by the icon alone.
  const [base] = icons.length > 0 && dice.chance(0.5) ? skin.palette : [];
  const marking = ornaments.includes("markings") ? chooseMarking(dice) : null;
  return (box, colour) => {
    if (dice.chance(stoneShare)) return stone(box, colour);
    usual(box, base ?? colour);
    if (marking) drawMarking(pen, marking, inset(box, (skin.gap * box.width) / 2), colour, skin.empty);
    icons[2 * skin.palette.indexOf(colour) + dice.pick([0, 0, 1])]?.(pen, box);
  };
}

type Drawer = (sheet: Sheet, dice: Dice, board: Rows) => void;

/** Cells of slightly different tones, each with streaks. */
const drawWood: Drawer = ({ pen, layout }, dice, board) => {
  const [tone, streak, isUpright] = [dice.between(0, 0.05), dice.between(0.03, 0.12), dice.chance(0.4)];
  for (const box of cellsIn(board).map((cell) => boxOfCell(layout, cell))) {
    fillBox(pen, box, css(BLACK, dice.between(0, tone)));
    for (let count = 0; count < 4; count++) {
      const [[x, y], thickness] = [pointIn(dice, box), dice.between(0.02, 0.08) * box.width];
      const line = isUpright ? { ...box, x, width: thickness } : { ...box, y, height: thickness };
      fillBox(pen, line, css(BLACK, dice.between(0, streak)));
    }
  }
};

const drawWatermark: Drawer = ({ pen, layout }, dice) => {
  const side = dice.between(0.3, 0.9) * layout.board.width;
  faded(pen, dice.between(0.04, 0.12), () => chooseIcon(dice)(pen, around(middleOf(layout.board), side, side)));
};

/** Coins, stars or gems that wait on empty cells to be collected. */
const drawCoins: Drawer = ({ pen, layout }, dice, board) => {
  const colour = dice.pick([[250, 200, 50], vivid(dice)]);
  const [radius, share] = [dice.between(0.14, 0.32) * layout.pitch, dice.between(0.03, 0.15)];
  const [tips, waist] = dice.pick([
    [8, 1],
    [8, 1],
    [5, 0.5],
    [2, 0.8],
  ]);
  for (const cell of cellsIn(board).filter((cell) => !isFilled(board, cell) && dice.chance(share))) {
    const middle = middleOf(boxOfCell(layout, cell));
    fillStar(pen, middle, radius, tips, waist, css(shade(colour, -0.25)));
    fillStar(pen, middle, 0.75 * radius, tips, waist, css(shade(colour, 0.15)));
  }
};

/** The game's own advice: thin outlines or dots where a piece fits. A bolder mark would be a drag's preview. */
const drawHint: Drawer = ({ pen, skin, layout }, dice, board) => {
  const [shape, { pitch }] = [chooseShape(dice), layout];
  const places = placesFor(board, shape);
  const [kind, wash] = [dice.pick(["outline", "dashes", "dots"]), dice.between(0, 0.08)];
  const colour = dice.pick([contrasting(skin.empty, 0.9), vivid(dice)]);
  pen.save();
  if (kind === "dashes") pen.setLineDash([0.15 * pitch, 0.1 * pitch]);
  for (const cell of places.length > 0 ? cellsOf(shape, dice.pick(places)) : []) {
    const box = inset(boxOfCell(layout, cell), (skin.gap / 2 + 0.02) * pitch);
    fillBox(pen, box, css(colour, wash), skin.radius * pitch);
    if (kind === "dots") fillDisc(pen, middleOf(box), 0.12 * pitch, css(colour, 0.7));
    else strokeBox(pen, box, css(colour, 0.8), 0.045 * pitch, skin.radius * pitch);
  }
  pen.restore();
};

/** One moment of a board that never rests: a band of light, cells that pulse, or sparks that run along the lines. */
const drawShimmer: Drawer = ({ pen, layout }, dice, board) => {
  const { board: area, pitch } = layout;
  const [kind, colour] = [dice.pick(["band", "pulse", "sparks"]), dice.pick([WHITE, shade(vivid(dice), 0.4)])];
  const [strength, [x]] = [dice.between(0.02, 0.09), pointIn(dice, area)];
  for (const breadth of kind === "band" ? [0.4, 0.8, 1.2] : []) {
    const corner = (side: number, down: number): Point => [
      x + side * breadth * pitch + (0.25 - down / 2) * area.width,
      area.y + down * area.height,
    ];
    const band = [corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1)];
    clipped(pen, area, 0, () => fillPolygon(pen, band, css(colour, strength / 2)));
  }
  for (const cell of cellsIn(board)) {
    const box = boxOfCell(layout, cell);
    if (kind === "pulse" && isFilled(board, cell)) fillBox(pen, box, css(colour, dice.between(0, 2 * strength)));
    if (kind !== "sparks" || !dice.chance(0.12)) continue;
    const [across, down] = pointIn(dice, box);
    const at: Point = dice.chance(0.5) ? [across, box.y] : [box.x, down];
    glow(pen, at, 0.3 * pitch, colour, 0.4);
    fillDisc(pen, at, dice.between(0.04, 0.11) * pitch, css(colour, 0.8));
  }
};

const LAYERS: Record<"under" | "over", Partial<Record<Ornament, Drawer>>> = {
  under: { wood: drawWood, watermark: drawWatermark, coins: drawCoins, hint: drawHint },
  over: { shimmer: drawShimmer },
};

/** Those of the ornaments that lie under the blocks, or those that lie over them. */
export function drawOrnaments(
  sheet: Sheet,
  dice: Dice,
  board: Rows,
  layer: keyof typeof LAYERS,
  ornaments: readonly Ornament[],
): void {
  for (const name of ornaments) LAYERS[layer][name]?.(sheet, dice, board);
}
