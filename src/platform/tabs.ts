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

export async function activeTab(): Promise<number | undefined> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab?.id;
}

/** False where extensions cannot run, and where the player has not granted the tab. */
export const injectOverlay = (tabId: number): Promise<boolean> =>
  succeeds(() => browser.scripting.executeScript({ target: { tabId }, files: ["/content-scripts/overlay.js"] }));

export const canInject = (tabId: number): Promise<boolean> =>
  succeeds(() => browser.scripting.executeScript({ target: { tabId }, func: () => {} }));

export function onTabLoaded(listener: (tab: number) => void): void {
  browser.tabs.onUpdated.addListener((tab, { status }) => status === "complete" && listener(tab));
}

export function onTabClosed(listener: (tab: number) => void): void {
  browser.tabs.onRemoved.addListener((tab) => listener(tab));
}
