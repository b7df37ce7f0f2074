import * as v from "valibot";
import { ALL_DEALERS } from "../blast/dealers.ts";
import { TRAY_SLOTS } from "../blast/position.ts";
import type { PlanInsight } from "../solver/solver.ts";
import { oneOf } from "./check.ts";
import { shortList } from "./limits.ts";
import { boxesFitBoard, moveSchema } from "./position.ts";
import { gameEntries, shapesFitBoard } from "./solve.ts";

/** The second request about a position, sent once its ghosts are up: how safe is the plan, and what else is there? */
export const insightRequestSchema = v.pipe(
  v.object({
    ...gameEntries,
    op: v.literal("insight"),
    dealer: v.optional(oneOf(ALL_DEALERS)),
    moves: shortList(moveSchema, 0, TRAY_SLOTS, `must be a list of at most ${TRAY_SLOTS} moves`),
  }),
  boxesFitBoard(),
  shapesFitBoard(),
);

export type InsightRequest = v.InferOutput<typeof insightRequestSchema>;

export type { PlanInsight };

export interface InsightReply {
  /** The plan that was asked about, then up to two really different ones, the better first. */
  readonly plans: readonly PlanInsight[];
}
