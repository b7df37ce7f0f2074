import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";

/** Writes what a trainer made, and prints the hash by which two runs can be compared. */
export function writeWeights(path: string, file: string | NodeJS.TypedArray): void {
  writeFileSync(path, file);
  const hash = createHash("sha256").update(file).digest("hex");
  console.log(`Wrote ${path}: ${Buffer.byteLength(file)} bytes, SHA-256 ${hash}`);
}
