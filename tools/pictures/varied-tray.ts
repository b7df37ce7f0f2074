// A tray in one of the many styles that make trays hard to read.
import { placesFor } from "../../src/blast/board.ts";
import { TRAY_SLOTS, type Tray } from "../../src/blast/position.ts";
import { best, sum } from "../../src/grid/numbers.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { cellsOf, drawRows, heightOf, type Rows, type Shape, widthOf } from "../../src/grid/shape.ts";
import { boxOfShape, drawBlock } from "./blocks.ts";
import { BLACK, type Colour, contrasting, css, distance, mix, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { chooseDoodle, drawDoodle } from "./doodle.ts";
import { write } from "./lettering.ts";
import { drawMarking } from "./markings.ts";
import {
  around,
  clipped,
  enclosing,
  faded,
  fillBox,
  fillStar,
  glow,
  gradient,
  inset,
  middleOf,
  pointIn,
  square,
  strokeBox,
} from "./pen.ts";
import { chooseShape } from "./position.ts";
import type { Sheet } from "./sheet.ts";
import { type DrawnPiece, drawPadlock, LARGEST_SCALE } from "./tray.ts";
import type { TrayStyle } from "./tray-style.ts";

/** The box of each slot's shape. */
function placeShapes({ layout }: Sheet, dice: Dice, style: TrayStyle, shapes: readonly Shape[]): ImageRect[] {
  const { slots, pitch, trayScale } = layout;
  const room = (style.stretches ? dice.between(2, 3) : dice.between(2.6, 4.4)) * trayScale * pitch;
  const boxes = shapes.map((shape, index) => {
    const slot = slots[index] ?? layout.board;
    const fitted = room / Math.max(widthOf(shape), heightOf(shape));
    const cell = Math.min(fitted, (style.scaling === "fitted" ? LARGEST_SCALE : trayScale) * pitch);
    const box = boxOfShape(shape, middleOf(slot), style.scaling === "one" ? trayScale * pitch : cell);
    // The blocks keep their size, and each lies in the middle of its share of a square.
    const longest = Math.max(box.width, box.height);
    const stretched = (length: number, cells: number) =>
      style.stretches ? (length + (cells - 1) * longest) / cells : length;
    const [width, height] = [
      stretched(box.width, widthOf(shape)),
      style.squash * stretched(box.height, heightOf(shape)),
    ];
    const inRow =
      middleOf(slot)[1] - ((dice.whole(0, Math.min(2, heightOf(shape) - 1)) + 0.5) * height) / heightOf(shape);
    const y = slot.y + (slot.height - height) * (0.04 + 0.92 * style.hang);
    const wobble = () => style.wobble * dice.between(-1, 1) * trayScale * pitch;
    const x = middleOf(slot)[0] - width / 2 + wobble();
    return { x, y: (style.sharesRow && heightOf(shape) < 4 ? inRow : y) + wobble(), width, height };
  });
  if (style.flow === null || new Set(slots.map(({ y }) => y)).size > 1) return boxes;
  const space = (style.flow + (style.cards === "snug" ? 1.2 : 0)) * trayScale * pitch;
  const widths = boxes.map(({ width }) => width + space);
  const left = middleOf(enclosing(slots))[0] - (sum(widths) - space) / 2;
  return boxes.map((box, index) => ({ ...box, x: left + sum(widths.slice(0, index)) }));
}

function drawGround({ pen, layout }: Sheet, dice: Dice, style: TrayStyle, boxes: readonly ImageRect[]): void {
  const { ground, grain } = style;
  const { slots, pitch, trayScale } = layout;
  const [shelf, margin] = [inset(enclosing([...slots, ...boxes]), -0.1 * pitch), dice.between(0.2, 0.55) * trayScale];
  const cards = { none: [], shelf: [shelf], each: slots, snug: boxes.map((box) => inset(box, -margin * pitch)) };
  const [radius, tilt] = [dice.between(0, 0.45) * pitch, dice.pick([0, 0, dice.between(-0.12, 0.12)])];
  const edge = dice.pick([null, contrasting(ground, dice.between(0.05, 0.4)), mix(ground, vivid(dice), 0.6)]);
  const [thickness, isDashed] = [Math.max(1, dice.pick([0.03, 0.03, 0.1]) * pitch), dice.chance(0.15)];
  for (const card of cards[style.cards]) {
    fillBox(pen, card, gradient(pen, card, shade(ground, tilt), shade(ground, -tilt)), radius);
    pen.setLineDash(isDashed ? [0.12 * pitch, 0.08 * pitch] : []);
    if (edge) strokeBox(pen, card, css(edge), thickness, radius);
    pen.setLineDash([]);
  }
  const [isUpright, depth] = [dice.chance(0.3), dice.between(0.05, 0.2)];
  clipped(pen, shelf, radius, () => {
    for (let count = grain ? 60 : 0; count > 0; count--) {
      const [long, thin] = [dice.between(0.3, 5) * pitch, dice.between(0.02, 0.12) * pitch];
      const streak = around(pointIn(dice, shelf), isUpright ? thin : long, isUpright ? long : thin);
      fillBox(pen, streak, css(dice.chance(0.7) ? BLACK : WHITE, depth * dice.random()), pitch);
    }
  });
  for (const box of boxes) if (style.glow) glow(pen, middleOf(box), 3 * trayScale * pitch, style.glow, 0.9);
}

/** A slot that is still to be unlocked holds a padlock, or a sign or two. */
function drawSpareSlot(sheet: Sheet, dice: Dice, slot: ImageRect, ground: Colour): void {
  const [[x, y], side, ink] = [middleOf(slot), dice.between(0.15, 0.35) * slot.width, contrasting(ground, 0.4)];
  if (dice.chance(0.5)) drawPadlock(sheet, dice, [x, y - side / 2]);
  else drawDoodle(sheet.pen, chooseDoodle(dice, 0.2), around([x, y - side / 2], side, side), ink);
  strokeBox(sheet.pen, around([x, y + side], 1.2 * side, 0.7 * side), css(ink), 0.06 * side, 0.2 * side);
}

/** The box of each of `rows`' filled cells, where `rect` holds all of `rows`. */
function cellsIn({ x, y, width, height }: ImageRect, rows: Rows, squash = 1): ImageRect[] {
  const side = Math.min(width / widthOf(rows), height / heightOf(rows) / squash);
  const step = (spare: number, cells: number) => spare / Math.max(1, cells - 1);
  const [across, down] = [step(width - side, widthOf(rows)), step(height - squash * side, heightOf(rows))];
  return cellsOf(rows).map(({ row, col }) => ({
    x: x + col * across,
    y: y + row * down,
    width: side,
    height: squash * side,
  }));
}

function drawTiles({ pen }: Sheet, { tiles, ground, skin }: TrayStyle, { shape, rect }: DrawnPiece): void {
  const cell = rect.width / widthOf(shape);
  const [rows, columns] = tiles === "slot" ? [5, 5] : [heightOf(shape), widthOf(shape)];
  const x = rect.x - Math.floor((columns - widthOf(shape)) / 2) * cell;
  const y = rect.y - Math.floor((rows - heightOf(shape)) / 2) * cell;
  const all = drawRows(rows, columns, () => true);
  for (const tile of cellsIn({ x, y, width: columns * cell, height: rows * cell }, all))
    fillBox(pen, inset(tile, 0.05 * cell), css(contrasting(ground, 0.03 + 0.05 * skin.relief)), skin.radius * cell);
}

function drawPiece(
  { pen }: Sheet,
  dice: Dice,
  style: TrayStyle,
  piece: DrawnPiece,
  colour: Colour,
  fade: number,
): void {
  const { shape, rect } = piece;
  const { skin, shadow, ground, marking } = style;
  const pitch = rect.width / widthOf(shape);
  const shifts = cellsOf(shape).map(({ row }) => style.shear * pitch * (shape[row]?.indexOf("#") ?? 0));
  const placed = cellsIn(rect, shape, style.squash).map((cell, index) => ({
    ...cell,
    x: cell.x - (shifts[index] ?? 0),
  }));
  const cells = placed.map((cell) => (style.snaps && style.squash === 1 ? snapped(cell, skin.gap) : cell));
  const bodyOf = (cell: ImageRect) => inset(cell, (skin.gap * cell.width) / 2);
  for (const cell of cells) {
    if (!shadow || fade > 0 || skin.trayBlock === "emoji") break;
    const moved = { ...cell, x: cell.x + shadow.across * pitch, y: cell.y + shadow.down * pitch };
    fillBox(pen, bodyOf(moved), css(BLACK, shadow.opacity), skin.radius * pitch);
  }
  for (const cell of style.outline && fade === 0 ? cells : [])
    fillBox(
      pen,
      inset(cell, -style.outline * pitch),
      css(shade(colour, skin.relief > 0.7 ? 0.7 : -0.6)),
      skin.radius * pitch,
    );
  for (const cell of cells) {
    const own = style.manyColours ? dice.pick(skin.palette) : colour;
    drawBlock(pen, cell, own, fade > 0 ? { ...skin, halo: 0 } : skin, skin.trayBlock);
    drawDoodle(pen, style.doodle, bodyOf(cell), own);
    if (marking) drawMarking(pen, marking, bodyOf(cell), own, ground);
    if (dice.chance(style.badges)) {
      if (skin.relief > 0.5) fillStar(pen, middleOf(cell), 0.36 * cell.width, dice.whole(3, 6), 0.65, css(vivid(dice)));
      else write(pen, String(dice.whole(1, 9)), middleOf(cell), { height: 0.45 * cell.width, colour: WHITE });
    }
    // A page fades a block as a whole, so the ground is laid back over it.
    if (fade > 0) fillBox(pen, inset(bodyOf(cell), -0.3), css(ground, fade), 0.8 * skin.radius * pitch);
  }
}

/** Moved and sized so that the block inside the cell's gap lies on whole pixels. */
function snapped({ x, y, width }: ImageRect, gap: number): ImageRect {
  const side = Math.round(width * (1 - gap)) / (1 - gap);
  const start = (at: number) => Math.round(at + (gap * width) / 2) - (gap * side) / 2;
  return square(start(x), start(y), gap < 0.02 ? Math.ceil(side) : side);
}

/** In RGB: a faded piece is drawn in a colour at least this far from the ground, or nobody would see it. */
const FADED_DISTANCE = 45;

export function drawVariedTray(
  sheet: Sheet,
  dice: Dice,
  style: TrayStyle,
  board: Rows,
  pieces: Tray,
): (DrawnPiece | null)[] {
  const { skin, ground } = style;
  const shapes = pieces.map((piece) => piece ?? chooseShape(dice));
  const boxes = placeShapes(sheet, dice, style, shapes);
  drawGround(sheet, dice, style, boxes);
  const spare = style.flow === null && sheet.layout.slots[TRAY_SLOTS];
  if (spare) drawSpareSlot(sheet, dice, spare, ground);
  const opacities = {
    plain: style.opacity,
    unfit: style.opacity * dice.between(dice.chance(0.4) ? 0.2 : 0.32, 0.62),
    used: style.opacity * dice.between(0.1, dice.chance(0.2) ? 0.5 : 0.28),
    held: style.opacity * dice.between(0.28, 0.65),
  };
  const [greys, fadesWhole, oneColour] = [dice.chance(0.25), dice.chance(0.6), dice.chance(0.25)];
  const [first, boldest] = [dice.pick(skin.palette), best(skin.palette, (colour) => distance(colour, ground)) ?? WHITE];
  return shapes.map((shape, slot) => {
    const rect = boxes[slot];
    if (!rect || (!pieces[slot] && skin.dims !== "used")) return null;
    const isUnfit = skin.dims === "unfit" && placesFor(board, shape).length === 0;
    const live = isUnfit ? "unfit" : dice.chance(0.025) ? "held" : "plain";
    const piece = { shape, rect, look: pieces[slot] ? live : "used" } as const;
    // Only their colours part pieces that touch.
    const inTurn = skin.palette[slot % skin.palette.length] ?? first;
    const paint = style.flow === 0 ? inTurn : oneColour ? first : dice.pick(skin.palette);
    const shown = opacities[piece.look] === 1 || distance(paint, ground) > FADED_DISTANCE ? paint : boldest;
    const colour = isUnfit && greys ? contrasting(mix(ground, [128, 128, 128], 0.6), 0.4) : shown;
    const opacity = opacities[piece.look];
    if (style.tiles !== "none" && !style.stretches && style.flow === null) drawTiles(sheet, style, piece);
    if (fadesWhole) drawPiece(sheet, dice, style, piece, colour, 1 - opacity);
    else faded(sheet.pen, opacity, () => drawPiece(sheet, dice, style, piece, colour, 0));
    return piece;
  });
}
