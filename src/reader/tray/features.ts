// What the tray's two networks are told. Retrain them after any change here or in what these are measured from.
import { placesFor } from "../../blast/board.ts";
import { groupOf } from "../../blast/pieces.ts";
import { best, clamp, median, quantile } from "../../grid/numbers.ts";
import { cellsOf, heightOf, widthOf } from "../../grid/shape.ts";
import { chromaOf, distance } from "../colour.ts";
import { areaOf, gapBetween, isWithin, lengthOf, middleX, mismatch, offLine, overlaps } from "./box.ts";
import { type Candidate, isDot, standingOf } from "./candidates.ts";
import { opacityAmong } from "./fading.ts";
import { hiddenBlockShares, markedShare } from "./partly-hidden.ts";
import { depthOf, likeness } from "./patch.ts";
import type { TrayScene } from "./scene.ts";

/** A candidate with the log odds, by its own looks, that it is a whole piece of its shape. */
export interface Scored extends Candidate {
  readonly odds: number;
}

/** Inputs are of the order of 1, and none goes beyond this, so that an unheard-of look cannot swamp the rest. */
const WIDEST_INPUT = 3;
const inputsOf = (values: readonly (number | boolean)[]): number[] =>
  values.map((value) => clamp(Number(value), -WIDEST_INPUT, WIDEST_INPUT));

/** Colour levels on a log scale, with 0 at a modest 30. */
const levels = (value: number): number => Math.log((value + 2) / 32);
/** A share from 0 to 1, stretched near 0 where small differences matter. */
const small = (share: number): number => 2 * Math.sqrt(Math.max(0, share));
const ratio = (a: number, b: number): number => Math.log((a + 1) / (b + 1));
/** Log odds, at the scale of the other inputs. */
const odds = (value: number): number => value / 4;

/** The most of the board's blocks whose shading is compared. */
const SHADINGS = 8;

/** How a candidate compares with the blocks on the board, and with the scale that the tray had before. */
function gameFeatures({ blocks, cell, lastPitch }: TrayScene, piece: Candidate) {
  const { colour, ground, relief, contrast, pitch } = piece;
  const isKnown = blocks.length > 0;
  const some = blocks.filter((_, index) => index % Math.ceil(blocks.length / SHADINGS) === 0);
  const nearest = Math.min(...blocks.map((block) => distance(block.colour, colour)));
  return [
    isKnown,
    isKnown && small(nearest / contrast),
    Math.max(0, ...some.map((block) => likeness(block.relief, relief, contrast))),
    isKnown &&
      ratio(
        contrast,
        quantile(
          blocks.map((block) => distance(block.colour, ground)),
          0.4,
        ),
      ),
    isKnown && ratio(depthOf(relief), median(some.map((block) => depthOf(block.relief)))),
    2 * Math.log((2 * pitch) / cell),
    lastPitch !== null,
    lastPitch !== null && small(mismatch(pitch, lastPitch)),
  ];
}

/** For the first network: a candidate's own looks, wherever it lies. */
export function pieceFeatures(scene: TrayScene, piece: Candidate): number[] {
  const { shape, pitch, contrast, edge, larger, source } = piece;
  const [count, rows, cols] = [cellsOf(shape).length, heightOf(shape), widthOf(shape)];
  return inputsOf([
    ...[count === 1, count === 2, count / 4, count === rows * cols, rows === cols, Math.min(rows, cols) === 1],
    ...[count > 1 && count === rows && count === cols, Math.max(rows, cols) / 3, groupOf(shape) === undefined],
    ...[source === "probe", source === "stretched", source === "sheared", larger !== null],
    larger !== null && groupOf(larger.shape) !== undefined,
    ...[Math.log(pitch / 14), 5 * (1 - piece.side / pitch), 2 * piece.outline - 1, small(1 - piece.solid)],
    ...[contrast, edge, piece.pattern, piece.seamEnds, piece.seamEdge, depthOf(piece.relief)].map(levels),
    ...[levels(chromaOf(piece.colour)), levels(chromaOf(piece.ground)), ratio(edge, contrast), piece.leastOpacity],
    ...[piece.clutter, piece.farClutter, piece.spill, piece.emptyContrast, piece.colourSpread, piece.crossed].map(
      small,
    ),
    ...[1 - piece.alike, 1 - piece.mostlyAlike, 1 - piece.shadingMatch].map(small),
    ...[piece.seams / 2, piece.repeats, piece.corners, small(distance(piece.centre, piece.colour) / contrast)],
    ...[5 * piece.gap, 8 * (piece.oblong - 1), 12 * piece.miscount],
    ...gameFeatures(scene, piece),
  ]);
}

