import { browser } from "wxt/browser";

/** Chromium refuses about one first injection in four, as the script outruns the tab's new grant. */
const INJECTION_TRIES = 4;
const INJECTION_PAUSE_MS = 25;

async function succeeds(inject: () => Promise<unknown>, tries = INJECTION_TRIES): Promise<boolean> {
  try {
    await inject();
    return true;
  } catch {
    if (tries === 1) return false;
    await new Promise((resolve) => setTimeout(resolve, INJECTION_PAUSE_MS));
    return succeeds(inject, tries - 1);
  }
}

/** Its address is empty, and its origin "null", unless the extension may act on it. */
export async function activeTab(): Promise<{ id: number; address: string; origin: string; incognito: boolean } | null> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) return null;
  return {
    id: tab.id,
    address: tab.url ?? "",
    origin: new URL(tab.url || "about:blank").origin,
    incognito: tab.incognito,
  };
}

/** False where extensions cannot run, and where the player has not granted the tab. */
export const injectOverlay = (tabId: number): Promise<boolean> =>
  succeeds(() => browser.scripting.executeScript({ target: { tabId }, files: ["/content-scripts/overlay.js"] }));

export const canInject = (tabId: number): Promise<boolean> =>
  succeeds(() => browser.scripting.executeScript({ target: { tabId }, func: () => {} }));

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
