import { type Cell, sameCell } from "../grid/shape.ts";
import { pick, type Random, shuffled } from "../random/random.ts";
import { type Board, neighbours, openCells } from "./puzzle.ts";
import { assemblyOrder, floorOf } from "./reach.ts";

const LEAST_SIZE = 3;
/** Sizes vary by this share of the mean, either way. */
const SIZE_SPREAD = 0.3;

export interface Cut {
  readonly meanSize: number;
  /** Whether the regions must be able to slide in. The board may then have no walls. */
  readonly reach: boolean;
}

/**
 * Cuts the open cells into connected regions by carving them out one by one, tightest corner first.
 * Under `reach` a region only grows while it can slide out, so the reverse order puts the board together.
 */
export function partition(board: Board, { meanSize, reach }: Cut, random: Random): Cell[][] {
  const solid = board.map((text) => [...text].map(() => false));
  const floor = floorOf(board);
  const isSolid = ({ row, col }: Cell) => solid[row]?.[col] === true;
  function setSolid(cells: readonly Cell[], value: boolean) {
    for (const { row, col } of cells) solid[row]?.splice(col, 1, value);
    floor.mark(cells, value);
  }

  /** Adds a cell to the region, unless it could then not slide out. */
  function carve(region: Cell[], cell: Cell): boolean {
    setSolid([cell], false);
    const isFree = !reach || floor.slidesOut([...region, cell]);
    if (isFree) region.push(cell);
    else setSolid([cell], true);
    return isFree;
  }

  const all = openCells(board);
  const sides = (cell: Cell) => neighbours(cell).filter(isSolid).length;
  const regions: Cell[][] = [];
  setSolid(all, true);
  for (let left = all; left.length > 0; left = left.filter(isSolid)) {
    const tightest = Math.min(...left.map(sides));
    const start = pick(
      random,
      left.filter((cell) => sides(cell) === tightest),
    );
    const size = Math.round(meanSize * (1 + SIZE_SPREAD * (2 * random() - 1)));
    const region: Cell[] = [];
    setSolid([start], false);
    region.push(start);
    // A cell counts once for each side that it touches, which keeps regions from growing spindly.
    const grow = () => shuffled(random, region.flatMap(neighbours).filter(isSolid)).some((cell) => carve(region, cell));
    while (region.length < size && grow());
    regions.unshift(region);
  }
  return mergeSlivers(board, regions, reach);
}

/** Joins each region that is too small to its smallest neighbour that keeps the board fit to assemble. */
function mergeSlivers(board: Board, carved: Cell[][], reach: boolean): Cell[][] {
  const floor = floorOf(board);
  let regions = carved;
  for (const sliver of carved.filter((region) => region.length < LEAST_SIZE)) {
    if (!regions.includes(sliver)) continue;
    const rim = sliver.flatMap(neighbours);
    const touching = regions.filter(
      (region) => region !== sliver && region.some((cell) => rim.some((other) => sameCell(cell, other))),
    );
    for (const host of touching.sort((a, b) => a.length - b.length)) {
      const merged = regions.flatMap((region) =>
        region === sliver ? [] : [region === host ? [...host, ...sliver] : region],
      );
      const ordered = reach ? assemblyOrder(floor, merged, (region) => region) : merged;
      if (!ordered) continue;
      regions = ordered;
      break;
    }
  }
  return regions;
}
