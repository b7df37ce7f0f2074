import * as v from "valibot";
import { type Position, START } from "../blast/position.ts";
import { moveSchema, positionSchema, shortList } from "./position.ts";
import type { StoredFormat } from "./stored.ts";

export const gameSchema = v.object({
  position: positionSchema,
  /** The plan for this very position, or null while there is none. */
  moves: v.nullable(shortList(moveSchema, 0, 3, "must be a list of up to 3 moves")),
});

/** What a surface advises on. */
export type Game = v.InferOutput<typeof gameSchema>;

export const NEW_GAME: Game = { position: START, moves: null };

export const POPUP_POSITION: StoredFormat<Position> = {
  key: "popup",
  version: 1,
  schema: positionSchema,
  fresh: START,
};
