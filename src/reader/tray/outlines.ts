import { around, grown } from "../../grid/rect.ts";
import { type Colour, distance } from "../colour.ts";
import { middleX, middleY, shareIn } from "./box.ts";
import { isPanel } from "./covers.ts";
import { edgesOf, FAINTEST_EDGE } from "./edges.ts";
import { type Region, regionsOf } from "./regions.ts";
import { pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import type { Box } from "./view.ts";

/** No one strength of edge suits all games: the weakest finds faint pieces, the strongest ignores cards and shadows. */
const THRESHOLDS = [FAINTEST_EDGE, 11, 24, 52];

/** From the face of one block to the next, in faces: within a bevel, and within a wide setting. */
const REACHES = [2, 3];

/** The longest side of a piece, in board cells. */
const LONGEST = 6.5;

/** The flat middle of a bevelled block, in view pixels and in the smallest cells. */
const SMALLEST_FACE = { pixels: 3, cells: 0.4 };

/** A region with this share of it on the board is the board's. */
const ON_BOARD = 0.6;

/** The least share of its box that a smooth region fills, if it is a whole piece or one block's face. */
const FULL = { piece: 0.5, face: 0.6 };

/** Boxes that may each hold one piece. Most do not; the aim is to miss none. */
export function outlinesOf(scene: TrayScene): Box[] {
  const { view, board, cell, smallest, covered } = scene;
  const edges = edgesOf(view, covered.filter(isPanel));
  return THRESHOLDS.flatMap((threshold) => {
    const regions = regionsOf(edges, threshold, Math.max(SMALLEST_FACE.pixels, SMALLEST_FACE.cells * smallest)).filter(
      (region) => Math.max(region.width, region.height) < LONGEST * cell && shareIn(region, board) < ON_BOARD,
    );
    // An edge marks the pixels on both its sides, so an outline is a pixel too large and its inside a pixel too small.
    const whole = regions.filter((region) => !region.smooth || fullness(region) > FULL.piece);
    const boxes = [
      ...whole.map((region) => grown(region, region.smooth ? 1 : -1)),
      ...REACHES.flatMap((reach) => chainsOf(scene, regions, reach)),
    ];
    return boxes.filter(({ width, height }) => Math.min(width, height) >= smallest);
  });
}

const fullness = ({ area, width, height }: Region): number => area / (width * height);

interface Square {
  readonly region: Region;
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly colour: Colour;
  chain: Square[];
  /** The distance to a neighbour in the chain. */
  pitch: number;
}

/** A square's largest side in board cells and in shorter sides, and the most squares in a chain. */
const SQUARE = { largest: 1.3, oblong: 1.5, most: 12 };
/** From one square to the next, in sides: the least, and the most for outlines. A face gets `bevels` pixels more. */
const STEP = { least: 0.8, most: 1.4, bevels: 4 };
/** How far two squares of a chain can differ: in pixels plus a share of their side, and in colour levels. */
const SLACK = { pixels: 1.5, sides: 0.1, colour: 24 };

/** Equal squares in step with each other: the cells of a piece with gaps, or the faces of a piece with bevels. */
function chainsOf({ view, cell }: TrayScene, regions: readonly Region[], reach: number): Box[] {
  const reachOf = ({ region, side }: Square) => (region.smooth ? reach * side + STEP.bevels : STEP.most * side);
  const squares = regions
    .filter(
      ({ width, height }) =>
        Math.max(width, height) < Math.min(SQUARE.largest * cell, SQUARE.oblong * Math.min(width, height)),
    )
    .filter((region) => !region.smooth || fullness(region) > FULL.face)
    .map((region) => {
      const [x, y] = [middleX(region), middleY(region)];
      const side = Math.max(region.width, region.height);
      const square: Square = { region, x, y, side, colour: pixelAt(view, x, y), chain: [], pitch: 0 };
      square.chain.push(square);
      return square;
    })
    .sort((a, b) => a.x - b.x);
  squares.forEach((a, index) => {
    for (let next = index + 1, b = squares[next]; b && b.x - a.x <= reachOf(a); b = squares[++next]) {
      if (a.chain === b.chain || !inStep(a, b, reachOf(a))) continue;
      a.pitch = b.pitch = Math.max(b.x - a.x, Math.abs(b.y - a.y));
      const [long, short] = a.chain.length > b.chain.length ? [a.chain, b.chain] : [b.chain, a.chain];
      for (const square of short) {
        long.push(square);
        square.chain = long;
      }
    }
  });
  return squares
    .filter((square) => square.chain[0] === square && square.chain.length > 1 && square.chain.length <= SQUARE.most)
    .map(({ chain, pitch }) => grown(around(chain.map(({ x, y }): Box => ({ x, y, width: 0, height: 0 }))), pitch / 2));
}

function inStep(a: Square, b: Square, reach: number): boolean {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const [far, near] = [Math.max(across, down), Math.min(across, down)];
  const slack = SLACK.pixels + SLACK.sides * a.side;
  return (
    a.region.smooth === b.region.smooth &&
    far <= reach &&
    far >= STEP.least * a.side &&
    (near <= slack || far - near <= slack) &&
    Math.abs(a.region.width - b.region.width) <= slack + 1 &&
    Math.abs(a.region.height - b.region.height) <= slack + 1 &&
    (!a.region.smooth || distance(a.colour, b.colour) < SLACK.colour)
  );
}
