import { ask, sendNudge } from "../platform/messages.ts";
import { isWebOrigin } from "../platform/sites.ts";
import { activeTab, obstacleIn } from "../platform/tabs.ts";
import { type Site, siteFormat } from "../protocol/site.ts";
import type { Unreachable } from "../protocol/unreachable.ts";
import { type StoredSignal, storedSignal } from "../ui/stored-signal.ts";

export interface CurrentTab {
  readonly id: number;
  readonly origin: string;
  readonly incognito: boolean;
}

/** The tab under the popup, or why the overlay cannot run there. */
export async function reachableTab(): Promise<CurrentTab | Unreachable> {
  const tab = await activeTab();
  if (!tab) return "guarded";
  return (await sendNudge(tab.id, "ping")) ? tab : ((await obstacleIn(tab.id)) ?? tab);
}

/** What is remembered about the site under the popup. Null where there is no site. */
export async function currentSite(): Promise<StoredSignal<Site> | null> {
  const tab = await activeTab();
  if (!tab || !isWebOrigin(tab.origin)) return null;
  const site = storedSignal(siteFormat(tab.origin), { readOnly: tab.incognito });
  await site.follow();
  return site;
}

/** False when the overlay could not be shown. To `follow` is what the shortcut for a scan does. */
export async function showOverlay({ follow }: { follow: boolean }): Promise<boolean> {
  const tab = await activeTab();
  const answer = tab && (await ask({ op: "show", tab: tab.id, follow }));
  return answer !== null && "reply" in answer && answer.reply.shown;
}
