import { countLines, fullLines } from "../../blast/board.ts";
import { LARGEST_SIDE } from "../../blast/variant.ts";
import { best, clamp, mean, median, quantile, range } from "../../grid/numbers.ts";
import { brightnessOf, type Colour, chromaOf, distance } from "../colour.ts";
import { type Design, dense } from "../network.ts";
import { type Clues, coloursIn } from "./clues.ts";
import { type Contrast, type Contrasts, meanOf } from "./contrast.ts";
import { boardOf, type Empties } from "./empty.ts";
import { MIDDLE, type Plane, quantileOver, regionWhere, SIDE, sortedOver } from "./patch.ts";
import { fadeOf } from "./preview.ts";

/** From a cell's features to the log odds that it is filled, moving, another game's and under a dialog. */
export const CELL: Design = { channels: 136, layers: [dense(48), dense(24), dense(8)] };

/** From -1 at none to 1 at about 200 levels. On this scale a ratio is a difference, which a network finds easy. */
const levels = (value: number): number => Math.log(1 + value / 5) / 1.85 - 1;
const LEVELS = Float32Array.from({ length: 512 }, (_, value) => levels(value));
const count = (value: number): number => Math.log(1 + value) / 2 - 1;
const flag = (holds: boolean): number => (holds ? 1 : -1);

const RINGS = [
  regionWhere((nearer) => nearer >= 3),
  regionWhere((nearer) => nearer === 2),
  regionWhere((nearer) => nearer === 1),
  regionWhere((nearer, further) => nearer === 0 && further >= 2),
];

const ALONG = range(2, SIDE - 2);
/** The spots along the top, bottom, left and right side, `depth` spots in. */
const sidesAt = (depth: number) => [
  ALONG.map((lane) => depth * SIDE + lane),
  ALONG.map((lane) => (SIDE - 1 - depth) * SIDE + lane),
  ALONG.map((lane) => lane * SIDE + depth),
  ALONG.map((lane) => lane * SIDE + SIDE - 1 - depth),
];
const [OUTER_SIDES, INNER_SIDES] = [sidesAt(0), sidesAt(1)];
const SIDES = [...OUTER_SIDES, ...INNER_SIDES];
/** Towards the cell beyond each of those sides. */
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** Sums a plane up by rings and by opposite sides. Where on a ring something lies is left out, as games differ in that. */
function pool(plane: Plane, into: number[]): void {
  for (const ring of RINGS) {
    const sorted = sortedOver(plane, ring);
    const tail = ring.length >> 3;
    into.push(LEVELS[sorted[tail] ?? 0] ?? 1, LEVELS[sorted[ring.length >> 1] ?? 0] ?? 1);
    into.push(LEVELS[sorted[ring.length - 1 - tail] ?? 0] ?? 1);
  }
  for (let side = 0; side < SIDES.length; side += 2) {
    const one = LEVELS[quantileOver(plane, SIDES[side] ?? [], 0.5)] ?? 1;
    const opposite = LEVELS[quantileOver(plane, SIDES[side + 1] ?? [], 0.5)] ?? 1;
    into.push(Math.min(one, opposite), Math.max(one, opposite));
  }
}

/** A cell among the four that it touches. */
interface Placed {
  readonly cell: Contrast;
  readonly neighbours: readonly (Contrast | undefined)[];
  readonly isBlock: boolean;
  /** The step from an empty cell along each side. */
  readonly sides: readonly number[];
}

function placeCells({ cells, blocks }: Contrasts): Map<Contrast | undefined, Placed> {
  const keyOf = (row: number, col: number) => row * 2 * LARGEST_SIDE + col;
  const byPlace = new Map(cells.map((cell) => [keyOf(cell.patch.cell.row, cell.patch.cell.col), cell]));
  return new Map(
    cells.map((cell) => {
      const { row, col } = cell.patch.cell;
      const neighbours = WAYS.map(([down, across]) => byPlace.get(keyOf(row + down, col + across)));
      const sides = OUTER_SIDES.map((side) => quantileOver(cell.steps, side, 0.5));
      return [cell, { cell, neighbours, sides, isBlock: blocks.includes(cell) }];
    }),
  );
}

/** How far blocks usually reach into the cell next door, on each side: by a shadow or a glow. */
function usualReach(placed: Map<Contrast | undefined, Placed>): number[] {
  const open = [...placed.values()].filter(({ isBlock }) => !isBlock);
  const beside = (way: number) => open.filter(({ neighbours }) => placed.get(neighbours[way])?.isBlock);
  return WAYS.map((_, way) =>
    quantile(
      beside(way).map(({ sides }) => sides[way] ?? 0),
      0.3,
    ),
  );
}

