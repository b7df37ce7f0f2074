import { BLACK, brightnessOf, type Colour, distance, medianColour, shifted } from "../colour.ts";
import { best, median, quantile, range } from "../numbers.ts";
import { MIDDLE, type Patch, RIM, SIDE, spotOf } from "./patch.ts";

/** How one cell differs from an empty one. */
export interface Contrast {
  readonly patch: Patch;
  /** The colour that it would have if it were empty. */
  readonly ground: Colour;
  /** At each spot, the distance from the empty cell's colour. */
  readonly steps: readonly number[];
  /** At each spot, the light and shade that an empty cell lacks. */
  readonly relief: readonly number[];
  /** The step that most of the middle, and most of the rim, reach. */
  readonly middle: number;
  readonly rim: number;
}

const SPOTS = range(0, SIDE * SIDE);
/** Enough cells for a median to shed what lies over a few of them. */
const MODELS = 15;

const spread = <Item>(items: readonly Item[]): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / MODELS) === 0);

export const stepOver = (steps: readonly number[], region: readonly number[], share: number): number =>
  quantile(
    region.map((spot) => steps[spot] ?? 0),
    share,
  );

/** Compares every cell with the typical empty one, in the shade that empty cells have near it. */
export function contrastsOf(patches: readonly Patch[], empties: readonly Patch[]): Contrast[] {
  const models = spread(empties);
  const pattern = SPOTS.map((spot) =>
    medianColour(models.map((model) => shifted(BLACK, model.colour, spotOf(model, spot)))),
  );
  return patches.map((patch) => {
    const apart = ({ cell, colour }: Patch) =>
      distance(colour, patch.colour) + 2 * Math.hypot(cell.row - patch.cell.row, cell.col - patch.cell.col);
    const ground = best(empties, (empty) => -apart(empty))?.colour ?? BLACK;
    const level = brightnessOf(patch.colour);
    const steps = pattern.map((offset, spot) => distance(spotOf(patch, spot), shifted(ground, BLACK, offset)));
    const relief = pattern.map((offset, spot) => brightnessOf(spotOf(patch, spot)) - level - brightnessOf(offset));
    return { patch, ground, steps, relief, middle: stepOver(steps, MIDDLE, 0.25), rim: stepOver(steps, RIM, 0.25) };
  });
}

/** Light and shade weaker than this may be noise. */
const FLAT = 9;

/**
 * Measures how much of the blocks' light and shade a cell has: about 1 for a block of any colour, and 0 for an empty
 * cell of any tint. Null if the blocks are flat.
 */
export function reliefGauge(blocks: readonly Contrast[]): ((cell: Contrast) => number) | null {
  const models = spread(blocks);
  const marked = [...MIDDLE, ...RIM]
    .map((spot) => ({ spot, usual: median(models.map(({ relief }) => relief[spot] ?? 0)) }))
    .filter(({ usual }) => Math.abs(usual) > FLAT);
  if (marked.length < 8) return null;
  return ({ relief }) => median(marked.map(({ spot, usual }) => (relief[spot] ?? 0) / usual));
}
