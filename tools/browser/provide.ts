import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { launchExtension } from "./extension.ts";
import { NoBrowser } from "./find.ts";

const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

function installFromPlaywright(): void {
  console.log("Downloading Playwright's Chromium for the browser tests.");
  run(process.execPath, PLAYWRIGHT, "install", "--no-shell", "chromium");
}

/** This also brings the libraries that a downloaded browser lacks on a bare system. */
function installFromApt(): void {
  console.log("Installing Chromium with apt for the browser tests.");
  if (run("apt-get", "update")) run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
}

/** Makes sure that the machine has a browser that loads the build, installing one if need be. */
export default async function provideBrowser(): Promise<void> {
  const canUseApt = process.platform === "linux" && process.getuid?.() === 0;
  const installers = process.env.CHROME_PATH ? [] : [installFromPlaywright, ...(canUseApt ? [installFromApt] : [])];
  for (;;) {
    try {
      return await (await launchExtension()).close();
    } catch (error) {
      if (!(error instanceof NoBrowser)) throw error;
      const install = installers.shift();
      if (!install) throw new Error(`${error.message}\nInstall a current Chrome, or name one in CHROME_PATH.`);
      console.log(error.message);
      install();
    }
  }
}
