import { cellsOf, sameRows } from "../../../src/grid/shape.ts";
import type { Network } from "../../../src/reader/network.ts";
import { shareIn } from "../../../src/reader/tray/box.ts";
import type { Candidate } from "../../../src/reader/tray/candidates.ts";
import { pieceFeatures, trayFeatures } from "../../../src/reader/tray/features.ts";
import { shortlistOf } from "../../../src/reader/tray/judge.ts";
import { scenesOf } from "../../../src/reader/tray/scene.ts";
import { type Search, search } from "../../../src/reader/tray/search.ts";
import { type Box, toBox } from "../../../src/reader/tray/view.ts";
import type { Lesson } from "../fit.ts";
import type { TrayExample, TruePiece } from "./examples.ts";

/** One search of a drawn picture, and the pieces that were drawn. */
export interface Searched {
  readonly search: Search;
  readonly pieces: readonly (TruePiece & { readonly box: Box })[];
}

/** With this share of it inside a box, a piece lies there. */
const INSIDE = 0.8;
/** A candidate with this share of it on a piece, or of the piece on it, is some reading of that piece. */
const ON_PIECE = 0.6;

/** A dot shows no pitch, so its box may hold as little as this share of its cell. */
const LEAST_OF_DOT = 0.35;

export const readsRightly = (
  found: Pick<Candidate, "shape" | "box">,
  { cut, shape, box }: Searched["pieces"][number],
): boolean =>
  !cut &&
  sameRows(shape, found.shape) &&
  shareIn(found.box, box) > ON_PIECE &&
  shareIn(box, found.box) > (cellsOf(shape).length === 1 ? LEAST_OF_DOT : ON_PIECE);

/** Searches ever more widely, as the reader does, until the whole tray is in view. */
export function searchesOf({ picture, known, pieces }: TrayExample): Searched[] {
  const searches: Searched[] = [];
  for (const makeScene of scenesOf(picture, known)) {
    const scene = makeScene();
    const placed = pieces.map((piece) => ({ ...piece, box: toBox(scene.view, piece.rect) }));
    searches.push({ search: search(scene), pieces: placed });
    if (placed.every(({ box }) => shareIn(box, { x: 0, y: 0, ...scene.view }) > INSIDE)) break;
  }
  return searches;
}

export const pieceLessonsIn = ({ search: { scene, candidates }, pieces }: Searched): Lesson[] =>
  candidates.map((candidate) => ({
    features: Float32Array.from(pieceFeatures(scene, candidate)),
    answers: [pieces.some((piece) => readsRightly(candidate, piece))],
  }));

export function trayLessonsIn({ search: searched, pieces }: Searched, pieceNetwork: Network): Lesson[] {
  const shortlist = shortlistOf(searched, pieceNetwork);
  return shortlist.map((candidate) => {
    const here = pieces.filter(
      ({ box }) => Math.max(shareIn(box, candidate.box), shareIn(candidate.box, box)) > ON_PIECE,
    );
    const [only] = here.length === 1 ? here : [];
    return {
      features: Float32Array.from(trayFeatures(searched.scene, candidate, shortlist)),
      answers: [
        here.length > 0,
        here.some((piece) => readsRightly(candidate, piece)),
        only ? only.look !== "plain" : null,
        only ? only.look === "used" : null,
      ],
    };
  });
}
