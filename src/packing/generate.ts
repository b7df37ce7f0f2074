import { type Cell, keyOf, orientations, shapeOf } from "../grid/shape.ts";
import { pick, type Random, seededV1, shuffled } from "../random/random.ts";
import { type Game, startGame } from "./game.ts";
import { partition } from "./partition.ts";
import { COLOURS, markOf, openBoard, type Placement, type Rules, withMarks } from "./puzzle.ts";

export const LEVEL_SIZES = [6, 8, 10, 12, 15] as const;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export const MOST_SEED = 999_999_999;

/** The same recipe always gives the same level. */
export interface Recipe {
  readonly size: (typeof LEVEL_SIZES)[number];
  readonly difficulty: (typeof DIFFICULTIES)[number];
  readonly rules: Rules;
  readonly seed: number;
}

/** Coloured cells and locks tell the player where pieces go, so easy levels have more of them. */
const LEVELS = {
  easy: { piecesPerRow: 0.75, colouredCells: 3, lockedShare: 0.5 },
  medium: { piecesPerRow: 1.05, colouredCells: 2, lockedShare: 0.35 },
  hard: { piecesPerRow: 1.4, colouredCells: 1, lockedShare: 0.2 },
};
const CANDIDATES = 8;

/** The share of regions that are no rectangle and have no twin, less those that are slivers or giants. */
function varietyOf(regions: readonly Cell[][], meanSize: number): number {
  const outlines = regions
    .map(shapeOf)
    .filter((shape) => keyOf(shape).includes("."))
    .map((shape) => orientations(shape, { rotate: true, mirror: true }).map(keyOf).sort()[0]);
  const odd = regions.filter(({ length }) => length < 3 || length > 1.6 * meanSize).length;
  const offCount = Math.abs(regions.length - regions.flat().length / meanSize) / 2;
  return (new Set(outlines).size - odd - offCount) / regions.length;
}

function cutBoard({ size, difficulty, rules }: Recipe, random: Random): Cell[][] {
  const meanSize = size / LEVELS[difficulty].piecesPerRow;
  const cuts = Array.from({ length: CANDIDATES }, () => {
    const regions = partition(openBoard(size, size), { meanSize, reach: rules.reach }, random);
    return { regions, variety: varietyOf(regions, meanSize) };
  });
  return cuts.reduce((best, cut) => (cut.variety > best.variety ? cut : best)).regions;
}

/** A level that is solvable by construction: its solution is the partition that the pieces were cut from. */
export function generate(recipe: Recipe): Game {
  const { size, rules } = recipe;
  const { colouredCells, lockedShare } = LEVELS[recipe.difficulty];
  const random = seededV1(recipe.seed);
  const regions = cutBoard(recipe, random);
  const tray = shuffled(random, regions);
  const locks = shuffled(random, regions).slice(0, rules.direction ? Math.ceil(lockedShare * regions.length) : 0);
  const dyes = shuffled(random, regions);

  let board = openBoard(size, size);
  const pieces = tray.map((region) => {
    const colour = rules.colours ? (COLOURS[dyes.indexOf(region) % COLOURS.length] ?? null) : null;
    if (colour) board = withMarks(board, shuffled(random, region).slice(0, colouredCells), markOf(colour));
    const locked = locks.includes(region);
    return { shape: locked ? shapeOf(region) : pick(random, orientations(shapeOf(region), rules)), colour, locked };
  });
  const solution = regions.map(
    (region): Placement => ({
      piece: tray.indexOf(region),
      shape: shapeOf(region),
      row: Math.min(...region.map(({ row }) => row)),
      col: Math.min(...region.map(({ col }) => col)),
    }),
  );
  return startGame({ board, pieces, rules }, solution);
}
