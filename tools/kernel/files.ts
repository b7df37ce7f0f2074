import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { compileKernel } from "./compile.ts";

const ROOT = join(import.meta.dirname, "../..");

export const readBytes = async (file: string): Promise<ArrayBuffer> => new Uint8Array(await readFile(file)).buffer;

/** A file as the extension ships it. */
export async function readFromBuild(path: string): Promise<ArrayBuffer> {
  const file = join(ROOT, ".output/chrome-mv3", path);
  if (!existsSync(file)) throw new Error(`The build has no ${path}. Run "npm run build" first.`);
  return readBytes(file);
}

/** The same file made from the sources, for tests and tools that must not run a stale build. */
export async function readFromSource(path: string): Promise<ArrayBuffer> {
  return readBytes(path.endsWith(".wasm") ? await compileKernel(basename(path, ".wasm")) : join(ROOT, "assets", path));
}
