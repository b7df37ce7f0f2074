import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../../src/protocol/check.ts";
import { ALLOW_LOADING, BUILD } from "../browser/build.ts";
import { type Devtools, devtoolsOverPipe } from "../browser/devtools.ts";

type Opened = { readonly devtools: Devtools; readonly id: string } | "already-open";

/** Characters of the browser's error output that explain a failure. */
const LAST_WORDS = 500;
const EXIT_MS = 1000;

/**
 * Opens a window with the build loaded. The browser lives as long as the pipe does.
 * Playwright is kept out of it: it would take over the player's dialogs, downloads and focus.
 */
export async function openWindow(executable: string, profile: string, moreArgs: string[] = []): Promise<Opened> {
  const args = [
    `--user-data-dir=${profile}`,
    "--remote-debugging-pipe",
    ALLOW_LOADING,
    // The pipe turns on `navigator.webdriver`, and some sites then refuse the player.
    "--disable-blink-features=AutomationControlled",
    // Keeps away the warning bar about that flag.
    "--test-type",
    "--start-maximized",
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    "--disable-background-networking",
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...moreArgs,
    "about:blank",
  ];
  const browser = spawn(executable, args, { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] });
  let complaints = "";
  browser.stderr?.on("data", (chunk) => {
    complaints = (complaints + chunk).slice(-LAST_WORDS);
  });
  await once(browser, "spawn");
  const exited = once(browser, "exit");
  const devtools = devtoolsOverPipe(browser.stdio[3] as Writable, browser.stdio[4] as Readable);
  try {
    const { id } = await devtools.send<{ id: string }>("Extensions.loadUnpacked", { path: BUILD });
    return { devtools, id };
  } catch (error) {
    // A browser whose profile is in use hands over to the open window and leaves without complaint.
    if ((await Promise.race([exited, sleep(EXIT_MS)]))?.[0] === 0) return "already-open";
    browser.kill();
    throw new Error(`${causeOf(error)}\n${complaints}`.trim());
  }
}
