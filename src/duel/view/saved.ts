import * as v from "valibot";
import { oneOf } from "../../protocol/check.ts";
import { shortList, wholeNumber } from "../../protocol/limits.ts";
import { type StoredFormat, unchanged } from "../../protocol/stored.ts";
import { BRANCHES, LEVELS } from "../ai/decision.ts";
import { ENDINGS, type Game, MAX_SEED, SIDES } from "../game.ts";
import { KINDS } from "../pieces.ts";
import { PIECE_LIMIT } from "../scoring.ts";
import { GRAVITIES, type Standing } from "../turns/state.ts";
import { fullRows, HEADROOM, HEIGHT } from "../well.ts";

/** Above any score of 400 pieces. */
const MAX_SCORE = 10_000_000;

export const scoreSchema = wholeNumber(MAX_SCORE);
export const upToLimitSchema = wholeNumber(PIECE_LIMIT);

/** `marks` are what a filled cell may be. */
export function wellSchema(marks: string) {
  const message = `must be 10 cells of ".${marks}"`;
  const row = v.pipe(v.string(message), v.regex(new RegExp(`^[.${marks}]{10}$`), message));
  return v.pipe(
    shortList(row, HEIGHT, HEIGHT, `must be a list of ${HEIGHT} rows`),
    v.check((well) => fullRows(well).length === 0, "must have no full row"),
  );
}

const gameSchema = v.object({
  seed: wholeNumber(MAX_SEED),
  first: oneOf(SIDES),
  placed: upToLimitSchema,
  well: wellSchema(KINDS.join("")),
  scores: v.object({ player: scoreSchema, ai: scoreSchema }),
  chains: v.object({ player: upToLimitSchema, ai: upToLimitSchema }),
  ending: v.nullable(oneOf(ENDINGS)),
});

const countSchema = wholeNumber(Number.MAX_SAFE_INTEGER);

/** A piece's box may stick out of the well by its empty rows and columns. */
const offsetSchema = v.pipe(v.number(), v.integer(), v.minValue(-HEADROOM), v.maxValue(HEIGHT));
const poseSchema = v.object({ kind: oneOf(KINDS), turns: wholeNumber(3), row: offsetSchema, col: offsetSchema });
const branchSchema = v.object({
  pose: poseSchema,
  value: v.pipe(v.number(), v.finite()),
  reply: v.nullable(poseSchema),
});
const explanationSchema = v.object({
  well: wellSchema(KINDS.join("")),
  level: oneOf(LEVELS),
  branches: shortList(branchSchema, 1, BRANCHES, `must be a list of 1 to ${BRANCHES} moves`),
  depth: countSchema,
  nodes: countSchema,
});

const tallySchema = v.object({ player: countSchema, ai: countSchema, draw: countSchema });
const NO_GAMES = { player: 0, ai: 0, draw: 0 };

export interface SavedDuel extends Omit<Standing, "game"> {
  readonly game: Game | null;
}

export const SAVED_DUEL: StoredFormat<SavedDuel> = {
  key: "duel",
  migrations: [unchanged],
  schema: v.object({
    game: v.nullable(gameSchema),
    level: oneOf(LEVELS),
    gravity: oneOf(GRAVITIES),
    record: v.object({ easy: tallySchema, classic: tallySchema, hard: tallySchema }),
    why: v.nullish(explanationSchema),
  }),
  fresh: {
    game: null,
    level: "classic",
    gravity: "slow",
    record: { easy: NO_GAMES, classic: NO_GAMES, hard: NO_GAMES },
  },
};
