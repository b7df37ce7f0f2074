import * as v from "valibot";
import { LARGEST_SIDE } from "../blast/variant.ts";
import { shortList } from "./limits.ts";

const ROWS_MESSAGE = 'must be a list of rows of "#" and "."';

export const rowSchema = (message: string) =>
  v.pipe(
    v.string(ROWS_MESSAGE),
    v.maxLength(LARGEST_SIDE, message),
    v.regex(/^[#.]+$/, 'must be cells of "#" and "."'),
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