function describeBoard(
  { cells, blocks, shading }: Contrasts,
  empties: Empties,
  clues: Clues,
  reach: number[],
): number[] {
  const usual = (among: readonly Contrast[], measure: (cell: Contrast) => number, share = 0.5) =>
    levels(quantile(among.map(measure), share));
  const plain = cells.filter(({ patch }) => empties.members.includes(patch));
  const half = clues.side ** 2 / 2;
  return [
    ...[blocks.length / half - 1, count(blocks.length), plain.length / half - 1, count(plain.length)],
    count(
      countLines(
        fullLines(
          boardOf(
            blocks.map(({ patch }) => patch),
            clues.side,
          ),
        ),
      ),
    ),
    ...[flag(clues.ghosts), levels(shading), levels(empties.chequer), Math.min(empties.lead, 6) / 3 - 1],
    ...[levels(Math.max(...reach)), levels(Math.min(...reach))],
    usual(blocks, ({ middle }) => middle),
    usual(blocks, ({ middle }) => middle, 0.2),
    usual(blocks, ({ rim }) => rim),
    usual(blocks, ({ misfit }) => meanOf(misfit)),
    usual(blocks, ({ leastOddness }) => leastOddness),
    usual(blocks, ({ patch }) => patch.texture),
    usual(plain, ({ steps }) => meanOf(steps)),
    usual(plain, ({ patch }) => patch.texture),
    usual(plain, ({ patch }) => patch.bevel),
    usual(cells, ({ leastOddness }) => leastOddness, 0.75),
    usual(cells, ({ oddness }) => meanOf(oddness), 0.96),
    usual(blocks, ({ middle }) => middle, 0.9),
    ...[0.1, 0.5].map((share) => usual(cells, ({ patch }) => Math.min(patch.borders.top, patch.borders.left), share)),
    usual(blocks, ({ patch }) => Math.min(patch.borders.top, patch.borders.left)),
    usual(cells, ({ leastOddness }) => leastOddness, 0.9),
    levels(brightnessOf(clues.surround)),
  ];
}

/** Whether the cell has the colour of one of these blocks, or of one of them drawn see-through. */
function describeLikeness({ patch, ground }: Contrast, blocks: readonly Colour[]): number[] {
  const others = blocks.filter((block) => block !== patch.colour);
  const fades = others.map((block) => fadeOf(patch.colour, block, ground)).filter(({ opacity }) => opacity < 0.85);
  const fade = best(fades, ({ error }) => -error) ?? { opacity: 1, error: 200 };
  const nearest = Math.min(200, ...others.map((block) => distance(block, patch.colour)));
  return [flag(others.length > 0), levels(nearest), levels(fade.error), 2 * fade.opacity - 1];
}

function describeColour(cell: Contrast, emptyColour: Colour): number[] {
  const { patch, ground, relief, peers, leastOddness } = cell;
  const signed = (value: number) => (Math.sign(value) * (levels(Math.abs(value)) + 1)) / 2;
  return [
    ...[clamp(relief, -1, 1.5), count(peers), levels(leastOddness)],
    ...[levels(distance(patch.colour, emptyColour)), levels(quantileOver(cell.steps, MIDDLE, 0))],
    signed(brightnessOf(patch.colour) - brightnessOf(ground)),
    signed(chromaOf(patch.colour) - chromaOf(ground)),
    brightnessOf(patch.colour) / 128 - 1,
  ];
}

/** A held piece spills from cell to cell, and a preview is several like cells together. */
function describeNeighbours(
  own: Placed,
  placed: Map<Contrast | undefined, Placed>,
  reach: readonly number[],
): number[] {
  const around = own.neighbours.flatMap((cell, way) => {
    const other = placed.get(cell);
    return other ? [{ other, way }] : [];
  });
  const spill = (into: Placed, way: number) =>
    into.isBlock ? 0 : Math.max(0, (into.sides[way] ?? 0) - Math.max(reach[way] ?? 0, into.sides[way ^ 1] ?? 0));
  const spills = around.map(({ other, way }) => spill(other, way ^ 1)).sort((a, b) => b - a);
  const oddness = around.map(({ other }) => meanOf(other.cell.oddness));
  const alike = around.filter(({ other }) => distance(other.cell.patch.colour, own.cell.patch.colour) < 12);
  const [, below, , right] = own.neighbours;
  const { top, left } = own.cell.patch.borders;
  const inks = [top, left, below?.patch.borders.top ?? top, right?.patch.borders.left ?? left];
  return [
    ...[around.length - 3, around.filter(({ other }) => other.isBlock).length / 2 - 1, alike.length / 2 - 1],
    ...[levels(spills[0] ?? 0), levels(spills[1] ?? 0), levels(Math.max(0, ...oddness)), levels(mean(oddness))],
    levels(Math.max(0, ...around.map(({ other, way }) => (other.isBlock ? spill(own, way) : 0)))),
    levels(median(around.map(({ other }) => other.cell.middle))),
    // A dialog hides the borders between cells.
    ...[levels(Math.min(...inks)), levels(median(inks)), levels(Math.max(...inks))],
  ];
}

/** What the network is told of each cell: numbers from about -1 to 1, nearly all of them relative to the picture itself. */
export function featuresOf(contrasts: Contrasts, empties: Empties, clues: Clues): number[][] {
  const placed = placeCells(contrasts);
  const reach = usualReach(placed);
  const board = describeBoard(contrasts, empties, clues, reach);
  const [onBoard, inTray] = [contrasts.blocks.map(({ patch }) => patch.colour), coloursIn(clues.tray)];
  return [...placed.values()].map((own) => {
    const { cell } = own;
    const features = board.concat(
      describeColour(cell, contrasts.emptyColour),
      describeLikeness(cell, onBoard),
      describeLikeness(cell, inTray),
      describeNeighbours(own, placed, reach),
    );
    for (const plane of [cell.steps, cell.patch.deviations, cell.misfit, cell.oddness]) pool(plane, features);
    return features;
  });
}
