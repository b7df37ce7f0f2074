import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Trainer } from "./trainer.ts";

// A checkpoint is the number of rounds done, in 4 bytes, and the trainer's state.
const HEADER_BYTES = 4;

/** Named after the kernel and the recipe, so that a changed trainer never resumes an old run. */
const fileFor = (folder: string, { identity }: Trainer): string => join(folder, `${identity.slice(0, 16)}.checkpoint`);

export function saveCheckpoint(folder: string, trainer: Trainer, roundsDone: number): void {
  const file = fileFor(folder, trainer);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(roundsDone);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.draft`, Buffer.concat([header, trainer.state]));
  renameSync(`${file}.draft`, file);
}

/** Returns the number of rounds done, which is 0 when there is no checkpoint. */
export function restoreCheckpoint(folder: string, trainer: Trainer): number {
  const file = fileFor(folder, trainer);
  if (!existsSync(file)) return 0;
  const bytes = readFileSync(file);
  if (bytes.length !== HEADER_BYTES + trainer.state.length)
    throw new Error(`${file} is damaged. Delete it to start again.`);
  trainer.state.set(bytes.subarray(HEADER_BYTES));
  return bytes.readUInt32LE();
}

export function dropCheckpoint(folder: string, trainer: Trainer): void {
  rmSync(fileFor(folder, trainer), { force: true });
}
