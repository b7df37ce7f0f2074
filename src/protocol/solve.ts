import * as v from "valibot";
import type { Move } from "../blast/plan.ts";
import { COMBO_RULES, NO_COMBO } from "../blast/scoring.ts";
import { DEFAULT_STRATEGY, EFFORTS, STRATEGIES } from "../blast/strategy.ts";
import { boardSchema, boxesSchema, comboSchema, traySchema } from "./position.ts";

export const oneOf = <const Names extends readonly string[]>(names: Names) =>
  v.picklist(names, `must be one of ${names.join(", ")}`);

/** The same request goes to the background worker and to the command-line engine. */
export const solveRequestSchema = v.object({
  op: v.literal("solve"),
  board: boardSchema,
  boxes: boxesSchema,
  pieces: v.pipe(
    traySchema,
    v.check((pieces) => pieces.some(Boolean), "must hold at least one piece"),
  ),
  strategy: v.optional(oneOf(STRATEGIES), DEFAULT_STRATEGY),
  effort: v.optional(oneOf(EFFORTS), "instant"),
  combo: v.optional(comboSchema, NO_COMBO),
  comboRule: v.optional(oneOf(COMBO_RULES), "deal"),
});

export type SolveRequest = v.InferOutput<typeof solveRequestSchema>;

export interface SolveReply {
  /** In playing order. Fewer moves than pieces is a proof that no more can be placed. */
  readonly moves: readonly Move[];
}
