// The tray's two networks. The first judges each candidate by its looks, and the second judges the best among each other.
import { mean } from "../../grid/numbers.ts";
import { sameRows } from "../../grid/shape.ts";
import { unpackWeights } from "../../weights/steps.ts";
import { chanceOf, type Network, networkOf } from "../network.ts";
import { shareIn } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { pieceFeatures, type Scored, trayFeatures } from "./features.ts";
import type { Search } from "./search.ts";
import trained from "./weights.json" with { type: "json" };

/** Each network's features, hidden layers and answers: `Scored.odds`, and the four chances of `Judged`. */
export const PIECE_WIDTHS = [52, 48, 24, 1] as const;
export const TRAY_WIDTHS = [128, 48, 24, 4] as const;

export interface Judged extends Scored {
  /** The chance that a piece of the tray lies here, whatever its shape. */
  readonly inTray: number;
  /** The chance that it is that piece exactly. */
  readonly exact: number;
  /** The chance that it is drawn fainter than the tray's other pieces would be. */
  readonly dim: number;
  /** The chance, if it is in the tray, that it only shows what has been played. */
  readonly used: number;
}

/** The second network sees this many candidates at most, and none with lower log odds. */
const SHORTLIST = { most: 16, leastOdds: -6 };
/** Readings of one shape whose boxes share this much are the same reading. */
const SAME_PLACE = 0.6;

const isSameReading = (a: Candidate, b: Candidate): boolean =>
  Math.min(shareIn(a.box, b.box), shareIn(b.box, a.box)) > SAME_PLACE && sameRows(a.shape, b.shape);

export function shortlistOf({ scene, candidates }: Search, network: Network): Scored[] {
  return candidates
    .map((piece) => ({ ...piece, odds: network(pieceFeatures(scene, piece))[0] ?? 0 }))
    .filter(({ odds }) => odds > SHORTLIST.leastOdds)
    .sort((a, b) => b.odds + b.place - a.odds - a.place)
    .filter((piece, index, all) => !all.slice(0, index).some((better) => isSameReading(piece, better)))
    .slice(0, SHORTLIST.most);
}

const pieceNetwork = networkOf(PIECE_WIDTHS, unpackWeights(trained.piece));
/** Two trainings of the second network err in different places, so their log odds are averaged. */
const trayNetworks = trained.trays.map((packed) => networkOf(TRAY_WIDTHS, unpackWeights(packed)));

/** The candidates that are worth a thought, those likeliest to be exact first. */
export function judge(search: Search): Judged[] {
  const shortlist = shortlistOf(search, pieceNetwork);
  return shortlist
    .map((piece) => {
      const features = trayFeatures(search.scene, piece, shortlist);
      const answers = trayNetworks.map((network) => network(features));
      const chance = (output: number) => chanceOf(mean(answers.map((odds) => odds[output] ?? 0)));
      return { ...piece, inTray: chance(0), exact: chance(1), dim: chance(2), used: chance(3) };
    })
    .sort((a, b) => b.exact - a.exact);
}
