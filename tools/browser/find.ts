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

/** What a family of browsers is called on each system, best first, and the variable that names one. */
interface Family {
  readonly variable: string;
  readonly linux: readonly string[];
  readonly mac: readonly string[];
  readonly windows: readonly string[];
}

const CHROMIUM: Family = {
  variable: "CHROME_PATH",
  linux: [
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "microsoft-edge-stable",
  ],
  mac: ["Google Chrome", "Chromium", "Microsoft Edge"].map((app) => `${app}.app/Contents/MacOS/${app}`),
  windows: [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ],
};

const FIREFOX: Family = {
  variable: "FIREFOX_PATH",
  linux: ["firefox-esr", "firefox"],
  mac: ["Firefox.app/Contents/MacOS/firefox"],
  windows: ["Mozilla Firefox/firefox.exe"],
};

function usualPlaces({ linux, mac, windows }: Family, { platform, env }: Machine): string[] {
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((root) => root || []);
    return windows.flatMap((program) => roots.map((root) => win32.join(root, program)));
  }
  if (platform === "darwin") {
    const roots = ["/", env.HOME].flatMap((root) => root || []);
    return mac.flatMap((program) => roots.map((root) => posix.join(root, "Applications", program)));
  }
  const folders = (env.PATH ?? "").split(":").filter((folder) => folder !== "");
  return linux.flatMap((command) => folders.map((folder) => posix.join(folder, command)));
}

function installed(family: Family, machine: Machine): string[] {
  const named = machine.env[family.variable];
  return (named ? [named] : usualPlaces(family, machine)).filter(machine.isFile);
}

/** Chrome, Chromium and Edge as installed, best first. `CHROME_PATH`, when set, is the only one considered. */
export const findBrowsers = (machine = THIS_MACHINE): string[] => installed(CHROMIUM, machine);

/** `FIREFOX_PATH`, when set, is the only one considered. */
export const findFirefox = (machine = THIS_MACHINE): string | undefined => installed(FIREFOX, machine)[0];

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
