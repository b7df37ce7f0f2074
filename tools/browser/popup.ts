import { chromium, type Page } from "@playwright/test";
import type { OpenBrowser } from "./open.ts";
import { waitFor } from "./wait.ts";

/** Clicks the toolbar button over `page`, with its `activeTab` grant, and gives the real popup. */
export async function openPopup(browser: OpenBrowser, endpoint: string, page: Page): Promise<Page> {
  const { session, extensionId } = browser;
  const targets = async (type: string) => (await session.send("Target.getTargets", { filter: [{ type }] })).targetInfos;
  await page.bringToFront();
  const tab = await waitFor("the page's tab", async () => (await targets("tab")).find(({ url }) => url === page.url()));
  const known = new Set((await targets("page")).map(({ targetId }) => targetId));
  await session.send("Extensions.triggerAction", { id: extensionId, targetId: tab.targetId });
  const opened = await waitFor("the popup", async () =>
    (await targets("page")).find(({ targetId, url }) => !known.has(targetId) && url.includes(extensionId)),
  );

  // Playwright sees a popup only if it was open when the connection was made.
  const second = await chromium.connectOverCDP(endpoint, { noDefaults: true });
  for (const popup of second.contexts().flatMap((context) => context.pages())) {
    if (popup.url() !== opened.url) continue;
    const { targetInfo } = await (await popup.context().newCDPSession(popup)).send("Target.getTargetInfo");
    if (targetInfo.targetId !== opened.targetId) continue;
    popup.once("close", () => void second.close());
    await popup.waitForLoadState();
    return popup;
  }
  await second.close();
  throw new Error("The popup closed as it opened.");
}
