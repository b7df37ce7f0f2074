// The last of the tray's three networks. It weighs each reading against the others, its place and what is known.
import { mean } from "../../grid/numbers.ts";
import type { Shape } from "../../grid/shape.ts";
import { chanceOf, type Design, dense, type Network, rowOf, spotOf } from "../network.ts";
import type { Candidate } from "./candidates.ts";
import { blockColoursOf, FEATURE_COUNT, featuresOf } from "./features.ts";
import type { TrayScene } from "./scene.ts";

export const JUDGE: Design = { channels: FEATURE_COUNT, layers: [dense(64), dense(32), dense(8)] };

/** One reading of a candidate, with its chances. */
export interface Judged extends Pick<Candidate, "box"> {
  /** By its looks alone: the sum of the finder's and the piece network's log odds that it is some piece. */
  readonly odds: number;
  readonly shape: Shape;
  /** That a piece of the tray lies here, whatever its shape. */
  readonly inTray: number;
  /** That it is this one, and whole. */
  readonly exact: number;
  /** If it is in the tray: that it is drawn fainter than usual, that it only shows what has been played, and that it is cut off. */
  readonly dim: number;
  readonly used: number;
  readonly cut: number;
  /** That it is a piece in the player's hand. */
  readonly held: number;
}

/** Every shape that each candidate may have. */
export function readingsOf(scene: TrayScene, candidates: readonly Candidate[]) {
  const blocks = blockColoursOf(scene);
  return candidates.flatMap((own) =>
    own.shapes.map((reading) => ({
      box: own.box,
      odds: own.found + own.odds,
      shape: reading.shape,
      features: featuresOf(scene, own, reading, candidates, blocks),
    })),
  );
}

/** Those likeliest to be exact come first. Trainings err in different places, so the log odds of several are averaged. */
export function judge(scene: TrayScene, candidates: readonly Candidate[], networks: readonly Network[]): Judged[] {
  const readings = readingsOf(scene, candidates);
  const outputs = networks.map((network) => network(rowOf(readings.map(({ features }) => features))));
  return readings
    .map(({ box, odds, shape }, index) => {
      const chance = (answer: number) => chanceOf(mean(outputs.map((output) => spotOf(output, index)[answer] ?? 0)));
      const inTray = chance(0);
      return {
        box,
        odds,
        shape,
        inTray,
        exact: inTray * chance(1),
        dim: chance(2),
        used: chance(3),
        cut: chance(4),
        held: chance(5),
      };
    })
    .sort((a, b) => b.exact - a.exact);
}
