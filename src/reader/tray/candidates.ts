// All that may be a piece in a scene, as the finder and the piece network see it.
import { range, sum } from "../../grid/numbers.ts";
import { grown, type ImageRect } from "../../grid/rect.ts";
import { cellsOf, heightOf, type Shape, widthOf } from "../../grid/shape.ts";
import { type Colour, colourAt, medianColour } from "../colour.ts";
import type { Network } from "../network.ts";
import { sameness } from "./box.ts";
import type { Proposal } from "./finder.ts";
import { ANSWER, lookAt, type ShapeChance, shapesIn } from "./piece.ts";
import type { TrayScene } from "./scene.ts";

export interface Candidate extends Proposal {
  /** The piece network's log odds. `first` is what `odds` was before the box was corrected. */
  readonly first: number;
  readonly odds: number;
  readonly cut: number;
  readonly faded: number;
  readonly faint: number;
  /** Likeliest first, and at least one. */
  readonly shapes: readonly [ShapeChance, ...ShapeChance[]];
  readonly colour: Colour;
  /** The colour around it. */
  readonly ground: Colour;
}

/** Log odds of being a piece below which a box is dropped. */
const LEAST_ODDS = -4.5;
/** Boxes with this `sameness` hold the same thing. */
const SAME = 0.7;
const MOST_SHAPES = 3;

/** The side of a cell. Lines may be moved apart, but never closer. */
export const pitchOf = ({ width, height }: ImageRect, shape: Shape): number =>
  Math.min(width / widthOf(shape), height / heightOf(shape));

/** In its cells: how far from a block's middle its colour is sampled, and from its box the ground's. */
const SAMPLED = { block: 0.15, ground: 0.25 };

function coloursOf({ picture }: TrayScene, box: ImageRect, shape: Shape): Pick<Candidate, "colour" | "ground"> {
  const pitch = pitchOf(box, shape);
  const at = ({ x, y, width, height }: ImageRect, across: number, down: number, reach: number) =>
    colourAt(picture, x + across * width, y + down * height, reach);
  const colour = medianColour(
    cellsOf(shape).map(({ row, col }) =>
      at(box, (col + 0.5) / widthOf(shape), (row + 0.5) / heightOf(shape), SAMPLED.block * pitch),
    ),
  );
  const ring = range(0, 9).filter((spot) => spot !== 4);
  const ground = medianColour(
    ring.map((spot) => at(grown(box, SAMPLED.ground * pitch), (spot % 3) / 2, Math.floor(spot / 3) / 2, 0)),
  );
  return { colour, ground };
}

const isSquare = ({ shape }: ShapeChance): boolean =>
  cellsOf(shape).length === Math.max(heightOf(shape), widthOf(shape)) ** 2;

/** Squares differ only in their seams, which a game may leave out or imitate. So a known pitch settles which one it is. */
function atKnownPitch(pitch: number, box: ImageRect, shapes: ShapeChance[]): ShapeChance[] {
  const squares = shapes.filter(isSquare);
  const fitting = squares.find(({ shape }) => Math.round(box.width / pitch) === widthOf(shape));
  if (!fitting) return shapes;
  const merged = { shape: fitting.shape, chance: sum(squares.map(({ chance }) => chance)) };
  return [merged, ...shapes.filter((other) => !isSquare(other))].sort((a, b) => b.chance - a.chance);
}

interface Sighting extends Omit<Candidate, "shapes" | "colour" | "ground"> {
  readonly shapes: ShapeChance[];
}

/** A pitch that is this many times the known one, or as much less, is another. */
const OTHER_PITCH = 1.25;

/** The site's pitch, or 0 if the likeliest piece that is no square has another, as while a deal grows into its slots. */
function knownPitchOf({ cell, hints: { look } }: TrayScene, sightings: readonly Sighting[]): number {
  const known = (look?.trayScale ?? 0) * cell;
  const [pitch = known] = sightings.flatMap(({ box, odds, shapes: [likeliest] }) =>
    odds > 0 && likeliest && !isSquare(likeliest) ? pitchOf(box, likeliest.shape) : [],
  );
  return Math.max(pitch / known, known / pitch) < OTHER_PITCH ? known : 0;
}

/** Each proposed box is corrected by a first look, and read by a second. Those likeliest to be pieces come first. */
function sightingsIn(scene: TrayScene, proposals: readonly Proposal[], reader: Network): Sighting[] {
  const sightings: Sighting[] = [];
  for (const { box: proposed, found } of proposals) {
    const rough = lookAt(scene, proposed, reader, false);
    const first = rough.answers[ANSWER.piece] ?? 0;
    if (first < LEAST_ODDS) continue;
    // A box that was far off showed only part of its piece, so its correction is corrected in turn.
    const corrected = sameness(proposed, rough.box) > SAME ? rough.box : lookAt(scene, rough.box, reader, false).box;
    if (sightings.some(({ box }) => sameness(box, corrected) > SAME)) continue;
    const { answers, box } = lookAt(scene, corrected, reader, true);
    const [odds = 0, cut = 0, faded = 0, faint = 0] = answers;
    const shapes = shapesIn(answers);
    if (shapes.length > 0 && odds > LEAST_ODDS) sightings.push({ box, found, first, odds, cut, faded, faint, shapes });
  }
  return sightings.sort((a, b) => b.odds - a.odds);
}

/** Those likeliest to be pieces come first. */
export function candidatesIn(scene: TrayScene, proposals: readonly Proposal[], reader: Network): Candidate[] {
  const sightings = sightingsIn(scene, proposals, reader);
  const pitch = knownPitchOf(scene, sightings);
  return sightings.flatMap((seen): Candidate | [] => {
    const [likeliest, ...others] = atKnownPitch(pitch, seen.box, seen.shapes).slice(0, MOST_SHAPES);
    return likeliest ? { ...seen, shapes: [likeliest, ...others], ...coloursOf(scene, seen.box, likeliest.shape) } : [];
  });
}
