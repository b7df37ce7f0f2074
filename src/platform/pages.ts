import { browser } from "wxt/browser";

/** The address of a file of the build. */
export const packagedUrl = (path: string): string => new URL(path, browser.runtime.getURL("/")).href;

export async function readPackaged(path: string): Promise<ArrayBuffer> {
  return (await fetch(packagedUrl(path))).arrayBuffer();
}

export async function openPage(page: string, hash = ""): Promise<void> {
  await browser.tabs.create({ url: packagedUrl(`${page}.html${hash}`) });
}

/** As `openPage`, but in the tab that already has the page, if there is one. */
export async function showPage(page: string, hash: string, { active }: { active: boolean }): Promise<void> {
  const address = packagedUrl(`${page}.html`);
  const url = address + hash;
  const contexts = await browser.runtime.getContexts({ contextTypes: ["TAB"] });
  const open = contexts.find(({ documentUrl }) => documentUrl?.startsWith(address));
  const tab = await (open
    ? browser.tabs.update(open.tabId, active ? { url, active } : { url })
    : browser.tabs.create({ url, active }));
  if (active && tab) await browser.windows.update(tab.windowId, { focused: true });
}

/** A page's own `close()` is refused in a tab that no script opened. */
export async function closeOwnTab(): Promise<void> {
  const tab = await browser.tabs.getCurrent();
  if (tab?.id !== undefined) await browser.tabs.remove(tab.id);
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
