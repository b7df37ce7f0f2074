import * as v from "valibot";
import { shortList, wholeNumber } from "../../protocol/position.ts";
import { oneOf } from "../../protocol/solve.ts";
import { type StoredFormat, unchanged } from "../../protocol/stored.ts";
import { LEVELS } from "../ai/thought.ts";
import { ENDINGS, type Game, MAX_SEED, SIDES } from "../game.ts";
import { PIECE_LIMIT } from "../scoring.ts";
import { GRAVITIES, type Standing } from "../turns/state.ts";
import { fullRows, HEIGHT } from "../well.ts";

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
  well: wellSchema("IOTSZJL"),
  scores: v.object({ player: scoreSchema, ai: scoreSchema }),
  chains: v.object({ player: upToLimitSchema, ai: upToLimitSchema }),
  ending: v.nullable(oneOf(ENDINGS)),
});

const countSchema = wholeNumber(Number.MAX_SAFE_INTEGER);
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
  }),
  fresh: {
    game: null,
    level: "classic",
    gravity: "slow",
    record: { easy: NO_GAMES, classic: NO_GAMES, hard: NO_GAMES },
  },
};
