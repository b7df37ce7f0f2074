import { browser } from "wxt/browser";

/** The address of a file of the build. */
export const packagedUrl = (path: string): string => new URL(path, browser.runtime.getURL("/")).href;

export async function readPackaged(path: string): Promise<ArrayBuffer> {
  return (await fetch(packagedUrl(path))).arrayBuffer();
}

export async function openPage(page: string): Promise<void> {
  await browser.tabs.create({ url: packagedUrl(`${page}.html`) });
}

/** Some browsers open a popup only on a click, and then this does nothing. */
export async function openPopup(): Promise<void> {
  await browser.action.openPopup().catch(() => {});
}

/** Fires on the first install, and not on updates. */
export function onInstalled(listener: () => void): void {
  browser.runtime.onInstalled.addListener(({ reason }) => reason === "install" && listener());
}
