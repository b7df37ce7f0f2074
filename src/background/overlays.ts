import { sendNudge } from "../platform/messages.ts";
import { injectOverlay } from "../platform/tabs.ts";
import type { Nudge } from "../protocol/messages.ts";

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
  const delivery = Promise.resolve(queues.get(tab)).then(() => deliver(tab, nudge));
  queues.set(tab, delivery);
  void delivery.then(() => queues.get(tab) === delivery && queues.delete(tab));
  return delivery;
}
