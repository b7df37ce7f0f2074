import * as v from "valibot";
import { MAX_COMBO } from "../blast/scoring.ts";
import { type Field, LARGEST_SIDE, SIDES, variantFor } from "../blast/variant.ts";

const ROWS_MESSAGE = 'must be a list of rows of "#" and "."';

/** Checks the length first, so that a huge list is refused without being walked. */
export const shortList = <Item extends v.GenericSchema>(item: Item, least: number, most: number, message: string) =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length >= least && list.length <= most, message),
    v.array(item),
    v.readonly(),
  );

export const wholeNumber = (most: number) => {
  const message = `must be a whole number from 0 to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(0, message), v.maxValue(most, message));
};

const SIZES_MESSAGE = `must be one of the square boards ${SIDES.map((side) => `${side}×${side}`).join(", ")}`;

const rowSchema = (message: string) =>
  v.pipe(
    v.string(ROWS_MESSAGE),
    v.maxLength(LARGEST_SIDE, message),
    v.regex(/^[#.]+$/, 'must be cells of "#" and "."'),
  );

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

const isTight = (rows: readonly string[]): boolean =>
  [rows[0], rows.at(-1)].every((row) => row?.includes("#")) &&
  rows.some((row) => row.startsWith("#")) &&
  rows.some((row) => row.endsWith("#"));

export const shapeSchema = v.pipe(
  shortList(
    rowSchema(`must be 1 to ${LARGEST_SIDE} cells`),
    1,
    LARGEST_SIDE,
    `must be a list of 1 to ${LARGEST_SIDE} rows`,
  ),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "must have rows of one length"),
  v.check(isTight, "must have a filled cell on each of its four borders"),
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
