import * as v from "valibot";
import { LARGEST_SIDE, SIDES } from "../blast/variant.ts";
import type { Look, Samples } from "../reader/reading.ts";
import { shortList, wholeNumber } from "./limits.ts";

const swatchSchema = shortList(wholeNumber(255), 1, 16, "must be a list of 1 to 16 measures");
const swatchesSchema = shortList(swatchSchema, 0, 24, "must be a list of at most 24 swatches");

export const lookSchema: v.GenericSchema<unknown, Look> = v.object({
  empty: swatchesSchema,
  filled: swatchesSchema,
  trayScale: v.nullable(v.pipe(v.number(), v.minValue(0.05), v.maxValue(8))),
  trayDim: v.optional(v.picklist(["used", "live"])),
});

export const samplesSchema: v.GenericSchema<unknown, Samples> = v.object({
  cells: shortList(
    v.nullable(swatchSchema),
    Math.min(...SIDES) ** 2,
    LARGEST_SIDE ** 2,
    "must list the cells of a board",
  ),
});
