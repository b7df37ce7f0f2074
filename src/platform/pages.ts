import { browser } from "wxt/browser";

/** The address of a file of the build. */
export const packagedUrl = (path: string): string => new URL(path, browser.runtime.getURL("/")).href;

export async function readPackaged(path: string): Promise<ArrayBuffer> {
  return (await fetch(packagedUrl(path))).arrayBuffer();
}

export async function openPage(page: string, hash = ""): Promise<void> {
  await browser.tabs.create({ url: packagedUrl(`${page}.html${hash}`) });
}

/** False where the browser opens a popup only on a click, and in a window with no toolbar. */
export const openPopup = (): Promise<boolean> =>
  browser.action.openPopup().then(
    () => true,
    () => false,
  );

/** Fires on the first install, and not on updates. */
export function onInstalled(listener: () => void): void {
  browser.runtime.onInstalled.addListener(({ reason }) => reason === "install" && listener());
}
