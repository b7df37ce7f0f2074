// Draws only the part of a page around its board and tray, which is far quicker than drawing the page.
import { createCanvas } from "@napi-rs/canvas";
import { TRAY_SLOTS } from "../../../src/blast/position.ts";
import { range } from "../../../src/grid/numbers.ts";
import { clipped, grown, type ImageRect, overlapArea } from "../../../src/grid/rect.ts";
import { cellsOf, heightOf, type Rows, shapeOf, widthOf } from "../../../src/grid/shape.ts";
import type { Hints } from "../../../src/reader/reading.ts";
import { sceneOf, type TrayScene } from "../../../src/reader/tray/scene.ts";
import { boxOfShape, drawBlock, drawShape } from "../../pictures/blocks.ts";
import { drawEmptyBoard } from "../../pictures/board.ts";
import { contrasting, css, vivid } from "../../pictures/colour.ts";
import { type Dice, diceFor } from "../../pictures/dice.ts";
import { compressed } from "../../pictures/game.ts";
import { drawGhosts } from "../../pictures/ghosts.ts";
import type { Layout } from "../../pictures/layout.ts";
import { drawSurroundings } from "../../pictures/page.ts";
import { enclosing, fillBox, inset, pointIn } from "../../pictures/pen.ts";
import { chooseBoard, chooseShape } from "../../pictures/position.ts";
import { drawScenery } from "../../pictures/scenery.ts";
import { boxOfCell, type Sheet } from "../../pictures/sheet.ts";
import { chooseSkin } from "../../pictures/skin.ts";
import { type DrawnPiece, drawTray } from "../../pictures/tray.ts";
import { drawPageBelow, drawTrayClutter } from "../../pictures/tray-clutter.ts";
import { chooseTrayStyle } from "../../pictures/tray-style.ts";
import { drawVariedTray } from "../../pictures/varied-tray.ts";
import { chooseCovers, chooseHints } from "./hints.ts";
import { chooseLayout } from "./layouts.ts";
import { anyTray } from "./shapes.ts";

export interface TruePiece extends DrawnPiece {
  /** Whether the edge of the picture or of the game hides cells of it. `shape` and `rect` are what is left. */
  readonly cut: boolean;
  /** A piece that is being dragged, or one of the next deal, is not in the tray. */
  readonly place: "tray" | "hand" | "preview";
}

/** A picture of a tray with no hints but what is covered, and the truth. */
export interface TrayExample {
  readonly scene: TrayScene;
  readonly pieces: readonly TruePiece[];
  /** What the follower might say of it, which differs from call to call. */
  hints(): Hints;
}

const BOARDS = 200;
const boards = new Map(
  [8, 9, 10].map((side) => [side, range(0, BOARDS).map((seed) => chooseBoard(diceFor(seed, "position"), side))]),
);

/** The board, the tray, and `margin` cells around them. */
function cropOf({ board, slots, pitch, width, height }: Layout, margin: number): ImageRect {
  const page = { x: 0, y: 0, width, height };
  const crop = clipped(grown(enclosing([board, ...slots]), margin * pitch), page) ?? page;
  return { x: Math.floor(crop.x), y: Math.floor(crop.y), width: Math.ceil(crop.width), height: Math.ceil(crop.height) };
}

/** The tray's networks see little of the board but its rim, so most are plain within that. */
function drawBoard(sheet: Sheet, dice: Dice, board: Rows): void {
  const { pen, skin, layout } = sheet;
  const plate = inset(layout.board, -skin.padding * layout.pitch);
  fillBox(pen, inset(plate, -skin.border * layout.pitch), css(contrasting(skin.backdrop, 0.4)), 0.2 * layout.pitch);
  fillBox(pen, plate, css(skin.empty), 0.2 * skin.padding * layout.pitch);
  const isTouched = layout.slots.some((slot) => overlapArea(slot, plate) > 0);
  if (isTouched || dice.chance(0.15)) drawEmptyBoard(sheet, dice, board, "plain");
  const rim = cellsOf(board).filter(({ row, col }) => Math.min(row, col) < 2 || Math.max(row, col) >= board.length - 2);
  for (const cell of rim) drawBlock(pen, boxOfCell(layout, cell), dice.pick(skin.palette), skin);
  if (dice.chance(0.1)) drawGhosts(sheet, dice, board);
}

/** Pieces outside the tray: one that is being dragged at the board's scale, or the next deal in miniature. */
function drawOthers({ pen, skin, layout }: Sheet, dice: Dice, drawn: readonly DrawnPiece[]): Omit<TruePiece, "cut">[] {
  const { pitch, trayScale, board, slots } = layout;
  const [x, y] = pointIn(dice, inset(enclosing(slots), -1.5 * pitch));
  const isDragging = drawn.length < TRAY_SLOTS && trayScale < 0.8 && dice.chance(0.15);
  const [small, isRow] = [dice.between(0.35, 0.65) * trayScale * pitch, dice.chance(0.7)];
  const others = range(0, isDragging ? 1 : dice.chance(0.04) ? dice.pick([2, 3, 3]) : 0).map((index) => {
    const [shape, step] = [chooseShape(dice), 5.5 * small * index];
    const rect = boxOfShape(shape, isRow ? [x + step, y] : [x, y + step], isDragging ? pitch : small);
    return { shape, rect, look: "plain", place: isDragging ? "hand" : "preview" } as const;
  });
  const taken = [...drawn.map(({ rect }) => rect), ...(isDragging ? [] : [board, ...slots])];
  const apart = others.filter(({ rect }) => taken.every((other) => overlapArea(rect, other) === 0));
  for (const { shape, rect } of apart) drawShape(pen, shape, rect, dice.pick(skin.palette), skin);
  return apart;
}

