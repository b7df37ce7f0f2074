import * as v from "valibot";
import { MAX_COMBO } from "../blast/scoring.ts";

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

export const boardSchema = shortList(
  v.pipe(v.string(ROWS_MESSAGE), v.regex(/^[#.]{8}$/, 'must be 8 cells of "#" and "."')),
  8,
  8,
  "must be a list of 8 rows",
);

const isTight = (rows: readonly string[]): boolean =>
  [rows[0], rows.at(-1)].every((row) => row?.includes("#")) &&
  rows.some((row) => row.startsWith("#")) &&
  rows.some((row) => row.endsWith("#"));

export const shapeSchema = v.pipe(
  shortList(
    v.pipe(v.string(ROWS_MESSAGE), v.regex(/^[#.]{1,8}$/, 'must be 1 to 8 cells of "#" and "."')),
    1,
    8,
    "must be a list of 1 to 8 rows",
  ),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "must have rows of one length"),
  v.check(isTight, "must have a filled cell on each of its four borders"),
);

export const traySchema = shortList(v.nullable(shapeSchema), 1, 3, "must be a list of 1 to 3 slots");

export const comboSchema = v.object(
  { count: wholeNumber(MAX_COMBO.count), left: wholeNumber(MAX_COMBO.left) },
  "must have count and left",
);

export const positionSchema = v.object({ board: boardSchema, pieces: traySchema, combo: comboSchema });

export const cellSchema = v.object({ row: wholeNumber(7), col: wholeNumber(7) });

export const moveSchema = v.object({ piece: wholeNumber(2), ...cellSchema.entries });
