import * as v from "valibot";
import { MOST_DEALT_SHAPES } from "../blast/dealt.ts";
import { wholeNumber } from "./limits.ts";
import { shapeSchema } from "./shape.ts";

export const MOST_DEALT_COUNT = 1_000_000_000;

const isObject = (input: unknown): input is object =>
  typeof input === "object" && input !== null && !Array.isArray(input);

export const dealtSchema = v.pipe(
  v.custom<Record<string, number>>(
    (input) => isObject(input) && Object.keys(input).length <= MOST_DEALT_SHAPES,
    `must be an object that counts at most ${MOST_DEALT_SHAPES} shapes`,
  ),
  v.check(
    (dealt) => Object.keys(dealt).every((key) => v.is(shapeSchema, key.split("/"))),
    'must have shapes as keys, such as "##/#.": rows of one length, with a filled cell on each border',
  ),
  v.record(v.string(), wholeNumber(MOST_DEALT_COUNT)),
);
