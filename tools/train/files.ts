import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { type GenericSchema, parse } from "valibot";

/** Writes what a trainer made, and prints the hash by which two runs can be compared. */
export function writeWeights(path: string, file: string | NodeJS.TypedArray): void {
  writeFileSync(path, file);
  const hash = createHash("sha256").update(file).digest("hex");
  console.log(`Wrote ${path}: ${Buffer.byteLength(file)} bytes, SHA-256 ${hash}`);
}

/** The weights file that `--from` names, if it names one. */
export const earlierWeights = <Weights>(
  path: string | undefined,
  schema: GenericSchema<Weights>,
): Weights | undefined => (path === undefined ? undefined : parse(schema, JSON.parse(readFileSync(path, "utf8"))));
