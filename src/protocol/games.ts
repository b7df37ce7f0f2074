import * as v from "valibot";
import { VARIANTS } from "../blast/variant.ts";
import { type GameRecord, MOST_TURNS } from "../coach/record.ts";
import type { Summary } from "../coach/review.ts";
import { TURN_PATTERN } from "../coach/turn-text.ts";
import { oneOf } from "./check.ts";
import { dealtSchema } from "./dealt.ts";
import { shortList, wholeNumber } from "./limits.ts";
import { positionSchema } from "./position.ts";
import type { StoredFormat } from "./stored.ts";

export const MOST_GAMES = 20;

export interface KeptGame extends GameRecord {
  /** From the last review, so that the trend needs none. Any further move drops it. */
  readonly summary?: Summary;
}

const shareSchema = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

function areTurns(text: string): boolean {
  const turns = text.split(" ", MOST_TURNS + 1);
  return turns.length <= MOST_TURNS && turns.every((turn) => TURN_PATTERN.test(turn));
}

const gameSchema: v.GenericSchema<unknown, KeptGame | null> = v.nullable(
  v.object({
    variant: oneOf(VARIANTS),
    dealt: dealtSchema,
    dropped: wholeNumber(Number.MAX_SAFE_INTEGER),
    turns: v.pipe(v.string(), v.check(areTurns, `must be 1 to ${MOST_TURNS} turns`)),
    summary: v.optional(
      v.object({ accuracy: shareSchema, ownAccuracy: shareSchema, mistakes: wholeNumber(MOST_TURNS) }),
    ),
  }),
);

/** A game's id is when its first deal had been played, in milliseconds since 1970. */
export const gameFormat = (id: number): StoredFormat<KeptGame | null> => ({
  key: `game:${id}`,
  migrations: [],
  schema: gameSchema,
  fresh: null,
});

/** Null for the key of anything but a game. */
export const gameIdOf = (key: string): number | null =>
  /^game:[1-9]\d{0,14}$/.test(key) ? Number(key.slice(5)) : null;

/** A tab's log between two requests. It holds the game itself only in an incognito window. */
export const tabLogSchema = v.object({
  origin: v.string(),
  id: v.nullable(v.number()),
  unstored: gameSchema,
  next: gameSchema,
});
export type TabLog = v.InferOutput<typeof tabLogSchema>;

export const sightedRequestSchema = v.object({
  op: v.literal("sighted"),
  sightings: shortList(
    v.object({ position: positionSchema, refills: v.boolean(), aided: v.boolean() }),
    1,
    100,
    "must be a list of 1 to 100 sightings",
  ),
  dealt: v.optional(dealtSchema, {}),
  /** Whether a remark is wanted. */
  coached: v.boolean(),
});
export type SightedRequest = v.InferOutput<typeof sightedRequestSchema>;
