import { sendNudge } from "../platform/messages.ts";
import { isAlwaysShown } from "../platform/sites.ts";
import { injectOverlay } from "../platform/tabs.ts";
import type { Nudge } from "../protocol/commands.ts";
import { recallTab } from "./tab-states.ts";

/** A nudge to a page that goes into the back/forward cache may never be answered, and must not hold up the next. */
const LONGEST_WAIT_MS = 3000;

const queues = new Map<number, Promise<boolean>>();

async function deliver(tab: number, nudge: Nudge): Promise<boolean> {
  if (await sendNudge(tab, nudge)) return true;
  // A new overlay may recall being shown, and a toggle would then hide it.
  return (await injectOverlay(tab)) && sendNudge(tab, nudge === "toggle" ? "show" : nudge);
}

/**
 * Nudges a tab's overlay, injecting it if it is absent. False where it cannot run.
 * One tab's nudges go in turn, so that quick presses inject once.
 */
export function nudgeOverlay(tab: number, nudge: Nudge): Promise<boolean> {
  const turn = Promise.race([queues.get(tab), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  const delivery = turn.then(() => deliver(tab, nudge));
  queues.set(tab, delivery);
  void delivery.then(() => queues.get(tab) === delivery && queues.delete(tab));
  return delivery;
}

/** After a load, brings back an overlay that was up, or shows one where the player always wants it. */
export async function restoreOverlay(tab: number, url: string | undefined): Promise<void> {
  if (!url) return;
  const { origin } = new URL(url);
  const before = await recallTab(tab, origin);
  if (before ? before.shown : await isAlwaysShown(origin)) await nudgeOverlay(tab, "appear");
}
