import { expect } from "@playwright/test";
import { PATIENCE } from "./follow.ts";

/**
 * Lists the worker's captures from now on. It must be called before the first one.
 * In the mode `unanswered` they never end, and in `held` they wait for the next mode.
 * In `no-gesture` they come a task late, so the browser's limit applies.
 */
export async function watchCaptures(extension) {
  await extension.evaluate(() => {
    const capture = chrome.tabs.captureVisibleTab;
    const spy = { mode: "plain", calls: [], scans: [], held: [] };
    globalThis.spy = spy;
    chrome.runtime.onMessage.addListener(({ op, burst }) => void (op === "scan" && spy.scans.push({ burst })));
    chrome.tabs.captureVisibleTab = (windowId, options, callback) => {
      const call = { time: performance.now(), rect: options.rect ?? null, outcome: "open" };
      spy.calls.push(call);
      const start = (resolve, reject) =>
        capture(windowId, options, (picture) => {
          call.outcome = chrome.runtime.lastError?.message ?? "answered";
          if (callback) callback(picture);
          else if (picture) resolve(picture);
          else reject(new Error(call.outcome));
        });
      return new Promise((resolve, reject) => {
        if (spy.mode === "plain") start(resolve, reject);
        if (spy.mode === "held") spy.held.push(() => start(resolve, reject));
        if (spy.mode === "no-gesture") setTimeout(start, 0, resolve, reject);
      });
    };
  });
  const scans = () => extension.evaluate(() => spy.scans);
  return {
    calls: () => extension.evaluate(() => spy.calls),
    scans,
    forget: () => extension.evaluate(() => void Object.assign(spy, { calls: [], scans: [] })),
    setMode: (mode) =>
      extension.evaluate((chosen) => {
        spy.mode = chosen;
        for (const start of spy.held.splice(0)) start();
      }, mode),
    /** Every look that Playwright takes at a page counts as a press, so none may be taken meanwhile. */
    untilInactive: () => expect.poll(async () => (await scans()).at(-1)?.burst, PATIENCE).toBe(false),
  };
}

/** The most captures that were started within one second, and answered. The browser's limit is two. */
export function mostInASecond(calls) {
  const times = calls.filter(({ outcome }) => outcome === "answered").map(({ time }) => time);
  return Math.max(0, ...times.map((start) => times.filter((time) => time >= start && time < start + 1000).length));
}
