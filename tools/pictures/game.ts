import { createCanvas } from "@napi-rs/canvas";
import sharp from "sharp";
import { countPieces, type Tray } from "../../src/blast/position.ts";
import { BOX_SIDE, DEFAULT_VARIANT, sideOf } from "../../src/blast/variant.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { cellsOf, type Rows } from "../../src/grid/shape.ts";
import { BOX_STYLES, type BoxStyle, drawBlocks, drawEmptyBoard } from "./board.ts";
import { drawDialog } from "./dialog.ts";
import { type Dice, diceFor } from "./dice.ts";
import { drawPopUps } from "./effects.ts";
import { drawGhosts } from "./ghosts.ts";
import { type Arrangement, chooseArrangement, type Layout, layOut } from "./layout.ts";
import { chooseClear, drawClear, drawDrag } from "./motion.ts";
import { blockPainter, chooseOrnaments, drawOrnaments, type Ornament } from "./ornaments.ts";
import { drawOtherGame } from "./other-games.ts";
import { drawPortal, drawSurroundings } from "./page.ts";
import { enclosing, inset, middleOf } from "./pen.ts";
import { chooseBoard, chooseShape, chooseTray } from "./position.ts";
import type { Sheet } from "./sheet.ts";
import { chooseSkin, type Skin } from "./skin.ts";
import { type DrawnPiece, drawTray } from "./tray.ts";

export const SCENES = [
  "settled",
  "no-board",
  "other-game",
  "nine",
  "ten",
  "board-cut",
  "tray-cut",
  "mid-drag",
  "mid-clear",
  "dialog",
] as const;
export type SceneKind = (typeof SCENES)[number];

export const AT_REST: readonly SceneKind[] = ["settled", "nine", "ten"];
export const WITHOUT_GAME: readonly SceneKind[] = ["no-board", "other-game"];

/** Whatever is left out is chosen by the seed, and stays the same when the position is overridden. */
export interface Overrides {
  /** "settled" unless given. */
  readonly scene?: SceneKind;
  /** In cells. Unless given, that of `board`, or else 9 or 10 for the scene of that name and 8 for any other. */
  readonly side?: number;
  /** How the boxes of a 9×9 board are shown. */
  readonly boxes?: BoxStyle;
  readonly board?: Rows;
  readonly pieces?: Tray;
  readonly skin?: Partial<Skin>;
  readonly arrangement?: Partial<Arrangement>;
  readonly ornaments?: readonly Ornament[];
  readonly popUps?: boolean;
  /** Whether the overlay's own marks lie on the board. Off unless given. */
  readonly ghosts?: boolean;
  /** A quality from 1 to 100, or null for a lossless picture. */
  readonly jpeg?: number | null;
}

export interface Truth {
  readonly scene: SceneKind;
  /** Null when no board is drawn. */
  readonly board: Rows | null;
  readonly boxes: BoxStyle;
  readonly pieces: Tray;
  /** The outer edge of the cells, with half a gap around them. */
  readonly boardRect: ImageRect;
  readonly trayRect: ImageRect;
  /** By slot. */
  readonly drawn: readonly (DrawnPiece | null)[];
  /** Where a held piece, its preview or a clearing line lies. */
  readonly moving: readonly ImageRect[];
  /** Where a dialog hides the game. */
  readonly dialog: ImageRect | null;
  readonly skin: Skin;
  readonly ornaments: readonly Ornament[];
  readonly layout: Layout;
  readonly popUps: boolean;
  readonly jpeg: number | null;
}

export interface GamePicture {
  /** RGBA, row by row. */
  readonly pixels: { readonly width: number; readonly height: number; readonly data: Uint8ClampedArray };
  readonly truth: Truth;
}

type Drawing = Pick<Truth, "drawn" | "moving">;

type Subject = Pick<Truth, "scene" | "boxes" | "pieces" | "ornaments"> & { readonly board: Rows };

const NO_GAME: Drawing = { drawn: [], moving: [] };
const SIZES: Partial<Record<SceneKind, number>> = { nine: 9, ten: 10 };

