// What the judge is told of one reading of a candidate. Every feature lies within a few units of zero.
import { placesFor } from "../../blast/board.ts";
import { groupOf } from "../../blast/pieces.ts";
import { best, clamp, range } from "../../grid/numbers.ts";
import { type ImageRect, middleX, middleY } from "../../grid/rect.ts";
import { cellsOf, heightOf, type Shape, widthOf } from "../../grid/shape.ts";
import { FADED, fadeOf } from "../cells/preview.ts";
import { type Colour, colourAt, distance } from "../colour.ts";
import { areaOf, gapBetween, lengthOf, offLine, overlaps, shareIn } from "./box.ts";
import { type Candidate, pitchOf } from "./candidates.ts";
import type { ShapeChance } from "./piece.ts";
import type { TrayScene } from "./scene.ts";

/** The other candidates that a reading is compared with: its two mates, and two more. */
const OTHERS = 4;
const PER_OTHER = 20;
export const FEATURE_COUNT = 48 + OTHERS * PER_OTHER;

/** The levels beyond which two colours have nothing in common. */
const UNLIKE = 64;

const odds = (logOdds: number): number => clamp(logOdds, -10, 10) / 4;
const chance = (share: number): number => odds(Math.log(share / (1.00001 - Math.min(1, share))));
const ratio = (a: number, b: number): number => clamp(2 * Math.log(a / b), -3, 3);
/** 0 for equal sizes, and steepest near that. */
const unlike = (a: number, b: number): number => Math.log1p(10 * Math.abs(Math.log(a / b)));
/** A length in board cells, either way, which is told most finely near zero. */
const span = ({ cell }: TrayScene, length: number): number => Math.asinh((4 * length) / cell) / 2;
const level = (levels: number): number => Math.log1p(levels / 8) / 2;
const contrastOf = ({ colour, ground }: Candidate): number => distance(colour, ground);

function placeFeatures(scene: TrayScene, box: ImageRect): number[] {
  const { boardRect: board, frame } = scene;
  const [across, down] = [Math.abs(middleX(box) - middleX(board)), middleY(box) - middleY(board)];
  return [
    span(scene, across - board.width / 2),
    span(scene, down - board.height / 2),
    span(scene, -down - board.height / 2),
    Math.min(across, Math.abs(down)) / board.width,
    gapBetween(box, board) / board.width,
    shareIn(box, board),
    span(scene, Math.min(scene.cell, frame.height - box.y - box.height, frame.width - box.x - box.width, box.x, box.y)),
  ];
}

function hintFeatures(scene: TrayScene, box: ImageRect, pitch: number): number[] {
  const { tray, trayKnown, drawn, freshDeal, look } = scene.hints;
  const knownPitch = (look?.trayScale ?? 0) * scene.cell;
  const offMiddle = (last: ImageRect) =>
    last.width > last.height ? middleY(box) - middleY(last) : middleX(box) - middleX(last);
  return [
    ...[tray, trayKnown, drawn, freshDeal, knownPitch].map((hint) => (hint ? 1 : 0)),
    ...(tray
      ? [span(scene, gapBetween(box, tray)), shareIn(box, tray), span(scene, Math.abs(offMiddle(tray)))]
      : [0, 0, 0]),
    ...(knownPitch ? [ratio(pitch, knownPitch), unlike(pitch, knownPitch)] : [0, 0]),
  ];
}

function shapeFeatures({ board, cell }: TrayScene, box: ImageRect, shape: Shape): number[] {
  const [count, rows, cols] = [cellsOf(shape).length, heightOf(shape), widthOf(shape)];
  return [
    ...[groupOf(shape), count === 1, count === rows * cols, rows === cols, placesFor(board, shape).length].map((is) =>
      is ? 1 : 0,
    ),
    count / 5,
    Math.max(rows, cols) / 3,
    ratio(pitchOf(box, shape), cell / 2),
    ratio(lengthOf(box), cell),
    unlike(box.width / cols, box.height / rows),
  ];
}

function otherFeatures(scene: TrayScene, own: Candidate, pitch: number, other: Candidate): number[] {
  const {
    box,
    shapes: [likeliest],
  } = other;
  const otherPitch = pitchOf(box, likeliest.shape);
  const [across, down] = [Math.abs(middleX(box) - middleX(own.box)), Math.abs(middleY(box) - middleY(own.box))];
  const { tray } = scene.hints;
  return [
    1,
    ...[other.odds, other.found, other.faded, other.faint, other.cut].map(odds),
    chance(likeliest.chance),
    cellsOf(likeliest.shape).length === 1 ? 1 : 0,
    ratio(pitch, otherPitch),
    unlike(pitch, otherPitch),
    unlike(lengthOf(own.box), lengthOf(box)),
    ...[Math.min(across, down), offLine(own.box, box), gapBetween(own.box, box)].map((length) => span(scene, length)),
    across > down ? 1 : 0,
    2 * (level(contrastOf(own)) - level(contrastOf(other))),
    ...placeFeatures(scene, box).slice(0, 2),
    gapBetween(box, scene.boardRect) / scene.boardRect.width,
    tray ? shareIn(box, tray) : 0,
  ];
}

/** A piece in the colour of a known block is not faded, however dark it is. A faded one lies between that and the ground. */
function colourFeatures(own: Candidate, known: readonly Colour[]): number[] {
  const fades = known.map((block) => fadeOf(own.colour, block, own.ground)).filter(({ opacity }) => opacity < FADED);
  const { opacity, error } = best(fades, (fade) => -fade.error) ?? { opacity: 1, error: UNLIKE };
  const nearest = Math.min(UNLIKE, ...known.map((block) => distance(block, own.colour)));
  return [2 * level(contrastOf(own)), level(nearest), Math.log(opacity + 0.05), 2 * level(error)];
}

export const blockColoursOf = ({ picture, board, boardRect: { x, y }, cell }: TrayScene): Colour[] =>
  cellsOf(board).map(({ row, col }) => colourAt(picture, x + (col + 0.5) * cell, y + (row + 0.5) * cell, 0.15 * cell));

export function featuresOf(
  scene: TrayScene,
  own: Candidate,
  reading: ShapeChance,
  all: readonly Candidate[],
  blocks: readonly Colour[],
): number[] {
  const {
    box,
    shapes: [likeliest],
  } = own;
  const pitch = pitchOf(box, reading.shape);
  const rival = all.find((other) => other !== own && overlaps(other.box, box));
  const others = all.filter((other) => !overlaps(other.box, box));
  return [
    ...[own.odds, own.first, own.found, own.cut, own.faded, own.faint].map(odds),
    ...[reading.chance, likeliest.chance].map(chance),
    reading === likeliest ? 1 : 0,
    unlike(pitch, pitchOf(box, likeliest.shape)),
    ...colourFeatures(own, [...blocks, ...others.map((other) => other.colour)]),
    ...[all.indexOf(own), others.length].map((count) => count / OTHERS),
    ...(rival
      ? [1, odds(rival.odds), odds(rival.found), chance(rival.shapes[0].chance), ratio(areaOf(rival.box), areaOf(box))]
      : [0, 0, 0, 0, 0]),
    ...shapeFeatures(scene, box, reading.shape),
    ...placeFeatures(scene, box),
    ...hintFeatures(scene, box, pitch),
    ...range(0, OTHERS).flatMap((rank) => {
      const other = others[rank];
      return other ? otherFeatures(scene, own, pitch, other) : range(0, PER_OTHER).fill(0);
    }),
  ];
}
