import type { ComboRule } from "../../../src/blast/scoring.ts";
import type { Variant } from "../../../src/blast/variant.ts";

interface Games {
  /** New examples a round. */
  readonly examples: number;
  /** The variant's usual mix, or a new dealer for each game. */
  readonly dealers: "usual" | "many";
  /** Present where the games keep a combo. */
  readonly comboRule?: ComboRule;
}

/** The tables of the quick cost learn from the network, which stays as it is. */
interface TableStage {
  readonly rounds: number;
  readonly games: readonly Games[];
  /** Whether the network sees trials of pieces. They use the tables, which must not change afterwards. */
  readonly trials?: boolean;
}

export type Stage = TableStage | NetworkStage;

export interface NetworkStage extends TableStage {
  /** The first-layer units that learn. The last stage uses all that the kernel has. */
  readonly units: number;
  /** Whether a label's search tries a piece with many places only in corners and where it clears, as play does. */
  readonly thinned: boolean;
  /** As the kernel's `costPlans` takes them, for a label's deals. Haste and slack need trained tables. */
  readonly search: { readonly shortlist: number; readonly haste?: number; readonly slack?: number };
  /** Gradient steps a round. */
  readonly batches: number;
  readonly peakRate: number;
  /** The learning rate rises over this many rounds. */
  readonly warmUp: number;
  /** It falls to zero over this last share of the rounds. */
  readonly cooling: number;
  readonly weightDecay: number;
  /** The share of examples, oldest first, that is no longer used, as a weaker network labelled it. */
  readonly forgotten: number;
}

export const SEED = 1;

const PHONE_GAME: NetworkStage = {
  rounds: 560,
  games: [
    { examples: 6000, dealers: "usual" },
    { examples: 1100, dealers: "usual", comboRule: "deal" },
    { examples: 400, dealers: "usual", comboRule: "three-moves" },
  ],
  units: 128,
  thinned: false,
  search: { shortlist: 12 },
  batches: 140,
  peakRate: 0.001,
  warmUp: 5,
  cooling: 0.4,
  weightDecay: 0.08,
  forgotten: 0.25,
};

/** Continues from `PHONE_GAME`. Its rate rises slowly, as it would overfit its first few examples. */
const MANY_DEALERS: NetworkStage = {
  rounds: 1300,
  games: [
    { examples: 4000, dealers: "usual" },
    { examples: 2200, dealers: "many" },
    { examples: 1400, dealers: "usual", comboRule: "deal" },
    { examples: 300, dealers: "many", comboRule: "deal" },
    { examples: 300, dealers: "usual", comboRule: "three-moves" },
    { examples: 100, dealers: "many", comboRule: "three-moves" },
  ],
  units: 128,
  thinned: true,
  search: { shortlist: 12 },
  batches: 100,
  peakRate: 0.0005,
  warmUp: 120,
  cooling: 0.8,
  weightDecay: 0.05,
  forgotten: 0.25,
};

/** Continues from `MANY_DEALERS`, with half as many units again. */
const WIDER: NetworkStage = {
  ...MANY_DEALERS,
  rounds: 1800,
  games: [
    { examples: 4600, dealers: "usual" },
    { examples: 1400, dealers: "many" },
    { examples: 1900, dealers: "usual", comboRule: "deal" },
    { examples: 300, dealers: "many", comboRule: "deal" },
    { examples: 300, dealers: "usual", comboRule: "three-moves" },
    { examples: 100, dealers: "many", comboRule: "three-moves" },
  ],
  units: 192,
  batches: 80,
  peakRate: 0.0004,
  warmUp: 300,
  cooling: 0.75,
  weightDecay: 0.04,
  forgotten: 0.1,
};

const largeBoard = (rounds: number): NetworkStage => ({
  ...PHONE_GAME,
  rounds,
  games: [
    { examples: 1200, dealers: "usual" },
    { examples: 2800, dealers: "many" },
  ],
  thinned: true,
  search: { shortlist: 16 },
  batches: 50,
  cooling: 0.6,
  weightDecay: 0.2,
});

const PHONE_TABLES: TableStage = {
  rounds: 100,
  games: [
    { examples: 2000, dealers: "usual" },
    { examples: 800, dealers: "many" },
    { examples: 1000, dealers: "usual", comboRule: "deal" },
    { examples: 300, dealers: "many", comboRule: "deal" },
    { examples: 200, dealers: "usual", comboRule: "three-moves" },
  ],
};

/** Continues from `PHONE_TABLES`. */
const TRIALS: NetworkStage = {
  ...WIDER,
  rounds: 2600,
  games: [
    { examples: 5000, dealers: "usual" },
    { examples: 1500, dealers: "many" },
    { examples: 1400, dealers: "usual", comboRule: "deal" },
    { examples: 300, dealers: "many", comboRule: "deal" },
    { examples: 300, dealers: "usual", comboRule: "three-moves" },
    { examples: 100, dealers: "many", comboRule: "three-moves" },
  ],
  trials: true,
  search: { shortlist: 8, haste: 40, slack: 14 },
  batches: 60,
  peakRate: 0.0003,
  warmUp: 100,
  cooling: 0.9,
  weightDecay: 0.04,
  forgotten: 0.3,
};

const LARGE_TABLE: TableStage = {
  rounds: 50,
  games: [
    { examples: 500, dealers: "usual" },
    { examples: 700, dealers: "many" },
  ],
};

/** With the seed, all that decides each variant's weights. */
export const RECIPES: Record<Variant, readonly Stage[]> = {
  8: [PHONE_GAME, MANY_DEALERS, WIDER, PHONE_TABLES, TRIALS],
  "9-boxes": [largeBoard(260), LARGE_TABLE],
  9: [largeBoard(150), LARGE_TABLE],
  10: [largeBoard(150), LARGE_TABLE],
};
