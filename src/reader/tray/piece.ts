// The second of the tray's three networks. It looks closely at one box, and says what piece lies there.
import { best, range, sum } from "../../grid/numbers.ts";
import { type ImageRect, middleX, middleY } from "../../grid/rect.ts";
import { cellsOf, drawRows, heightOf, isFilled, type Shape, shapeOf, widthOf } from "../../grid/shape.ts";
import { CHANNELS, inputOf } from "../channels.ts";
import { chanceOf, convolution, type Design, dense, type Network } from "../network.ts";
import { TURN, turnedView, type View, viewOf } from "../view.ts";
import { boxAround, lengthOf } from "./box.ts";
import type { TrayScene } from "./scene.ts";

const VIEW_SIDE = 48;
/** The view's side is this many of the box's, and this many board cells more: room for a cell that the box missed. */
const ROOM = { boxes: 1.5, cells: 0.45 };

export const PIECE: Design = {
  channels: CHANNELS,
  layers: [
    ...[convolution(24, 2), convolution(32, 2), convolution(32), convolution(32)],
    ...[convolution(64, 2), convolution(64), convolution(64), convolution(64, 2), dense(128, 3), dense(64)],
  ],
};

/** In cells, each way. */
export const LONGEST_PIECE = 5;
const SIZES = LONGEST_PIECE ** 2;

/**
 * Where each answer starts. The first four are log odds: that a piece is there, that the picture's or the game's edge
 * cuts it, that it is faded, and that it is as faint as a used one. `box` is its middle and the logs of its size, in
 * sides of the view. `size` has a score for each count of rows and columns. `filled` has log odds for as many points,
 * spread evenly over the piece's box.
 */
export const ANSWER = { piece: 0, cut: 1, faded: 2, faint: 3, box: 4, size: 8, filled: 8 + SIZES };

export const sizeIndexOf = (shape: Shape): number => (heightOf(shape) - 1) * LONGEST_PIECE + widthOf(shape) - 1;

/** The point in the middle of one of `count` rows or columns. */
const pointIn = (line: number, count: number): number => Math.floor(((line + 0.5) * LONGEST_PIECE) / count);

export function squareAround({ cell }: TrayScene, box: ImageRect): ImageRect {
  const side = ROOM.boxes * lengthOf(box) + ROOM.cells * cell;
  return boxAround(middleX(box), middleY(box), side, side);
}

export const viewIn = (scene: TrayScene, square: ImageRect): View =>
  viewOf(scene, square, { width: VIEW_SIDE, height: VIEW_SIDE }, [scene.boardRect]);

/** Chances that add up to 1. */
export function chancesOf(scores: Float32Array): Float32Array {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - top));
  const total = sum([...weights]);
  return weights.map((weight) => weight / total);
}

/** For each answer, the one that says the same of a view whose axes are swapped. */
const SWAPPED = range(0, ANSWER.filled + SIZES).map((index) => {
  if (index < ANSWER.size) return index < ANSWER.box ? index : index ^ 1;
  const spot = (index - ANSWER.size) % SIZES;
  return index - spot + (spot % LONGEST_PIECE) * LONGEST_PIECE + Math.floor(spot / LONGEST_PIECE);
});

interface PieceAnswers {
  readonly answers: Float32Array;
  /** The piece's own box, as far as it shows. */
  readonly box: ImageRect;
}

/** The chance of a piece and of its shape from which a second look has nothing to add. */
const PLAIN = 0.99;

const isPlain = (answers: Float32Array): boolean =>
  chanceOf(answers[ANSWER.piece] ?? 0) * (shapesIn(answers)[0]?.chance ?? 0) > PLAIN;

/** In doubt, a `careful` look also swaps the axes, which errs in other places, and takes the mean. */
export function lookAt(scene: TrayScene, box: ImageRect, network: Network, careful: boolean): PieceAnswers {
  const square = squareAround(scene, box);
  const view = viewIn(scene, square);
  const { values } = network(inputOf(view));
  const swapped = careful && !isPlain(values) && network(inputOf(turnedView(view, TURN.swap))).values;
  const answers = swapped
    ? Float32Array.from(SWAPPED, (other, at) => ((values[at] ?? 0) + (swapped[other] ?? 0)) / 2)
    : values;
  const [across = 0, down = 0, width = 0, height = 0] = answers.subarray(ANSWER.box);
  const side = square.width;
  return {
    answers,
    box: boxAround(
      middleX(square) + across * side,
      middleY(square) + down * side,
      Math.exp(width) * side,
      Math.exp(height) * side,
    ),
  };
}

export interface ShapeChance {
  readonly shape: Shape;
  readonly chance: number;
}

/** Shapes that are less likely are not worth a thought. */
const LEAST_CHANCE = 0.002;

/** The likeliest shape of one size, and the one that differs from it in its most doubtful cell. */
function shapesOfSize(answers: Float32Array, rows: number, cols: number): ShapeChance[] {
  const oddsOf = ({ row, col }: { row: number; col: number }) =>
    answers[ANSWER.filled + pointIn(row, rows) * LONGEST_PIECE + pointIn(col, cols)] ?? 0;
  const cells = cellsOf(drawRows(rows, cols, () => true));
  const doubtful = best(cells, (cell) => -Math.abs(oddsOf(cell)));
  return [undefined, doubtful].flatMap((flipped) => {
    const filled = cells.filter((cell) => oddsOf(cell) > 0 !== (cell === flipped));
    const shape = filled.length > 0 ? shapeOf(filled) : [];
    if (heightOf(shape) !== rows || widthOf(shape) !== cols) return [];
    const chance = cells.reduce((all, cell) => all * chanceOf(isFilled(shape, cell) ? oddsOf(cell) : -oddsOf(cell)), 1);
    return { shape, chance };
  });
}

/** Likeliest first. */
export const shapesIn = (answers: Float32Array): ShapeChance[] =>
  [...chancesOf(answers.subarray(ANSWER.size, ANSWER.filled))]
    .flatMap((ofSize, index) =>
      ofSize < LEAST_CHANCE
        ? []
        : shapesOfSize(answers, Math.floor(index / LONGEST_PIECE) + 1, (index % LONGEST_PIECE) + 1).map(
            ({ shape, chance }) => ({ shape, chance: chance * ofSize }),
          ),
    )
    .sort((a, b) => b.chance - a.chance)
    .filter(({ chance }, rank) => rank === 0 || chance > LEAST_CHANCE);
