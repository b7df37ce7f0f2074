import type { Board } from "../../blast/board.ts";
import { cellsOf, isFilled } from "../../grid/shape.ts";
import { BLACK, brightnessOf, type Colour, distance, shifted, WHITE } from "../colour.ts";
import { median, range } from "../numbers.ts";
import { type Contrast, stepOver } from "./contrast.ts";
import { MIDDLE, type Patch, SIDE, spotOf } from "./patch.ts";

const SQUARE = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * SIDE + across));
const squaresWithin = (margin: number): number[][] =>
  range(margin + 1, SIDE - margin - 1).flatMap((row) =>
    range(margin + 1, SIDE - margin - 1).map((col) => SQUARE.map((offset) => row * SIDE + col + offset)),
  );
const ALL_SQUARES = squaresWithin(0);
const MIDDLE_SQUARES = squaresWithin(2);

const squaresFor = (ghosts: boolean) => (ghosts ? MIDDLE_SQUARES : ALL_SQUARES);

/** Whether part of a cell is under something solid, such as a held piece. Lettering and sparks are too thin. */
export function isBlotted({ patch, steps }: Contrast, least: number, ghosts: boolean): boolean {
  return squaresFor(ghosts).some((square) => {
    const centre = spotOf(patch, square[4] ?? 0);
    return square.every(
      (spot) => (steps[spot] ?? 0) > least && distance(spotOf(patch, spot), centre) < 0.4 * (steps[spot] ?? 0),
    );
  });
}

const LANES = range(2, SIDE - 2);

/** The spots along each side, `depth` spots in, and where the cell beyond that side lies. */
const sidesAt = (depth: number) => [
  { row: -1, col: 0, spots: LANES.map((lane) => depth * SIDE + lane) },
  { row: 1, col: 0, spots: LANES.map((lane) => (SIDE - 1 - depth) * SIDE + lane) },
  { row: 0, col: -1, spots: LANES.map((lane) => lane * SIDE + depth) },
  { row: 0, col: 1, spots: LANES.map((lane) => lane * SIDE + SIDE - 1 - depth) },
];
const [OUTER_SIDES, INNER_SIDES] = [sidesAt(0), sidesAt(1)];

/** Whether the empty board shows all along one side of a block. */
export const isBared = ({ steps }: Contrast, most: number): boolean =>
  INNER_SIDES.some(({ spots }) => spots.every((spot) => (steps[spot] ?? 0) < most));

/**
 * The empty cells that a block next door reaches into. A shadow or a raised side reaches one way from every block,
 * but a piece held nearly in line reaches two ways, or from its own blocks alone.
 */
export function invadedCells(empties: readonly Contrast[], board: Board, least: number): Patch[] {
  const ways = OUTER_SIDES.map(({ row, col, spots }) => {
    const beside = empties.filter(({ patch: { cell } }) =>
      isFilled(board, { row: cell.row + row, col: cell.col + col }),
    );
    const invaded = beside.filter(({ steps }) => stepOver(steps, spots, 0.5) > least);
    return { invaded: invaded.map(({ patch }) => patch), share: invaded.length / Math.max(1, beside.length) };
  });
  const [above = 0, below = 0, left = 0, right = 0] = ways.map(({ share }) => share);
  const glows = Math.min(above, below) > 0.5 || Math.min(left, right) > 0.5;
  const isOnePiece = cellsOf(board).length <= 9 && Math.min(above + below, left + right) > 0;
  const cells = ways.flatMap(({ invaded, share }) => (share < 0.7 || isOnePiece ? invaded : []));
  return glows || cells.length < 2 ? [] : cells;
}

/** How much a cell differs from its mirror image, left to right and top to bottom, `depth` spots from its sides. */
function lopsidedness(patch: Patch, depth: number): [number, number] {
  const far = SIDE - 1 - depth;
  const between = (a: number, b: number) => distance(spotOf(patch, a), spotOf(patch, b));
  return [
    median(LANES.map((lane) => between(lane * SIDE + depth, lane * SIDE + far))),
    median(LANES.map((lane) => between(depth * SIDE + lane, far * SIDE + lane))),
  ];
}

/** The blocks that are half one thing and half another, unlike their fellows: a held piece's edge runs over them. */
export function splitBlocks(blocks: readonly Patch[]): Patch[] {
  const measures = blocks.map((patch): [number, number] => {
    // An emblem makes only the middle lopsided, and a ghost only the rim.
    const [rim, middle] = [lopsidedness(patch, 1), lopsidedness(patch, 2)];
    return [Math.min(rim[0], middle[0]), Math.min(rim[1], middle[1])];
  });
  const [across, down] = [median(measures.map(([value]) => value)), median(measures.map(([, value]) => value))];
  return blocks.filter((_, index) => {
    const [ownAcross = 0, ownDown = 0] = measures[index] ?? [];
    return ownAcross > 2 * across + 45 || ownDown > 2 * down + 45;
  });
}

/** How far a colour is from every lighter and darker shade of another. */
function hueStep(colour: Colour, base: Colour): number {
  const level = brightnessOf(base);
  const [towards, room] = brightnessOf(colour) > level ? [WHITE, 255 - level] : [BLACK, level];
  return distance(colour, shifted(base, base, towards, Math.abs(brightnessOf(colour) - level) / Math.max(1, room)));
}

/** The few blocks with another block's colour along one side and not along the opposite one. */
export function overlaidBlocks(blocks: readonly Patch[]): Patch[] {
  const overlaid = blocks.filter((patch) => {
    const sides = OUTER_SIDES.map(({ spots }) =>
      median(spots.map((spot) => hueStep(spotOf(patch, spot), patch.colour))),
    );
    return sides.some((step, side) => step > 80 && (sides[side ^ 1] ?? 0) < 35);
  });
  const hasPlainFellow = (patch: Patch) =>
    blocks.some((other) => !overlaid.includes(other) && distance(other.colour, patch.colour) < 20);
  return overlaid.length > 1 && (overlaid.length < 0.3 * blocks.length || overlaid.some(hasPlainFellow))
    ? overlaid
    : [];
}

/** Whether two cells show the same thing in their middles. What lies over a board by chance does not repeat. */
export const areTwins = (a: Patch, b: Patch): boolean =>
  a !== b && MIDDLE.filter((spot) => distance(spotOf(a, spot), spotOf(b, spot)) > 24).length <= 3;
