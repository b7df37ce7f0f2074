import * as v from "valibot";
import { type Position, START } from "../blast/position.ts";
import { cellSchema, moveSchema, positionSchema, shapeSchema, shortList } from "./position.ts";
import type { StoredFormat } from "./stored.ts";

const doubtsSchema = v.object({
  cells: shortList(cellSchema, 0, 64, "must be a list of cells"),
  /** By slot: what else a doubtful piece may be, or null for a slot that is not in doubt. */
  pieces: shortList(v.nullable(shortList(shapeSchema, 0, 8, "must be a short list")), 0, 3, "must be a list of slots"),
});

export type Doubts = v.InferOutput<typeof doubtsSchema>;

export const gameSchema = v.object({
  position: positionSchema,
  /** The plan for this very position, or null while there is none. */
  moves: v.nullable(shortList(moveSchema, 0, 3, "must be a list of up to 3 moves")),
  /** Present while a position read from a picture waits for the player's check. There is no plan until then. */
  doubts: v.optional(doubtsSchema),
  /** The game has left a full line on its board. Only the plan's first move can then be relied on. */
  lineStands: v.optional(v.boolean()),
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
