import * as v from "valibot";
import type { Game } from "../advice/game.ts";
import { type Position, START } from "../blast/position.ts";
import { LARGEST_SIDE } from "../blast/variant.ts";
import { shortList } from "./limits.ts";
import { cellSchema, moveSchema, positionSchema } from "./position.ts";
import { shapeSchema } from "./shape.ts";
import { type StoredFormat, unchanged } from "./stored.ts";

const doubtsSchema = v.object({
  cells: shortList(cellSchema, 0, LARGEST_SIDE ** 2, "must be a list of cells"),
  pieces: shortList(v.nullable(shortList(shapeSchema, 0, 8, "must be a short list")), 0, 3, "must be a list of slots"),
});

export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
  position: positionSchema,
  moves: v.nullable(shortList(moveSchema, 0, 3, "must be a list of up to 3 moves")),
  doubts: v.optional(doubtsSchema),
  lineStands: v.optional(v.boolean()),
});

export const POPUP_POSITION: StoredFormat<Position> = {
  key: "popup",
  migrations: [unchanged],
  schema: positionSchema,
  fresh: START,
};
