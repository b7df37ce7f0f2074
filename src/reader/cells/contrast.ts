import { best, clamp, range } from "../../grid/numbers.ts";
import { BLACK, brightnessOf, type Colour, distance, medianColour, shifted } from "../colour.ts";
import { MIDDLE, type Patch, type Plane, quantileOver, RIM, SPOTS, type Spots, stepsFrom } from "./patch.ts";

/** How one cell differs from an empty cell, from the usual block, and from the cells of its own colour. */
export interface Contrast {
  readonly patch: Patch;
  /** The colour that it would have if it were empty. */
  readonly ground: Colour;
  /** The distance from an empty cell, and what most of the middle and most of the rim reach. */
  readonly steps: Plane;
  readonly middle: number;
  readonly rim: number;
  /** How far its light and shade are from the usual block's. */
  readonly misfit: Plane;
  /** Its share of the light and shade that set blocks apart: about 1 for a block of any colour, 0 for an empty cell. */
  readonly relief: number;
  /** How many other cells have its colour. */
  readonly peers: number;
  /** The distance from a typical one of them, and the mean distance from the closest. What lies on a board by chance does not repeat. */
  readonly oddness: Plane;
  readonly leastOddness: number;
}

export interface Contrasts {
  readonly cells: readonly Contrast[];
  /** The cells that are far from empty all over. */
  readonly blocks: readonly Contrast[];
  /** How strongly the usual block is shaded, in levels. */
  readonly shading: number;
  readonly emptyColour: Colour;
}

/** A step that no tint of an empty cell reaches. */
const PLAIN_STEP = 36;
/** Cells closer than this in colour are peers. */
const PEER_STEP = 16;

/** At most `count` of the items, evenly spread. */
const some = <Item>(items: readonly Item[], count: number): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

export function meanOf(plane: Plane): number {
  let total = 0;
  for (let spot = 0; spot < SPOTS; spot++) total += plane[spot] ?? 0;
  return total / SPOTS;
}

/** The median at each spot, which sheds whatever lies over a few of the cells. Each plane is taken from its own level. */
function usualOf(models: readonly (readonly [plane: Plane, level: number])[]): Plane {
  const [usual, values, all] = [new Int16Array(SPOTS), new Int16Array(models.length), range(0, models.length)];
  for (let spot = 0; spot < SPOTS && models.length > 0; spot++) {
    for (const index of all) values[index] = (models[index]?.[0][spot] ?? 0) - (models[index]?.[1] ?? 0);
    usual[spot] = quantileOver(values, all, 0.5);
  }
  return usual;
}

function shadeOf([red, green, blue]: Spots, colour: Colour): Plane {
  const [shade, level] = [new Int16Array(SPOTS), brightnessOf(colour)];
  for (let spot = 0; spot < SPOTS; spot++) {
    shade[spot] = brightnessOf([red[spot] ?? 0, green[spot] ?? 0, blue[spot] ?? 0]) - level;
  }
  return shade;
}

/** How a cell's shading compares with a block's and an empty cell's. */
function compareShade(own: Plane, block: Plane, empty: Plane): Pick<Contrast, "misfit" | "relief"> {
  const misfit = new Int16Array(SPOTS);
  let shared = 0;
  // Flat blocks give a relief of 0, not noise.
  let whole = 4 * SPOTS;
  for (let spot = 0; spot < SPOTS; spot++) {
    misfit[spot] = Math.abs((own[spot] ?? 0) - (block[spot] ?? 0));
    const usual = (block[spot] ?? 0) - (empty[spot] ?? 0);
    // The limit keeps bright lettering from outweighing a bevel.
    const limit = 2 * Math.abs(usual);
    shared += usual * clamp((own[spot] ?? 0) - (empty[spot] ?? 0), -limit, limit);
    whole += usual * usual;
  }
  return { misfit, relief: shared / whole };
}

function comparePeers(patch: Patch, patches: readonly Patch[]): Pick<Contrast, "peers" | "oddness" | "leastOddness"> {
  const others = patches.filter((other) => other !== patch);
  const peers = others.filter(({ colour }) => distance(colour, patch.colour) < PEER_STEP);
  const nearest = () => best(others, ({ colour }) => -distance(colour, patch.colour)) ?? patch;
  const compared = (peers.length > 0 ? some(peers, 5) : [nearest()])
    .map((other) => stepsFrom(patch.spots, shifted(patch.colour, other.colour, BLACK), other.spots))
    .map((plane) => ({ plane, mean: meanOf(plane) }))
    .sort((a, b) => a.mean - b.mean);
  return {
    peers: peers.length,
    oddness: compared[(compared.length - 1) >> 1]?.plane ?? patch.deviations,
    leastOddness: compared[0]?.mean ?? 0,
  };
}

/** Compares every cell with the picture's own empty cells and blocks, so that nothing hangs on a game's colours. */
export function contrastsOf(patches: readonly Patch[], empties: readonly Patch[]): Contrasts {
  const usualIn = (channel: 0 | 1 | 2) =>
    usualOf(some(empties, 9).map(({ spots, colour }) => [spots[channel], colour[channel]]));
  const pattern: Spots = [usualIn(0), usualIn(1), usualIn(2)];
  const stepped = patches.map((patch) => {
    // Boards are often chequered or unevenly lit, so the empty cell to compare with is a near and like one.
    const apart = ({ cell, colour }: Patch) =>
      distance(colour, patch.colour) + 2 * (Math.abs(cell.row - patch.cell.row) + Math.abs(cell.col - patch.cell.col));
    const ground = best(empties, (empty) => -apart(empty))?.colour ?? BLACK;
    const steps = stepsFrom(patch.spots, ground, pattern);
    const [middle, rim] = [quantileOver(steps, MIDDLE, 0.25), quantileOver(steps, RIM, 0.4)];
    return { patch, ground, steps, middle, rim, shade: shadeOf(patch.spots, patch.colour) };
  });
  const isBlock = ({ middle, rim }: Pick<Contrast, "middle" | "rim">) => rim > PLAIN_STEP && middle > PLAIN_STEP / 2;
  const blockShade = usualOf(some(stepped.filter(isBlock), 15).map(({ shade }) => [shade, 0]));
  const emptyShade = shadeOf(pattern, BLACK);
  const cells = stepped.map(({ patch, ground, steps, middle, rim, shade }): Contrast => {
    const { misfit, relief } = compareShade(shade, blockShade, emptyShade);
    const { peers, oddness, leastOddness } = comparePeers(patch, patches);
    return { patch, ground, steps, middle, rim, misfit, relief, peers, oddness, leastOddness };
  });
  return {
    cells,
    blocks: cells.filter(isBlock),
    shading: meanOf(compareShade(emptyShade, blockShade, emptyShade).misfit),
    emptyColour: medianColour(empties.map(({ colour }) => colour)),
  };
}
