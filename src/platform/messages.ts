import { browser } from "wxt/browser";
import { causeOf, check } from "../protocol/check.ts";
import { type Nudge, nudgeSchema } from "../protocol/commands.ts";
import type { Envelope, Replies, Request } from "../protocol/messages.ts";
import { packagedUrl } from "./pages.ts";

/** A worker that is stopped drops its requests, and the next attempt starts a new one. */
const RETRY_DELAYS_MS = [0, 20, 50, 100, 200, 400, 800];

/** False in a script that an update or an uninstall has left behind. */
export const isConnected = (): boolean => Boolean(browser.runtime?.id);

/** The reply may never come if the page goes into the back/forward cache meanwhile. It is given up on the return. */
function sendOnce<Reply>(request: Request): Promise<Envelope<Reply> | undefined> {
  const settled = new AbortController();
  return new Promise<Envelope<Reply> | undefined>((resolve, reject) => {
    const giveUp = ({ isTrusted, persisted }: PageTransitionEvent) => isTrusted && persisted && resolve(undefined);
    addEventListener("pageshow", giveUp, { signal: settled.signal });
    browser.runtime.sendMessage<Request, Envelope<Reply> | undefined>(request).then(resolve, reject);
  }).finally(() => settled.abort());
}

async function deliver<Reply>(request: Request, attempt = 0): Promise<Envelope<Reply>> {
  try {
    const envelope = await sendOnce<Reply>(request);
    if (!envelope) throw new Error("The background worker did not answer.");
    return envelope;
  } catch (error) {
    const delay = RETRY_DELAYS_MS[attempt];
    if (delay === undefined || !isConnected()) return { error: causeOf(error) };
    await new Promise((resolve) => setTimeout(resolve, delay));
    return deliver(request, attempt + 1);
  }
}

/** Asks the background. Never rejects. Every request must be safe to repeat. */
export const ask = <Sent extends Request>(request: Sent): Promise<Envelope<Replies[Sent["op"]]>> => deliver(request);

export interface Sender {
  /** Absent for the popup. */
  readonly tab?: {
    readonly id: number;
    readonly windowId: number;
    readonly active: boolean;
    readonly incognito: boolean;
    readonly width?: number;
  };
  readonly origin: string;
  /** True for the extension's own pages, false for an overlay on a site. */
  readonly isOwnPage: boolean;
}

/**
 * Answers the extension's own pages and top-frame overlays. A throw becomes an error reply.
 * Nothing is awaited before `answer`, which would lose the player's gesture that the message carries.
 */
export function onRequest(answer: (request: unknown, sender: Sender) => Promise<unknown>): void {
  browser.runtime.onMessage.addListener(
    async (request: unknown, { id, tab, url, frameId }): Promise<Envelope<unknown>> => {
      try {
        if (id !== browser.runtime.id || !url || frameId) throw new Error("The sender is not part of Ghostgrid.");
        const sender = {
          tab:
            tab?.id === undefined
              ? undefined
              : { id: tab.id, windowId: tab.windowId, active: tab.active, incognito: tab.incognito, width: tab.width },
          origin: new URL(url).origin,
          isOwnPage: url.startsWith(packagedUrl("")),
        };
        return { reply: await answer(request, sender) };
      } catch (error) {
        return { error: causeOf(error) };
      }
    },
  );
}

/** False when the tab has no overlay. */
export async function sendNudge(tab: number, nudge: Nudge): Promise<boolean> {
  return (await browser.tabs.sendMessage(tab, { nudge }, { frameId: 0 }).catch(() => false)) === true;
}

export function onNudge(listener: (nudge: Nudge) => void, until: AbortSignal): void {
  const receive = (message: unknown, sender: { id?: string; tab?: unknown }, reply: (heard: true) => void) => {
    const checked = check(nudgeSchema, message);
    // The extension's own pages also hear every request that is meant for the background.
    if (!checked.ok || sender.id !== browser.runtime.id || sender.tab) return;
    listener(checked.value.nudge);
    // Not a promise: the content script has no polyfill to turn one into a reply.
    reply(true);
  };
  browser.runtime.onMessage.addListener(receive);
  until.addEventListener("abort", () => isConnected() && browser.runtime.onMessage.removeListener(receive));
}
