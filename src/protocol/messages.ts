import * as v from "valibot";
import type { Position } from "../blast/position.ts";
import type { Remark } from "../coach/remark.ts";
import type { Readings } from "../grid/text/readings.ts";
import type { Look } from "../reader/reading.ts";
import type { Bindings } from "./commands.ts";
import { gameSchema } from "./game.ts";
import { sightedRequestSchema } from "./games.ts";
import { type InsightReply, insightRequestSchema } from "./insight.ts";
import { wholeNumber } from "./limits.ts";
import { boxesSchema } from "./position.ts";
import {
  learnRequestSchema,
  type PictureReply,
  pictureRequestSchema,
  type ScanReply,
  scanRequestSchema,
} from "./scan.ts";
import { type SolveReply, solveRequestSchema } from "./solve.ts";

/** What an overlay needs to come back after a reload. */
export const tabStateSchema = v.object({ shown: v.boolean(), watching: v.boolean(), game: gameSchema });
export type TabState = v.InferOutput<typeof tabStateSchema>;

/** From any surface to the background. */
export const requestSchema = v.variant(
  "op",
  [
    solveRequestSchema,
    insightRequestSchema,
    scanRequestSchema,
    pictureRequestSchema,
    learnRequestSchema,
    sightedRequestSchema,
    v.object({ op: v.literal("review") }),
    v.object({ op: v.literal("parse"), text: v.string(), boxes: boxesSchema }),
    v.object({ op: v.literal("always"), show: v.optional(v.boolean()) }),
    v.object({ op: v.literal("remember"), state: tabStateSchema }),
    v.object({ op: v.literal("recall") }),
    v.object({ op: v.literal("bindings") }),
    v.object({ op: v.literal("open"), page: v.picklist(["play", "picture", "mirror", "options", "shortcuts"]) }),
    v.object({ op: v.literal("show"), tab: wholeNumber(Number.MAX_SAFE_INTEGER), follow: v.optional(v.boolean()) }),
  ],
  "is not a known request",
);

export type Request = v.InferOutput<typeof requestSchema>;

export interface Replies {
  solve: SolveReply;
  insight: InsightReply;
  scan: ScanReply;
  picture: PictureReply;
  learn: Look;
  sighted: Remark | null;
  review: null;
  /** A fault comes in words. */
  parse: Readings<Position, string>;
  /** Whether the panel now appears by itself on the sender's site. */
  always: boolean;
  remember: null;
  recall: TabState | null;
  bindings: Bindings;
  open: null;
  show: { shown: boolean };
}

export type Envelope<Reply> = { readonly reply: Reply } | { readonly error: string };
