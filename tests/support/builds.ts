import { execFile } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUILD, PROJECT_ROOT } from "../../tools/browser/build.ts";

/** Runs WXT as the npm scripts do. A test builds what only it needs, while the other worker goes on. */
export async function wxt(...args: string[]): Promise<void> {
  const program = join(PROJECT_ROOT, "node_modules/wxt/bin/wxt.mjs");
  await promisify(execFile)(process.execPath, [program, ...args], { cwd: PROJECT_ROOT });
}

export const manifestOf = async (build: string) => JSON.parse(await readFile(join(build, "manifest.json"), "utf8"));

/** The build, with some keys of its manifest replaced. */
export async function copyBuild(folder: string, changes: object): Promise<void> {
  await cp(BUILD, folder, { recursive: true });
  await writeFile(join(folder, "manifest.json"), JSON.stringify({ ...(await manifestOf(BUILD)), ...changes }));
}
