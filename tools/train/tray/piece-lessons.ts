import { best, clamp, range } from "../../../src/grid/numbers.ts";
import { type ImageRect, middleX, middleY, type Rect, scaleRect } from "../../../src/grid/rect.ts";
import { heightOf, isFilled, type Shape, widthOf } from "../../../src/grid/shape.ts";
import type { Random } from "../../../src/random/random.ts";
import { inputOf } from "../../../src/reader/channels.ts";
import type { Network } from "../../../src/reader/network.ts";
import { boxAround, sameness, shareIn } from "../../../src/reader/tray/box.ts";
import { propose } from "../../../src/reader/tray/finder.ts";
import { ANSWER, chancesOf, LONGEST_PIECE, sizeIndexOf, squareAround, viewIn } from "../../../src/reader/tray/piece.ts";
import type { View } from "../../../src/reader/view.ts";
import { markAnswers } from "../network/fit.ts";
import type { Lesson } from "../network/student.ts";
import { vary } from "../network/variation.ts";
import type { TrayExample, TruePiece } from "./examples.ts";

/** The view of one box, and the piece that lies there, with its own box in sides of the view. */
export interface CloseUp {
  readonly view: View;
  readonly piece: (Omit<TruePiece, "rect"> & { readonly box: Rect<string> }) | null;
}

/** A box is a piece's if they have this `sameness`, or if this share of it lies on the piece. */
const ON_PIECE = { sameness: 0.2, share: 0.7 };

export const pieceUnder = (pieces: readonly TruePiece[], box: ImageRect): TruePiece | undefined =>
  best(
    pieces.filter(({ rect }) => sameness(rect, box) > ON_PIECE.sameness || shareIn(box, rect) > ON_PIECE.share),
    ({ rect }) => sameness(rect, box),
  );

/** As a share of its size: how far the box of a second look can be off. */
const JITTER = 0.07;

/** What the finder proposes, right or wrong, and each piece nearly as it lies. */
export function closeUpsIn({ scene, pieces }: TrayExample, finder: Network, random: Random): CloseUp[] {
  const off = (length: number) => JITTER * length * (random() + random() - 1);
  const nearlyTrue = pieces.map(({ rect: { width, height }, rect }) =>
    boxAround<"image">(
      middleX(rect) + off(width),
      middleY(rect) + off(height),
      width + 2 * off(width),
      height + 2 * off(height),
    ),
  );
  return [...propose(scene, finder).map(({ box }) => box), ...nearlyTrue].map((box) => {
    const [square, piece] = [squareAround(scene, box), pieceUnder(pieces, box)];
    const inView = (rect: ImageRect) =>
      scaleRect({ ...rect, x: rect.x - square.x, y: rect.y - square.y }, 1 / square.width);
    return { view: viewIn(scene, square), piece: piece ? { ...piece, box: inView(piece.rect) } : null };
  });
}

/** Whether each of the points is on a block; null for one on the line between two cells. */
const filledPointsOf = (shape: Shape): (boolean | null)[] =>
  range(0, LONGEST_PIECE ** 2).map((point) => {
    const row = ((Math.floor(point / LONGEST_PIECE) + 0.5) * heightOf(shape)) / LONGEST_PIECE;
    const col = (((point % LONGEST_PIECE) + 0.5) * widthOf(shape)) / LONGEST_PIECE;
    return Number.isInteger(row) || Number.isInteger(col)
      ? null
      : isFilled(shape, { row: Math.floor(row), col: Math.floor(col) });
  });

/** How much each point counts beside the other answers, as there are many. */
const POINT_WORTH = 0.3;
/** For the middle, and for the logs of the size: how steeply the slope of the error grows, and up to what. */
const BOX = { middle: { steepness: 60, most: 3 }, size: { steepness: 12, most: 1 } };

export function lessonOfCloseUp({ view: original, piece }: CloseUp, random: Random): Lesson {
  const { view, turnBox, turnShape } = vary(original, random);
  return {
    ...inputOf(view),
    mark({ values }, slopes) {
      if (!piece) return markAnswers(values, [false], slopes);
      const [box, shape] = [turnBox(piece.box, 1, 1), turnShape(piece.shape)];
      const own = markAnswers(values, [true, piece.cut, piece.look !== "plain", piece.look === "used"], slopes);
      const targets = [middleX(box) - 0.5, middleY(box) - 0.5, Math.log(box.width), Math.log(box.height)];
      for (const [index, target] of targets.entries()) {
        const { steepness, most } = index < 2 ? BOX.middle : BOX.size;
        slopes[ANSWER.box + index] = clamp(steepness * ((values[ANSWER.box + index] ?? 0) - target), -most, most);
      }
      const sizes = chancesOf(values.subarray(ANSWER.size, ANSWER.filled)).map(
        (chance, at) => chance - Number(at === sizeIndexOf(shape)),
      );
      slopes.set(sizes, ANSWER.size);
      const points = slopes.subarray(ANSWER.filled);
      const filled = markAnswers(values.subarray(ANSWER.filled), filledPointsOf(shape), points);
      points.set(points.map((slope) => POINT_WORTH * slope));
      return Math.max(own / 2, filled, -Math.min(...sizes));
    },
  };
}
