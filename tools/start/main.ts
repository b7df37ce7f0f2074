import { join } from "node:path";
import { BUILD, PROJECT_ROOT } from "../browser/build.ts";
import { findBrowsers, firstThatWorks, NoBrowser } from "../browser/find.ts";
import { openWindow } from "./browser.ts";
import { showPractice } from "./practice-tab.ts";

const PROFILE = join(PROJECT_ROOT, ".cache/profile");

const BY_HAND = `The extension is built. To load it by hand:
  1. In Chrome, Chromium or Edge, open chrome://extensions and turn on Developer mode.
  2. Choose "Load unpacked" and pick ${BUILD}
The Practice game then opens by itself. To name a browser for "npm start", set CHROME_PATH.`;

const hasDisplay = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

try {
  if (!hasDisplay) throw new NoBrowser("There is no display to open a browser on.");
  const opened = await firstThatWorks(findBrowsers(), (browser) => openWindow(browser, PROFILE));
  if (opened === "already-open")
    console.log("Ghostgrid is already open. Close its window and start again to load this build.");
  else {
    await showPractice(opened.devtools, opened.id);
    console.log("Ghostgrid is open on the Practice game. Close the browser or press Ctrl+C to stop.");
  }
} catch (error) {
  if (!(error instanceof NoBrowser)) throw error;
  console.log(`${error.message}\n\n${BY_HAND}`);
}
