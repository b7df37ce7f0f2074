import { TRAY_SLOTS } from "../../blast/position.ts";
import { sum } from "../../grid/numbers.ts";
import { type ImageRect, overlapArea } from "../../grid/rect.ts";
import { cellsOf, keyOf, type Shape } from "../../grid/shape.ts";
import type { Picture } from "../picture.ts";
import type { TrayReading } from "../reading.ts";
import { overlaps } from "./box.ts";
import { isDot, isWhereTraysAre } from "./candidates.ts";
import { type Judged, judge } from "./judge.ts";
import { lookalikesOf } from "./lookalikes.ts";
import { inReadingOrder } from "./order.ts";
import { depthOf, LEAST_DEPTH } from "./patch.ts";
import { type Known, scenesOf, type TrayScene } from "./scene.ts";
import { type Search, search } from "./search.ts";
import { type FoundTray, mayBeIncomplete, troubleWith } from "./troubles.ts";
import { toImage } from "./view.ts";

/** The chance of being right that the pieces need together, and each free slot, before the tray is given as sure. */
const SURE = 0.8;
/** The chance of being used from which a faded piece is left out without asking. */
const SURELY_USED = 0.9;
const EVEN = 0.5;
/** A reading that is less likely than this is no help to the player, and only keeps the tray from being sure. */
const WORTH_SHOWING = 0.15;
const MOST_ALTERNATIVES = 4;

const worthOf = ({ tray }: FoundTray): number => sum(tray.map(({ exact }) => exact));
const placesIn = ({ scene, tray }: FoundTray): ImageRect[] => tray.map(({ box }) => toImage(scene.view, box));
const isAmong = (rect: ImageRect, others: readonly ImageRect[]): boolean =>
  others.some((other) => overlapArea(rect, other) > 0);

/** Finds the tray around a board that has been read, and reads its pieces. */
export function readTray(picture: Picture, known: Known): TrayReading {
  const [first, ...wider] = scenesOf(picture, known);
  let found = trayIn(search(first()));
  for (const scene of wider) {
    if (found.tray.some((piece) => piece.inTray > SURE && piece.exact > EVEN && isWhereTraysAre(found.scene, piece)))
      break;
    const other = trayIn(search(scene()));
    // The first search can read the same tray better, as it knows where the game's frame ends.
    const isSameTray = other.tray.length > 0 && placesIn(other).every((rect) => isAmong(rect, placesIn(found)));
    if (!isSameTray || worthOf(other) >= worthOf(found)) found = other;
  }
  return readingOf(found);
}

/** A piece that may be used or not stays in the tray, so that the player is asked and the answer can be learned. */
export function trayIn(searched: Search): FoundTray {
  const judged = judge(searched);
  const shown: Judged[] = [];
  const isApart = ({ box }: Judged, from: readonly Judged[]) => !from.some((piece) => overlaps(piece.box, box));
  for (const piece of judged)
    if (piece.inTray > EVEN && piece.exact > WORTH_SHOWING && shown.length < TRAY_SLOTS && isApart(piece, shown))
      shown.push(piece);
  const told = shown.map((piece) => ({ ...piece, used: usedChance(searched.scene, piece, shown) }));
  const [used, tray] = [
    told.filter((piece) => piece.used > SURELY_USED),
    told.filter((piece) => piece.used <= SURELY_USED),
  ];
  return {
    ...searched,
    judged,
    tray: inReadingOrder(tray),
    used,
    leftOut: judged.filter((piece) => isApart(piece, shown)),
  };
}

/** What is known of the game counts for more than how faded a piece looks. */
function usedChance({ freshDeal, dimMeans }: TrayScene, piece: Judged, shown: readonly Judged[]): number {
  const isWholeDeal = freshDeal && shown.length === TRAY_SLOTS && shown.some(({ used }) => used < EVEN);
  if (isWholeDeal || dimMeans === "live") return 0;
  return dimMeans === "used" && piece.dim > EVEN ? 1 : piece.used;
}

export function readingOf(found: FoundTray): TrayReading {
  const { scene, tray, judged, leftOut } = found;
  const pieces = tray.map((piece) => ({
    shape: piece.shape,
    rect: toImage(scene.view, piece.box),
    confidence: Math.min(piece.exact * (1 - piece.used), isUncountable(found, piece) ? EVEN : 1),
    alternatives: alternativesTo(piece, judged),
    dim: piece.dim > EVEN,
  }));
  const doubtfulPieces = pieces.flatMap(({ confidence }, index) => (confidence < SURE ? index : []));
  const trouble = troubleWith(found);
  const mayBeOthers = leftOut.some(
    ({ inTray, used }) => inTray * (1 - used) > (tray.length < TRAY_SLOTS ? 1 - SURE : EVEN),
  );
  const allRight = pieces.reduce((chance, { confidence }) => chance * confidence, 1);
  const sure = !trouble && allRight >= SURE && !mayBeOthers && !mayBeIncomplete(found);
  return { pieces, doubtfulPieces, trouble, sure };
}

/** A flat square with no seams, alone in a tray of unknown scale, is the same pixels at any number of cells. */
const isUncountable = ({ scene, tray }: FoundTray, piece: Judged): boolean =>
  tray.length === 1 &&
  scene.lastPitch === null &&
  depthOf(piece.relief) < LEAST_DEPTH &&
  (isDot(piece) ? piece.pitch > scene.cell : piece.repeats < EVEN) &&
  cellsOf(piece.shape).length === piece.shape.length ** 2;

function alternativesTo(piece: Judged, judged: readonly Judged[]): Shape[] {
  const rivals = judged.filter((other) => overlaps(other.box, piece.box)).map(({ shape }) => shape);
  const byKey = new Map([...rivals, ...lookalikesOf(piece.shape)].map((shape) => [keyOf(shape), shape]));
  byKey.delete(keyOf(piece.shape));
  return [...byKey.values()].slice(0, MOST_ALTERNATIVES);
}
