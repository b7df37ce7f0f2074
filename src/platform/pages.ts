import { browser } from "wxt/browser";

/** The address of a file of the build. */
export const packagedUrl = (path: string): string => new URL(path, browser.runtime.getURL("/")).href;

export async function openPage(page: string): Promise<void> {
  await browser.tabs.create({ url: packagedUrl(`${page}.html`) });
}

/** Fires on the first install, and not on updates. */
export function onInstalled(listener: () => void): void {
  browser.runtime.onInstalled.addListener(({ reason }) => reason === "install" && listener());
}