/** Log odds beyond this are a perfect piece, which a logo or a preview can be too. */
const PERFECT = 4;
/** In log odds for each of their cells: what two pieces of one tray lose by being out of line, and of unlike scale. */
const MATE_COST = { offLine: 3, scale: 4 };

const rankOf = (scene: TrayScene, piece: Scored): number => Math.min(piece.odds, PERFECT) + standingOf(scene, piece);

/** How another candidate compares with a piece. All zeros if there is none. */
function pairFeatures({ cell, board }: TrayScene, piece: Scored, found: Scored | undefined) {
  const other = found ?? piece;
  const [a, b] = [piece.box, other.box];
  const pitch = Math.min(piece.pitch, other.pitch);
  return [
    ...[true, odds(other.odds), odds(other.place - piece.place), isDot(other), other.repeats],
    ...[small(offLine(a, b) / cell), Math.log(Math.max(0.05, gapBetween(a, b) / pitch)) / 2],
    ...[3 * Math.log(other.pitch / piece.pitch), small(mismatch(piece.side, other.side))],
    ...[
      small(mismatch(lengthOf(a), lengthOf(b))),
      small(Math.abs(middleX(a) + middleX(b) - 2 * middleX(board)) / board.width),
    ],
    ...[small(1 - likeness(piece.relief, other.relief, 0)), ratio(other.strength, piece.strength)],
    ...[ratio(depthOf(other.relief), depthOf(piece.relief)), levels(distance(piece.ground, other.ground)) / 2],
  ].map((value) => found !== undefined && value);
}

/** How the best other reading of the same place compares with a piece. All zeros if there is none. */
const rivalFeatures = (piece: Scored, rival: Scored | undefined) =>
  rival
    ? [
        true,
        odds(rival.odds),
        odds(rival.odds - piece.odds),
        ratio(rival.contrast, piece.contrast),
        3 * ratio(rival.pitch, piece.pitch),
      ]
    : [0, 0, 0, 0, 0];

/** Below these log odds, what lies beside a candidate is not worth the time that it takes to measure. */
const WORTH_A_LOOK = -3;

/** A reading with less than this share of another's area is a part of it. */
const PART_AREA = 0.85;

/**
 * For the second network: a candidate among the others. Its mates are the two that would best share a tray with it,
 * its competitor is the best of the rest, and its rivals are other readings of the same place.
 */
export function trayFeatures(scene: TrayScene, piece: Scored, all: readonly Scored[]): number[] {
  const apartFrom = (...taken: (Scored | undefined)[]) =>
    all.filter(({ box }) => !taken.some((one) => one && overlaps(one.box, box)));
  const suits = (other: Scored) =>
    rankOf(scene, other) +
    odds(other.odds) -
    (MATE_COST.offLine * offLine(piece.box, other.box)) / scene.cell -
    MATE_COST.scale * mismatch(piece.pitch, other.pitch);
  const first = best(apartFrom(piece), suits);
  const second = best(apartFrom(piece, first), suits);
  const competitor = best(apartFrom(piece, first, second), (other) => rankOf(scene, other));
  const rivals = all.filter((other) => other !== piece && overlaps(other.box, piece.box));
  const isPart = (part: Scored, whole: Scored) => areaOf(part.box) < PART_AREA * areaOf(whole.box);
  const kinds = [
    rivals.filter((other) => isPart(piece, other)),
    rivals.filter((other) => isPart(other, piece)),
    rivals.filter((other) => !isPart(piece, other) && !isPart(other, piece)),
  ];
  const mates = [first, second].flatMap((mate) => (mate && mate.odds > 0 ? mate : []));
  const opacity = opacityAmong(piece, [...mates, ...scene.blocks]);
  const { lastTray, dimMeans } = scene;
  return inputsOf([
    ...[odds(piece.odds), odds(piece.place), lastTray !== null && small(offLine(piece.box, lastTray) / scene.cell)],
    ...[lastTray !== null, scene.trayKnown, scene.drawn, scene.freshDeal, dimMeans === "used", dimMeans === "live"],
    ...[placesFor(scene.filled, piece.shape).length === 0, opacity !== null, opacity !== null && 6 * (opacity - 0.3)],
    ...(piece.odds > WORTH_A_LOOK ? hiddenBlockShares(scene, piece, mates) : [0, 0]).map((share) => 2 * share),
    ...[2 * markedShare(scene, piece), !isWithin(piece.box, scene.frame)],
    ...[first, second, competitor].flatMap((other) => pairFeatures(scene, piece, other)),
    ...kinds.flatMap((kind) =>
      rivalFeatures(
        piece,
        best(kind, (other) => other.odds),
      ),
    ),
    ...pieceFeatures(scene, piece),
  ]);
}