/** A cell with less than this share of it in sight is hidden. */
const SLIVER = 0.25;

function partInSight(piece: Omit<TruePiece, "cut">, sight: ImageRect): TruePiece | null {
  const { shape, rect } = piece;
  const [width, height] = [rect.width / widthOf(shape), rect.height / heightOf(shape)];
  const seen = cellsOf(shape).flatMap((cell) => {
    const box = clipped<"image">({ x: rect.x + cell.col * width, y: rect.y + cell.row * height, width, height }, sight);
    return box && box.width * box.height > SLIVER * width * height ? { cell, box } : [];
  });
  if (seen.length === 0) return null;
  const cut = seen.length < cellsOf(shape).length;
  return { ...piece, cut, shape: shapeOf(seen.map(({ cell }) => cell)), rect: enclosing(seen.map(({ box }) => box)) };
}

/** Looks with a chance below `below` are too few to learn from, so a `share` of the trays has them `times` as often. */
const RARE = { below: 0.09, times: 4, share: 0.2 };

const favouringRare = (dice: Dice): Dice => ({
  ...dice,
  chance: (share) => dice.chance(share < RARE.below ? RARE.times * share : share),
});

function drawPieces(sheet: Sheet, seed: number, dice: Dice, board: Rows): { sheet: Sheet; drawn: DrawnPiece[] } {
  const favoursRare = dice.chance(RARE.share);
  const styling = favoursRare ? favouringRare(diceFor(seed, "tray")) : diceFor(seed, "tray");
  const style =
    favoursRare || dice.chance(0.55 + 0.3 * sheet.layout.trayScale)
      ? chooseTrayStyle(styling, sheet.skin, sheet.layout.trayScale)
      : null;
  const styled = { ...sheet, skin: style?.skin ?? sheet.skin };
  drawBoard(styled, diceFor(seed, "board"), board);
  const tray = anyTray(dice, typeof style?.flow === "number");
  const slots = style ? drawVariedTray(styled, styling, style, board, tray) : drawTray(styled, styling, board, tray);
  return { sheet: styled, drawn: slots.filter((piece) => piece !== null) };
}

export async function drawTrayExample(seed: number): Promise<TrayExample> {
  const [dice, layout] = [diceFor(seed, "finish"), chooseLayout(diceFor(seed, "layout"))];
  const crop = cropOf(layout, dice.pick([dice.between(0.2, 1.8), dice.between(1, 2), 2, 2, 9]));
  const pen = createCanvas(crop.width, crop.height).getContext("2d");
  const dims = dice.pick(["nothing", "nothing", "nothing", "unfit", "unfit", "used"]);
  const plain = { pen, layout, skin: { ...chooseSkin(diceFor(seed, "skin")), dims } };
  const board = dice.pick(boards.get(Math.round(layout.board.width / layout.pitch)) ?? []);
  pen.translate(-crop.x, -crop.y);
  drawSurroundings(plain, diceFor(seed, "page"));
  if (dice.chance(0.3)) drawScenery(plain, dice, enclosing(layout.slots));
  const { sheet, drawn } = drawPieces(plain, seed, dice, board);
  const all = [...drawn.map((piece) => ({ ...piece, place: "tray" as const })), ...drawOthers(sheet, dice, drawn)];
  if (dice.chance(0.6))
    drawTrayClutter(
      sheet,
      diceFor(seed, "effects"),
      all.map(({ rect }) => rect),
    );

  // The picture or the game's frame may end near the lowest piece. Below a frame lies another page.
  const end =
    drawn.length > 0 && layout.trayPlace === "below" && dice.chance(0.16)
      ? dice.pick(["picture", "frame", "frame"])
      : null;
  const lowest = Math.max(layout.board.y + layout.board.height, ...drawn.map(({ rect }) => rect.y + rect.height));
  const beyond =
    dice.pick([dice.between(-0.1, 0.15), dice.between(0, 1.5), dice.between(-0.6, 0.3), dice.between(-2, 0)]) *
    layout.trayScale *
    layout.pitch;
  const level = Math.min(crop.y + crop.height, Math.round(end ? lowest + beyond : Number.POSITIVE_INFINITY));
  if (end === "frame") drawPageBelow(sheet, dice, level);
  const covers = dice.chance(0.3) ? chooseCovers(dice, layout, drawn) : [];
  for (const cover of covers) fillBox(pen, cover, css(vivid(dice)));

  const inCrop = (rect: ImageRect): ImageRect => ({ ...rect, x: rect.x - crop.x, y: rect.y - crop.y });
  const pieces = all.flatMap((piece) => {
    const seen = partInSight(piece, { ...crop, height: level - crop.y });
    return seen ? { ...seen, rect: inCrop(seen.rect) } : [];
  });
  const [quality, { width }] = [dice.pick([null, null, null, 92, 92, 92, 80, 65]), crop];
  const height = end === "picture" ? level - crop.y : crop.height;
  const pixels = { width, height, data: pen.getImageData(0, 0, width, height).data };
  const covered = covers.map((cover) => inCrop(grown(cover, 1)));
  return {
    scene: sceneOf(quality ? await compressed(pixels, quality) : pixels, {
      board,
      boardRect: inCrop(layout.board),
      hints: { covered },
    }),
    pieces,
    hints() {
      const hints = chooseHints(dice, layout, drawn);
      return { ...hints, tray: hints.tray && inCrop(hints.tray), covered };
    },
  };
}
