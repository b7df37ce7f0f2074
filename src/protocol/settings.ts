import * as v from "valibot";
import { DEALERS } from "../blast/dealers.ts";
import { COMBO_RULES } from "../blast/scoring.ts";
import { DEFAULT_STRATEGY, STRATEGIES } from "../blast/strategy.ts";
import { oneOf } from "./check.ts";
import { type StoredFormat, unchanged } from "./stored.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const GHOST_COLOURS = ["vivid", "safe"] as const;
export const LEAST_GHOST_OPACITY = 0.3;

const settingsSchema = v.object({
  strategy: oneOf(STRATEGIES),
  comboRule: oneOf(COMBO_RULES),
  /** The dealer that the risk of the next deal is computed for. */
  dealer: oneOf(DEALERS),
  theme: oneOf(THEMES),
  ghostColours: oneOf(GHOST_COLOURS),
  ghostOpacity: v.pipe(v.number(), v.minValue(LEAST_GHOST_OPACITY), v.maxValue(1)),
  /** Only the first ghost and its mark are drawn on the game. Absent means false. */
  nextMoveOnly: v.optional(v.boolean()),
  /** The Coach takes the place of the ghosts. Absent means false. */
  coach: v.optional(v.boolean()),
  /** Review opens by itself when a followed game ends. Absent means true. */
  reviewAtEnd: v.optional(v.boolean()),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const SETTINGS: StoredFormat<Settings> = {
  key: "settings",
  migrations: [unchanged],
  schema: settingsSchema,
  fresh: {
    strategy: DEFAULT_STRATEGY,
    comboRule: "deal",
    dealer: "shapes",
    theme: "system",
    ghostColours: "vivid",
    ghostOpacity: 1,
  },
};
