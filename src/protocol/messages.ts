import * as v from "valibot";
import { gameSchema } from "./game.ts";
import { wholeNumber } from "./position.ts";
import { type SolveReply, solveRequestSchema } from "./solve.ts";

export const COMMANDS = ["toggle", "solve", "next"] as const;
export type Command = (typeof COMMANDS)[number];

/** Each command's keys as the browser reports them; "" when it has none. */
export type Bindings = Record<Command, string>;

/** What an overlay needs to come back after a reload. */
export const tabStateSchema = v.object({ shown: v.boolean(), game: gameSchema });
export type TabState = v.InferOutput<typeof tabStateSchema>;

/** From any surface to the background. */
export const requestSchema = v.variant(
  "op",
  [
    solveRequestSchema,
    v.object({ op: v.literal("remember"), state: tabStateSchema }),
    v.object({ op: v.literal("recall") }),
    v.object({ op: v.literal("bindings") }),
    v.object({ op: v.literal("open"), page: v.picklist(["play", "shortcuts"]) }),
    v.object({ op: v.literal("show"), tab: wholeNumber(Number.MAX_SAFE_INTEGER) }),
  ],
  "is not a known request",
);

export type Request = v.InferOutput<typeof requestSchema>;

export interface Replies {
  solve: SolveReply;
  remember: null;
  recall: TabState | null;
  bindings: Bindings;
  open: null;
  show: { shown: boolean };
}

export type Envelope<Reply> = { readonly reply: Reply } | { readonly error: string };

/** From the background to one tab's overlay. `ping` only asks whether there is one. */
export const nudgeSchema = v.object({ nudge: v.picklist([...COMMANDS, "show", "ping"]) });
export type Nudge = v.InferOutput<typeof nudgeSchema>["nudge"];
