import { join } from "node:path";
import { parseArgs } from "node:util";
import { wholeOption } from "../scripts.ts";

interface Limits {
  readonly least: number;
  readonly most: number;
}

interface WholeOption extends Limits {
  /** The value that the shipped weights were trained with. */
  readonly usual: number;
}

export const projectFile = (path: string): string => join(import.meta.dirname, "../..", path);

/** The whole-number and text options that were given. A bad one ends the script. */
export function givenOptions<Whole extends string, Text extends string>(
  wholes: Record<Whole, Limits>,
  texts: readonly Text[],
): Partial<Record<Whole, number> & Record<Text, string>> {
  const names = [...texts, ...Object.keys(wholes)];
  const { values } = parseArgs({
    options: Object.fromEntries(names.map((name) => [name, { type: "string" }] as const)),
  });
  const numbers = Object.entries<Limits>(wholes)
    .filter(([name]) => name in values)
    .map(([name, { least, most }]) => [name, wholeOption(name, values[name], least, most)]);
  return { ...values, ...Object.fromEntries(numbers) };
}

/** A trainer's options, and `--out`, which is the project's file `shipped` unless given. */
export function trainingOptions<Name extends string, Text extends string = never>(
  shipped: string,
  wholes: Record<Name, WholeOption>,
  texts: readonly Text[] = [],
): Record<Name, number> & Partial<Record<Text, string>> & { out: string } {
  const usuals = Object.entries<WholeOption>(wholes).map(([name, { usual }]) => [name, usual]);
  return { ...Object.fromEntries(usuals), out: projectFile(shipped), ...givenOptions(wholes, ["out", ...texts]) };
}
