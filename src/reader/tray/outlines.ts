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

/** Boxes that may each hold one piece. Most do not; the aim is to miss none. */
export function outlinesOf(scene: TrayScene): Box[] {
  const { view, board, cell, smallest, covered } = scene;
  const edges = edgesOf(view, covered.filter(isPanel));
  return THRESHOLDS.flatMap((threshold) => {
    const regions = regionsOf(edges, threshold, Math.max(3, smallest * 0.4)).filter(
      (region) => Math.max(region.width, region.height) < LONGEST * cell && shareIn(region, board) < 0.6,
    );
    // An edge marks the pixels on both its sides, so an outline is a pixel too large and its inside a pixel too small.
    const whole = regions.filter((region) => !region.smooth || fullness(region) > 0.5);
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

/** Equal squares in step with each other: the cells of a piece with gaps, or the faces of a piece with bevels. */
function chainsOf({ view, cell }: TrayScene, regions: readonly Region[], reach: number): Box[] {
  const reachOf = ({ region, side }: Square) => (region.smooth ? reach * side + 4 : 1.4 * side);
  const squares = regions
    .filter(({ width, height }) => Math.max(width, height) < Math.min(1.3 * cell, 1.5 * Math.min(width, height)))
    .filter((region) => !region.smooth || fullness(region) > 0.6)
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
    .filter((square) => square.chain[0] === square && square.chain.length > 1 && square.chain.length <= 12)
    .map(({ chain, pitch }) => grown(around(chain.map(({ x, y }): Box => ({ x, y, width: 0, height: 0 }))), pitch / 2));
}

function inStep(a: Square, b: Square, reach: number): boolean {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const [far, near] = [Math.max(across, down), Math.min(across, down)];
  const slack = 1.5 + 0.1 * a.side;
  return (
    a.region.smooth === b.region.smooth &&
    far <= reach &&
    far >= 0.8 * a.side &&
    (near <= slack || far - near <= slack) &&
    Math.abs(a.region.width - b.region.width) <= slack + 1 &&
    Math.abs(a.region.height - b.region.height) <= slack + 1 &&
    (!a.region.smooth || distance(a.colour, b.colour) < 24)
  );
}
