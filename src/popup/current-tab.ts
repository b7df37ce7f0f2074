import { ask, sendNudge } from "../platform/messages.ts";
import { activeTab, canInject } from "../platform/tabs.ts";

export interface CurrentTab {
  readonly id: number;
  readonly origin: string;
  readonly incognito: boolean;
}

/** Null where the overlay cannot run. */
export async function reachableTab(): Promise<CurrentTab | null> {
  const tab = await activeTab();
  return tab && ((await sendNudge(tab.id, "ping")) || (await canInject(tab.id))) ? tab : null;
}

/** False when the overlay could not be shown. */
export async function showOverlay(): Promise<boolean> {
  const tab = await activeTab();
  const answer = tab && (await ask({ op: "show", tab: tab.id }));
  return answer !== null && "reply" in answer && answer.reply.shown;
}
