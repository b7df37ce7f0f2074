import { join } from "node:path";
import { parseArgs } from "node:util";
import { wholeOption } from "../scripts.ts";

interface WholeOption {
  /** The value that the shipped weights were trained with. */
  readonly usual: number;
  readonly least: number;
  readonly most: number;
}

/** A trainer's whole-number options, and `--out`, which is the project's file `shipped` unless given. */
export function trainingOptions<Name extends string>(
  shipped: string,
  wholes: Record<Name, WholeOption>,
): Record<Name, number> & { out: string } {
  const names = ["out", ...Object.keys(wholes)];
  const { values } = parseArgs({
    options: Object.fromEntries(names.map((name) => [name, { type: "string" }] as const)),
  });
  const numbers = Object.entries<WholeOption>(wholes).map(([name, { usual, least, most }]) => [
    name,
    wholeOption(name, values[name], least, most) ?? usual,
  ]);
  return { ...Object.fromEntries(numbers), out: values.out ?? join(import.meta.dirname, "../..", shipped) };
}
