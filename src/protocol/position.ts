import * as v from "valibot";
import { MAX_COMBO } from "../blast/scoring.ts";
import { type Field, LARGEST_SIDE, SIDES, variantFor } from "../blast/variant.ts";
import { shortList, wholeNumber } from "./limits.ts";
import { rowSchema, shapeSchema } from "./shape.ts";

const SIZES_MESSAGE = `must be one of the square boards ${SIDES.map((side) => `${side}×${side}`).join(", ")}`;

export const boardSchema = v.pipe(
  shortList(rowSchema(`is too long: the board ${SIZES_MESSAGE}`), Math.min(...SIDES), LARGEST_SIDE, SIZES_MESSAGE),
  v.check((rows) => rows.every((row) => row.length === rows.length), SIZES_MESSAGE),
);

export const boxesSchema = v.optional(v.boolean("must be true or false"));

/** For any object with a `board` and `boxes`. */
export const boxesFitBoard = <Input extends Field>() =>
  v.check<Input, string>(
    ({ board, boxes }) => !boxes || variantFor(board.length, true) !== undefined,
    "boxes: only a 9×9 board has boxes",
  );

export const traySchema = shortList(v.nullable(shapeSchema), 1, 3, "must be a list of 1 to 3 slots");

export const comboSchema = v.object(
  { count: wholeNumber(MAX_COMBO.count), left: wholeNumber(MAX_COMBO.left) },
  "must have count and left",
);

export const positionSchema = v.pipe(
  v.object({ board: boardSchema, boxes: boxesSchema, pieces: traySchema, combo: comboSchema }),
  boxesFitBoard(),
);

export const cellSchema = v.object({ row: wholeNumber(LARGEST_SIDE - 1), col: wholeNumber(LARGEST_SIDE - 1) });

export const moveSchema = v.object({ piece: wholeNumber(2), ...cellSchema.entries });
