// Draws only the part of a page around its board and tray, which is far quicker than drawing the page.
import { createCanvas } from "@napi-rs/canvas";
import { FAMILIES, shapesLike } from "../../../src/blast/pieces.ts";
import { TRAY_SLOTS } from "../../../src/blast/position.ts";
import { range } from "../../../src/grid/numbers.ts";
import { clipped, edgeDistance, grown, type ImageRect, scaleRect } from "../../../src/grid/rect.ts";
import { type Cell, cellsOf, hasCell, heightOf, type Shape, shapeOf, widthOf } from "../../../src/grid/shape.ts";
import { markParts } from "../../../src/live/mark-layout.ts";
import type { Picture } from "../../../src/reader/picture.ts";
import type { Hints } from "../../../src/reader/reading.ts";
import type { Known } from "../../../src/reader/tray/scene.ts";
import { boxOfShape, drawBlock } from "../../pictures/blocks.ts";
import { contrasting, css, vivid } from "../../pictures/colour.ts";
import { type Dice, diceFor } from "../../pictures/dice.ts";
import { drawPopUps } from "../../pictures/effects.ts";
import { compressed } from "../../pictures/game.ts";
import { type Arrangement, chooseArrangement, type Layout, layOut } from "../../pictures/layout.ts";
import { drawSurroundings } from "../../pictures/page.ts";
import { enclosing, fillBox, inset, middleOf } from "../../pictures/pen.ts";
import { chooseBoard, chooseShape } from "../../pictures/position.ts";
import { boxOfCell, type Sheet } from "../../pictures/sheet.ts";
import { chooseSkin } from "../../pictures/skin.ts";
import { type DrawnPiece, drawTray } from "../../pictures/tray.ts";
import { drawPageBelow, drawTrayClutter } from "../../pictures/tray-clutter.ts";
import { chooseTrayStyle } from "../../pictures/tray-style.ts";
import { drawVariedTray } from "../../pictures/varied-tray.ts";

export interface TruePiece extends DrawnPiece {
  /** Whether part of it is out of sight. `rect` is then the rest. */
  readonly cut: boolean;
}

/** A picture of a tray, what the reader is told with it, and the truth. */
export interface TrayExample {
  readonly picture: Picture;
  readonly known: Known;
  readonly pieces: readonly TruePiece[];
}

const SIDE = 8;
const LONGEST_PIECE = 5;
const BOARDS = range(0, 300).map((seed) => chooseBoard(diceFor(seed, "position"), SIDE));
/** The hardest to count. */
const LONG_BARS = ["####", "#####"].flatMap(shapesLike);
const SISTER_SHAPES = ["#.#/###", ".#./###/.#.", "###/.#./.#.", "#.../.#../..#./...#"].map(shapesLike);

/** Grown a cell at a time, so that no list limits the shapes that can be read. */
function inventShape(dice: Dice): Shape {
  const cells: Cell[] = [{ row: 0, col: 0 }];
  for (const count = dice.whole(4, 8); cells.length < count; ) {
    const [{ row, col }, step] = [dice.pick(cells), dice.pick([-1, 1])];
    const next = dice.chance(0.5) ? { row: row + step, col } : { row, col: col + step };
    const shape = shapeOf([...cells, next]);
    if (!hasCell(cells, next) && Math.max(widthOf(shape), heightOf(shape)) <= LONGEST_PIECE) cells.push(next);
  }
  return shapeOf(cells);
}

/** A dot is the hardest to tell from a button, so `dots` of the shapes are dots. */
function anyShape(dice: Dice, dots: number): Shape {
  if (dice.chance(dots)) return ["#"];
  const kind = dice.random();
  if (kind < 0.1) return dice.pick(LONG_BARS);
  if (kind < 0.6) return dice.pick(dice.pick(FAMILIES).shapes);
  if (kind < 0.92) return chooseShape(dice);
  return kind < 0.98 ? dice.pick(dice.pick(SISTER_SHAPES)) : inventShape(dice);
}

/** In pixels: no tray is drawn with smaller cells. */
const SMALLEST_TRAY_CELL = 7;

