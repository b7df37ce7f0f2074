// Solvable puzzles for the benchmark. They are cut another way than the game's levels, by growing all pieces at once.
import { type Cell, orientations, shapeOf } from "../../../src/grid/shape.ts";
import {
  NO_RULES,
  neighbours,
  openBoard,
  openCells,
  type Puzzle,
  plainPiece,
  WALL,
  withMarks,
} from "../../../src/packing/puzzle.ts";
import { pick, type Random, shuffled } from "../../../src/random/random.ts";

const LEAST_SIZE = 3;

export interface Family {
  readonly side: number;
  readonly pieces: number;
  readonly rotate: boolean;
  readonly walls: number;
}

/** Regions that start at random cells and then spread in random turns, until none can grow. */
function spread(open: readonly Cell[], count: number, random: Random): Cell[][] {
  const regions: Cell[][] = [];
  const taken = new Set<number>();
  const nameOf = ({ row, col }: Cell) => row * 1000 + col;
  const openNames = new Set(open.map(nameOf));
  const isLeft = (cell: Cell) => openNames.has(nameOf(cell)) && !taken.has(nameOf(cell));
  function grow(region: Cell[], choices = region.flatMap(neighbours).filter(isLeft)): boolean {
    if (choices.length === 0) return false;
    const cell = pick(random, choices);
    taken.add(nameOf(cell));
    region.push(cell);
    return true;
  }
  for (const start of shuffled(random, open)) {
    const region: Cell[] = [];
    if (regions.length === count || !grow(region, [start].filter(isLeft))) continue;
    while (region.length < LEAST_SIZE && grow(region));
    if (region.length === LEAST_SIZE) regions.push(region);
    else for (const cell of region) taken.delete(nameOf(cell));
  }
  for (let growing = regions; growing.length > 0; ) {
    const region = pick(random, growing);
    if (!grow(region)) growing = growing.filter((other) => other !== region);
  }
  return regions;
}

export function grownPuzzle({ side, pieces, rotate, walls }: Family, random: Random): Puzzle {
  const rules = { ...NO_RULES, rotate };
  const empty = openBoard(side, side);
  for (;;) {
    const board = withMarks(empty, shuffled(random, openCells(empty)).slice(0, walls), WALL);
    const open = openCells(board);
    const regions = spread(open, pieces, random);
    if (regions.flat().length < open.length || regions.length < pieces) continue;
    const shapes = regions.map((region) => pick(random, orientations(shapeOf(region), rules)));
    return { board, pieces: shapes.map(plainPiece), rules };
  }
}
