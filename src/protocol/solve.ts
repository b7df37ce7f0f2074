import * as v from "valibot";
import type { Move } from "../blast/plan.ts";
import type { Tray } from "../blast/position.ts";
import { COMBO_RULES, NO_COMBO } from "../blast/scoring.ts";
import { DEFAULT_STRATEGY, EFFORTS, STRATEGIES } from "../blast/strategy.ts";
import type { Field } from "../blast/variant.ts";
import { heightOf, type Rows, widthOf } from "../grid/shape.ts";
import { oneOf } from "./check.ts";
import { dealtSchema } from "./dealt.ts";
import { boardSchema, boxesFitBoard, boxesSchema, comboSchema, traySchema } from "./position.ts";

/** The fields that `solve` and `insight` share. */
export const gameEntries = {
  board: boardSchema,
  boxes: boxesSchema,
  pieces: v.pipe(
    traySchema,
    v.check((pieces) => pieces.some(Boolean), "must hold at least one piece"),
  ),
  strategy: v.optional(oneOf(STRATEGIES), DEFAULT_STRATEGY),
  combo: v.optional(comboSchema, NO_COMBO),
  comboRule: v.optional(oneOf(COMBO_RULES), "deal"),
  dealt: v.optional(dealtSchema),
  refills: v.optional(v.boolean("must be true or false")),
};

interface Game extends Field {
  readonly pieces: Tray;
  readonly dealt?: Record<string, number>;
}

function fieldTooLarge({ board, pieces, dealt = {} }: Game): string | undefined {
  const isTooLarge = (shape: Rows | null) => shape && Math.max(heightOf(shape), widthOf(shape)) > board.length;
  if (pieces.some(isTooLarge)) return "pieces";
  return Object.keys(dealt).some((key) => isTooLarge(key.split("/"))) ? "dealt" : undefined;
}

export const shapesFitBoard = <Input extends Game>() =>
  v.check<Input, (issue: v.CheckIssue<Input>) => string>(
    (game) => fieldTooLarge(game) === undefined,
    ({ input }) =>
      `${fieldTooLarge(input)}: a shape must be at most ${input.board.length} cells wide and high, as the board is`,
  );

/** The same request goes to the background worker and to the command-line engine. */
export const solveRequestSchema = v.pipe(
  v.object({ op: v.literal("solve"), ...gameEntries, effort: v.optional(oneOf(EFFORTS), "instant") }),
  boxesFitBoard(),
  shapesFitBoard(),
);

export type SolveRequest = v.InferOutput<typeof solveRequestSchema>;

export interface SolveReply {
  /** In playing order. Fewer moves than pieces is a proof that no more can be placed. */
  readonly moves: readonly Move[];
}
