import { statSync } from "node:fs";
import { posix, win32 } from "node:path";
import { causeOf } from "../../src/protocol/check.ts";

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly isFile: (path: string) => boolean;
}

export const THIS_MACHINE: Machine = {
  platform: process.platform,
  env: process.env,
  isFile(path) {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  },
};

const LINUX_COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function usualPlaces({ platform, env }: Machine): string[] {
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((root) => root || []);
    return WINDOWS_PROGRAMS.flatMap((program) => roots.map((root) => win32.join(root, program)));
  }
  if (platform === "darwin") {
    const roots = ["/", env.HOME].flatMap((root) => root || []);
    return MAC_APPS.flatMap((app) =>
      roots.map((root) => posix.join(root, `Applications/${app}.app/Contents/MacOS/${app}`)),
    );
  }
  const folders = (env.PATH ?? "").split(":").filter((folder) => folder !== "");
  return LINUX_COMMANDS.flatMap((command) => folders.map((folder) => posix.join(folder, command)));
}

/** Chrome, Chromium and Edge as installed, best first. `CHROME_PATH`, when set, is the only one considered. */
export function findBrowsers(machine: Machine = THIS_MACHINE): string[] {
  const named = machine.env.CHROME_PATH;
  return (named ? [named] : usualPlaces(machine)).filter(machine.isFile);
}

export class NoBrowser extends Error {}

/** Tries each browser in turn, and says what was wrong with each if none will do. */
export async function firstThatWorks<Result>(
  browsers: readonly string[],
  attempt: (browser: string) => Promise<Result>,
): Promise<Result> {
  const failures: string[] = [];
  for (const browser of browsers) {
    try {
      return await attempt(browser);
    } catch (error) {
      failures.push(`${browser} could not load the extension. ${causeOf(error)}`);
    }
  }
  const named = process.env.CHROME_PATH;
  const absent = named ? `CHROME_PATH names ${named}, which is not a file.` : "No Chrome, Chromium or Edge was found.";
  throw new NoBrowser(failures.join("\n") || absent);
}
