import { TRAY_SLOTS } from "../../blast/position.ts";
import { keyOf, type Shape, sameRows } from "../../grid/shape.ts";
import type { Picture } from "../picture.ts";
import type { TrayPiece, TrayReading } from "../reading.ts";
import { type Candidate, overlaps } from "./candidates.ts";
import { isClear } from "./clear.ts";
import { presenceOf } from "./dimness.ts";
import { lookalikesOf } from "./lookalikes.ts";
import { inReadingOrder } from "./order.ts";
import { hasPartlyHiddenCell } from "./partly-hidden.ts";
import type { Known } from "./scene.ts";
import { findTray } from "./search.ts";
import { mayMissPiece } from "./slots.ts";
import { mayBeHeld, troubleWith } from "./troubles.ts";
import { toImage } from "./view.ts";

/** The lead in log-odds that a reading needs over every other before it is given as sure. */
const SURE_LEAD = 2;
const MOST_ALTERNATIVES = 4;

/** Finds the tray around a board that has been read, and reads its pieces. */
export function readTray(picture: Picture, known: Known): TrayReading {
  const found = findTray(picture, known);
  const { scene, tray, arrangements } = found;
  const seen = inReadingOrder(tray).map((piece) => ({ piece, ...presenceOf(scene, piece, tray) }));
  const live = seen.filter((one) => one.live);
  const leadOver = (differs: (other: readonly Candidate[]) => boolean) =>
    (arrangements[0]?.score ?? 0) - (arrangements.find(({ pieces }) => differs(pieces))?.score ?? -Infinity);
  const pieces = live.map(({ piece, dim, certain }): TrayPiece => {
    const lead = leadOver((others) => !others.some((other) => agree(piece, other)));
    return {
      shape: piece.shape,
      rect: toImage(scene.view, piece.box),
      confidence: Math.min(
        certain && isClear(scene, piece) && !hasPartlyHiddenCell(scene, piece, tray) ? 1 : 0.6,
        chanceOf(lead),
      ),
      alternatives: alternativesTo(piece, found.candidates),
      dim,
    };
  });
  const doubtfulPieces = pieces.flatMap(({ confidence }, index) => (confidence < chanceOf(SURE_LEAD) ? [index] : []));
  const trouble = troubleWith(
    found,
    live.map(({ piece }) => piece),
  );
  const isExtra = (other: Candidate) =>
    !tray.some(({ box }) => overlaps(box, other.box)) && presenceOf(scene, other, [...tray, other]).live;
  const isWhole = () =>
    (!scene.freshDeal || live.length === TRAY_SLOTS) &&
    leadOver((others) => others.some(isExtra)) >= SURE_LEAD &&
    !mayMissPiece(found) &&
    !mayBeHeld(found);
  const sure = !trouble && doubtfulPieces.length === 0 && seen.every(({ certain }) => certain) && isWhole();
  return { pieces, doubtfulPieces, trouble, sure };
}

const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
const agree = (a: Candidate, b: Candidate): boolean => overlaps(a.box, b.box) && sameRows(a.shape, b.shape);

function alternativesTo(piece: Candidate, candidates: readonly Candidate[]): Shape[] {
  const rivals = candidates.filter((other) => overlaps(other.box, piece.box)).map(({ shape }) => shape);
  const byKey = new Map([...rivals, ...lookalikesOf(piece.shape)].map((shape) => [keyOf(shape), shape]));
  byKey.delete(keyOf(piece.shape));
  return [...byKey.values()].slice(0, MOST_ALTERNATIVES);
}
