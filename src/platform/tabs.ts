import { browser } from "wxt/browser";
import { causeOf } from "../protocol/check.ts";
import { type Unreachable, whyUnreachable } from "../protocol/unreachable.ts";

/** Chromium refuses about one first injection in four, as the script outruns the tab's new grant. */
const INJECTION_TRIES = 4;
const INJECTION_PAUSE_MS = 25;

/** Null once it succeeds. */
async function refusalOf(inject: () => Promise<unknown>, tries = INJECTION_TRIES): Promise<string | null> {
  try {
    await inject();
    return null;
  } catch (error) {
    if (tries === 1) return causeOf(error);
    await new Promise((resolve) => setTimeout(resolve, INJECTION_PAUSE_MS));
    return refusalOf(inject, tries - 1);
  }
}

/** Its origin is "null" unless the extension may act on it. */
export async function activeTab(): Promise<{ id: number; origin: string; incognito: boolean } | null> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) return null;
  return { id: tab.id, origin: new URL(tab.url || "about:blank").origin, incognito: tab.incognito };
}

/** False where extensions cannot run, and where the player has not granted the tab. */
export async function injectOverlay(tabId: number): Promise<boolean> {
  const script = { target: { tabId }, files: ["/content-scripts/overlay.js" as const] };
  return (await refusalOf(() => browser.scripting.executeScript(script))) === null;
}

/** Why no script can be put on a tab. Null if one can. */
export async function obstacleIn(tabId: number): Promise<Unreachable | null> {
  const refusal = await refusalOf(() => browser.scripting.executeScript({ target: { tabId }, func: () => {} }));
  if (refusal === null) return null;
  const [tab, mayReadFiles] = await Promise.all([
    // The tab may have closed meanwhile.
    browser.tabs.get(tabId).catch(() => null),
    browser.extension.isAllowedFileSchemeAccess(),
  ]);
  return whyUnreachable({ address: tab?.url ?? "", refusal, mayReadFiles });
}

/** The address is given only for tabs that the extension may act on. */
export function onTabLoaded(listener: (tab: number, url: string | undefined) => void): void {
  browser.tabs.onUpdated.addListener((tab, { status }, { url }) => status === "complete" && listener(tab, url));
}

export function onTabClosed(listener: (tab: number) => void): void {
  browser.tabs.onRemoved.addListener((tab) => listener(tab));
}

export async function setBadge(tabId: number, text: string): Promise<void> {
  // The tab may have closed meanwhile.
  await browser.action.setBadgeText({ tabId, text }).catch(() => {});
}