function chooseLayout(dice: Dice): Layout {
  const arrangement: Arrangement = {
    ...chooseArrangement(dice),
    page: dice.chance(0.03) ? "portal" : dice.pick(["phone", "window", "window"]),
    zoom: dice.pick([dice.between(0.4, 0.7), dice.between(0.5, 1)]),
    trayScale: dice.chance(0.22) ? dice.between(0.6, 1.02) : dice.between(0.27, 0.62),
  };
  const layout = layOut(dice, arrangement, SIDE);
  return layout.pitch * layout.trayScale < SMALLEST_TRAY_CELL ? chooseLayout(dice) : layout;
}

/** The board, the tray, and `margin` cells around them. */
function cropOf({ board, slots, pitch, width, height }: Layout, margin: number): ImageRect {
  const page = { x: 0, y: 0, width, height };
  const crop = clipped(grown(enclosing([board, ...slots]), margin * pitch), page) ?? page;
  return { x: Math.floor(crop.x), y: Math.floor(crop.y), width: Math.ceil(crop.width), height: Math.ceil(crop.height) };
}

/** The tray's reader looks only at the board's blocks, so its empty cells are left plain. */
function drawPlainBoard({ pen, skin, layout }: Sheet, dice: Dice, board: Shape): void {
  const plate = inset(layout.board, -skin.padding * layout.pitch);
  fillBox(pen, inset(plate, -skin.border * layout.pitch), css(contrasting(skin.backdrop, 0.4)), 0.2 * layout.pitch);
  fillBox(pen, plate, css(skin.empty), 0.2 * skin.padding * layout.pitch);
  const colours = dice.chance(0.12) ? [vivid(dice)] : skin.palette;
  for (const cell of cellsOf(board)) drawBlock(pen, boxOfCell(layout, cell), dice.pick(colours), skin);
}

/** The overlay's marks, which may still be those of the deal before. */
function chooseMarks(dice: Dice, { board, pitch, trayScale }: Layout, pieces: readonly DrawnPiece[]): ImageRect[] {
  const [areStale, turn, density] = [dice.chance(0.2), dice.whole(0, 2), dice.pick([1, 1, 1, 2])];
  const marks = pieces.map(({ rect }, index) => {
    const marked = areStale ? boxOfShape(chooseShape(dice), middleOf(rect), trayScale * pitch) : rect;
    return { step: 1 + ((index + turn) % pieces.length), rect: scaleRect<"css">(marked, 1 / density) };
  });
  return markParts(marks, scaleRect(board, 1 / density)).map((part) => scaleRect(part, density));
}

/** In tray cells: a piece that has lost more than this is cut, and one with less than this in sight is no piece. */
const SLIVER = 0.3;

/** What the follower may know once it has seen a deal: where the tray is, its scale, and what dimness means. */
function chooseHints(dice: Dice, { layout, skin }: Sheet, drawn: readonly DrawnPiece[], isWhole: boolean): Hints {
  const scales = drawn.map(({ rect, shape }) => rect.width / widthOf(shape) / layout.pitch);
  const isOneScale = scales.every((scale) => Math.abs(scale - layout.trayScale) < 0.01) && !layout.fitsSlots;
  const [first = layout.board] = drawn.map(({ rect }) => rect);
  const earlier = layout.slots
    .slice(0, TRAY_SLOTS)
    .map((slot) => boxOfShape(chooseShape(dice), middleOf(slot), layout.trayScale * layout.pitch));
  const drawnBox = dice.chance(0.04);
  const trayDim = drawn.some(({ look }) => look === "held") || skin.dims === "unfit" ? "live" : "used";
  return {
    tray: enclosing(
      drawnBox
        ? [...layout.slots, ...drawn.map(({ rect }) => rect)]
        : first === layout.board
          ? earlier
          : [first, ...earlier],
    ),
    drawn: drawnBox,
    trayKnown: !drawnBox && dice.chance(0.85),
    // The follower also expects a deal while the old pieces are still there.
    freshDeal: dice.chance(isWhole ? 0.6 : 0.03),
    look: {
      empty: [],
      filled: [],
      // A game that fits pieces to their slots can seem to have one scale for a deal.
      trayScale: dice.chance(isOneScale ? 0.75 : 0.15) ? layout.trayScale * dice.between(0.95, 1.05) : null,
      ...((trayDim === "live" || skin.dims === "used") && dice.chance(0.5) && { trayDim }),
    },
  };
}

