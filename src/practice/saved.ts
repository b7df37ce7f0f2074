import * as v from "valibot";
import { cellsIn } from "../blast/board.ts";
import { PIECE_GROUPS } from "../blast/pieces.ts";
import { LARGEST_SIDE, VARIANTS, type Variant } from "../blast/variant.ts";
import { isFilled } from "../grid/shape.ts";
import { shortList, wholeNumber } from "../protocol/limits.ts";
import { positionSchema } from "../protocol/position.ts";
import type { Migration, StoredFormat } from "../protocol/stored.ts";
import { colourAt, type Game, MAX_SEED } from "./game.ts";

/** Far beyond any real game. It bounds the work of dealing again from the seed. */
const MAX_DEALS = 1_000_000;

const scoreSchema = wholeNumber(Number.MAX_SAFE_INTEGER);
const colourSchema = v.nullable(v.picklist([...PIECE_GROUPS, "other"]));

const gameSchema = v.pipe(
  v.object({
    seed: wholeNumber(MAX_SEED),
    deals: wholeNumber(MAX_DEALS),
    position: positionSchema,
    colours: shortList(colourSchema, 0, LARGEST_SIDE ** 2, "must have one entry for each cell"),
    score: scoreSchema,
  }),
  v.check(
    (game) =>
      cellsIn(game.position.board).every(
        (cell) => isFilled(game.position.board, cell) === (colourAt(game, cell) !== null),
      ),
    "must have a colour on exactly the filled cells",
  ),
);

export interface SavedPractice {
  readonly game: Game | null;
  /** The games of the other variants, which wait for the player's return. */
  readonly waiting: readonly Game[];
  readonly best: Partial<Record<Variant, number>>;
}

/** Version 1 knew only the 8×8 game. */
const addVariants: Migration = (value) =>
  v.is(v.looseObject({}), value) ? { game: value.game, waiting: [], best: { 8: value.best ?? null } } : value;

export const SAVED_PRACTICE: StoredFormat<SavedPractice> = {
  key: "practice",
  migrations: [addVariants],
  schema: v.object({
    game: v.nullable(gameSchema),
    waiting: shortList(gameSchema, 0, VARIANTS.length - 1, "must have at most one game for each other variant"),
    best: v.record(v.picklist(VARIANTS), scoreSchema),
  }),
  fresh: { game: null, waiting: [], best: {} },
};
