import type { Board } from "../../blast/board.ts";
import { cellsOf, isFilled } from "../../grid/shape.ts";
import { type Colour, distance, shifted } from "../colour.ts";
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

/** Whether a cell's colour is what a block would give if it were drawn see-through, as a preview is. */
export function isFaded({ patch, ground }: Contrast, blocks: readonly Colour[]): boolean {
  const step = distance(patch.colour, ground);
  return blocks.some((block) => {
    const opacity = step / distance(block, ground);
    return opacity < 0.72 && distance(patch.colour, shifted(ground, ground, block, opacity)) < 4 + 0.06 * step;
  });
}

/** Whether two cells show the same thing in their middles. What lies over a board by chance does not repeat. */
export const areTwins = (a: Patch, b: Patch): boolean =>
  a !== b && MIDDLE.filter((spot) => distance(spotOf(a, spot), spotOf(b, spot)) > 24).length <= 3;