/** Looks with a chance below `below` are too few to learn from, so some trays have them `times` as often. */
const RARE = { below: 0.09, times: 5 };

const favouringRare = (dice: Dice): Dice => ({
  ...dice,
  chance: (share) => dice.chance(share < RARE.below ? RARE.times * share : share),
});

export async function drawTrayExample(seed: number, favoursRare = false): Promise<TrayExample> {
  const styling = (aspect: "board" | "tray") =>
    favoursRare ? favouringRare(diceFor(seed, aspect)) : diceFor(seed, aspect);
  const [dice, layout] = [diceFor(seed, "finish"), chooseLayout(diceFor(seed, "layout"))];
  const [isFollowed, isVaried] = [dice.chance(0.5), dice.chance(0.65) || favoursRare];
  const crop = cropOf(layout, isFollowed ? dice.between(0.8, 1.8) : dice.pick([1, 2, 2, 6]));
  const pen = createCanvas(crop.width, crop.height).getContext("2d");
  const dims = dice.pick(["nothing", "nothing", "nothing", "unfit", "unfit", "used"]);
  const plainSkin = { ...chooseSkin(diceFor(seed, "skin")), dims };
  const style = isVaried ? chooseTrayStyle(styling("board"), plainSkin, layout.trayScale) : null;
  const [sheet, board] = [{ pen, layout, skin: style?.skin ?? plainSkin }, dice.pick(BOARDS)];
  pen.translate(-crop.x, -crop.y);
  drawSurroundings(sheet, diceFor(seed, "page"));
  drawPlainBoard(sheet, dice, board);
  const dots = dice.pick([0.05, 0.05, 0.05, 0.15, style?.flow ? 0.6 : 0.35]);
  const played = dice.pick([0, 0.45]);
  const tray = range(0, TRAY_SLOTS).map(() => (dice.chance(played) ? null : anyShape(dice, dots)));
  const trayDice = styling("tray");
  const slots = style ? drawVariedTray(sheet, trayDice, style, board, tray) : drawTray(sheet, trayDice, board, tray);
  const drawn = slots.filter((piece) => piece !== null);
  const boxes = drawn.map(({ rect }) => rect);
  if (dice.chance(0.5)) drawTrayClutter(sheet, diceFor(seed, "effects"), boxes);
  if (dice.chance(0.08)) drawPopUps(sheet, dice);

  // The game's frame may end near its lowest piece, with another page below.
  const isFramed = drawn.length > 0 && layout.trayPlace === "below" && dice.chance(0.1);
  const lowest = Math.max(...boxes.map(({ y, height }) => y + height));
  const beyond = dice.pick([dice.between(-0.1, 0.15), dice.between(0, 1)]) * layout.trayScale * layout.pitch;
  const level = Math.round(isFramed ? lowest + beyond : crop.y + crop.height);
  if (isFramed) drawPageBelow(sheet, dice, level);
  const marks = isFollowed && dice.chance(0.5) ? chooseMarks(dice, layout, drawn) : [];
  for (const mark of marks) fillBox(pen, mark, css(vivid(dice)));

  const inCrop = (rect: ImageRect): ImageRect => ({ ...rect, x: rect.x - crop.x, y: rect.y - crop.y });
  const pieces = drawn.flatMap(({ shape, rect, look }) => {
    const seen = clipped(rect, { ...crop, height: Math.min(crop.height, level - crop.y) });
    const sliver = (SLIVER * rect.width) / widthOf(shape);
    if (!seen || Math.min(seen.width, seen.height) < sliver) return [];
    return { shape, look, rect: inCrop(seen), cut: edgeDistance(seen, rect) > sliver };
  });
  const hints = isFollowed ? chooseHints(dice, sheet, drawn, !tray.includes(null)) : {};
  const covered = marks.map((mark) => inCrop(grown(mark, 1)));
  const quality = dice.pick([null, null, null, 92, 92, 92, 80, 65]);
  const pixels = { width: crop.width, height: crop.height, data: pen.getImageData(0, 0, crop.width, crop.height).data };
  return {
    picture: quality ? await compressed(pixels, quality) : pixels,
    known: {
      board,
      boardRect: inCrop(layout.board),
      hints: { ...hints, tray: hints.tray && inCrop(hints.tray), covered },
    },
    pieces,
  };
}
