import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { ALLOW_LOADING, BUILD } from "../browser/build.ts";
import { type Devtools, devtoolsOverPipe } from "../browser/devtools.ts";

const LAST_WORDS = 500;

/**
 * Opens a window with the build loaded. The browser lives as long as the pipe does.
 * Playwright is kept out of it: it would take over the player's dialogs, downloads and focus.
 */
export async function openWindow(executable: string, profile: string): Promise<{ devtools: Devtools; id: string }> {
  const args = [
    `--user-data-dir=${profile}`,
    "--remote-debugging-pipe",
    ALLOW_LOADING,
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    "--disable-background-networking",
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    "about:blank",
  ];
  const browser = spawn(executable, args, { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] });
  let complaints = "";
  browser.stderr?.on("data", (chunk) => {
    complaints = (complaints + chunk).slice(-LAST_WORDS);
  });
  await once(browser, "spawn");
  const devtools = devtoolsOverPipe(browser.stdio[3] as Writable, browser.stdio[4] as Readable);
  try {
    const { id } = await devtools.send<{ id: string }>("Extensions.loadUnpacked", { path: BUILD });
    return { devtools, id };
  } catch (error) {
    browser.kill();
    const hint = 'If an earlier "npm start" is still open, close its window first.';
    throw new Error(
      [error instanceof Error ? error.message : error, complaints.trim(), hint].filter(Boolean).join("\n"),
    );
  }
}
