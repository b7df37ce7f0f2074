import * as v from "valibot";
import { ALL_CELLS } from "../blast/board.ts";
import { PIECE_GROUPS } from "../blast/pieces.ts";
import { isFilled } from "../grid/shape.ts";
import { positionSchema, shortList, wholeNumber } from "../protocol/position.ts";
import type { StoredFormat } from "../protocol/stored.ts";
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
    colours: shortList(colourSchema, ALL_CELLS.length, ALL_CELLS.length, "must have one entry for each cell"),
    score: scoreSchema,
  }),
  v.check(
    (game) => ALL_CELLS.every((cell) => isFilled(game.position.board, cell) === (colourAt(game, cell) !== null)),
    "must have a colour on exactly the filled cells",
  ),
);

export const SAVED_PRACTICE: StoredFormat<{ readonly game: Game | null; readonly best: number }> = {
  key: "practice",
  migrations: [],
  schema: v.object({ game: v.nullable(gameSchema), best: scoreSchema }),
  fresh: { game: null, best: 0 },
};