function drawScene(
  sheet: Sheet,
  seed: number,
  styling: Dice,
  { scene, board, boxes, pieces, ornaments }: Subject,
): Drawing {
  const effects = diceFor(seed, "effects");
  if (scene === "no-board" && effects.chance(0.5)) {
    drawPortal(sheet, diceFor(seed, "page"), null);
    return NO_GAME;
  }
  drawSurroundings(sheet, diceFor(seed, "page"));
  if (scene === "other-game") drawOtherGame(sheet, effects);
  if (WITHOUT_GAME.includes(scene)) return NO_GAME;
  const dice = diceFor(seed, "board");
  drawEmptyBoard(sheet, dice, board, boxes);
  const clear = scene === "mid-clear" ? chooseClear(effects, board) : null;
  drawOrnaments(sheet, styling, board, "under", ornaments);
  drawBlocks(sheet, dice, cellsOf(clear?.board ?? board), blockPainter(sheet, styling, ornaments));
  drawOrnaments(sheet, styling, board, "over", ornaments);
  const held = scene === "mid-drag" ? pieces.findIndex((piece) => piece !== null) : -1;
  const resting = pieces.map((piece, slot) => (slot === held ? null : piece));
  const drawn = drawTray(sheet, diceFor(seed, "tray"), board, resting);
  if (scene === "mid-drag")
    return { drawn, moving: drawDrag(sheet, effects, board, pieces[held] ?? chooseShape(effects)) };
  return { drawn, moving: clear ? drawClear(sheet, effects, clear) : [] };
}

/** The picture's size. A cut runs through the board, or through the largest piece of a tray that lies below it. */
function cutSize(
  dice: Dice,
  scene: SceneKind,
  layout: Layout,
  drawn: Truth["drawn"],
): { width: number; height: number } {
  const { width, height, board, pitch } = layout;
  if (scene === "board-cut") {
    const kept = board.width - dice.between(3.5, 0.6) * pitch;
    return dice.chance(0.7)
      ? { width, height: Math.round(board.y + kept) }
      : { width: Math.round(board.x + kept), height };
  }
  const [tallest] = drawn
    .flatMap((piece) => (piece && piece.look !== "used" ? [piece.rect] : []))
    .sort((a, b) => b.height - a.height);
  return { width, height: scene === "tray-cut" && tallest ? Math.round(middleOf(tallest)[1]) : height };
}

export async function compressed(
  { width, height, data }: GamePicture["pixels"],
  quality: number,
): Promise<GamePicture["pixels"]> {
  const file = await sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg({ quality, optimiseCoding: false })
    .toBuffer();
  const { buffer, byteOffset, length } = await sharp(file).ensureAlpha().raw().toBuffer();
  return { width, height, data: new Uint8ClampedArray(buffer, byteOffset, length) };
}

/** A picture of a game that nobody has made, and what is in it. The same arguments give the same pixels. */
export async function drawGame(seed: number, overrides: Overrides = {}): Promise<GamePicture> {
  const { scene = "settled" } = overrides;
  const size = overrides.board?.length ?? overrides.side ?? SIZES[scene] ?? sideOf(DEFAULT_VARIANT);
  const [placing, dealing, finishing] = [diceFor(seed, "layout"), diceFor(seed, "position"), diceFor(seed, "finish")];
  const styling = diceFor(seed, "skin");
  const skin = { ...chooseSkin(styling), ...overrides.skin };
  const { ornaments = chooseOrnaments(styling) } = overrides;
  const below = scene === "tray-cut" ? ({ trayPlace: "below" } as const) : {};
  const layout = layOut(placing, { ...chooseArrangement(placing), ...overrides.arrangement, ...below }, size);
  const boxes = size === BOX_SIDE ** 2 ? (overrides.boxes ?? placing.pick(BOX_STYLES)) : "plain";
  const dealt = chooseTray(dealing);
  const needsPiece = scene !== "settled" && countPieces(dealt) === 0;
  const {
    pieces = needsPiece ? dealt.with(0, chooseShape(dealing)) : dealt,
    board = chooseBoard(dealing, size, boxes !== "plain"),
  } = overrides;
  const chosen = { popUps: finishing.chance(0.15), jpeg: finishing.pick([null, null, null, null, 60, 70, 80, 90]) };
  const { popUps = chosen.popUps, jpeg = chosen.jpeg } = overrides;

  const sheet = { pen: createCanvas(layout.width, layout.height).getContext("2d"), skin, layout };
  const { drawn, moving } = drawScene(sheet, seed, styling, { scene, board, boxes, pieces, ornaments });
  if (popUps) drawPopUps(sheet, finishing);
  const dialog = scene === "dialog" ? drawDialog(sheet, finishing) : null;
  if (overrides.ghosts) drawGhosts(sheet, finishing, board);
  const { width, height } = cutSize(finishing, scene, layout, drawn);
  const pixels = { width, height, data: sheet.pen.getImageData(0, 0, width, height).data };
  const position = WITHOUT_GAME.includes(scene) ? { board: null, pieces: [] } : { board, pieces };
  const trayRect = inset(enclosing(layout.slots), -0.08 * layout.pitch);
  return {
    pixels: jpeg ? await compressed(pixels, jpeg) : pixels,
    truth: {
      scene,
      ...position,
      boxes,
      boardRect: layout.board,
      trayRect,
      drawn,
      moving,
      dialog,
      skin,
      ornaments,
      layout,
      popUps,
      jpeg,
    },
  };
}
