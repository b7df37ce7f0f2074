import { browser } from "wxt/browser";
import type { ImageRect } from "../grid/rect.ts";

export type Capture =
  /** `cropped`: the picture is of the area that was asked for, and not of the whole tab. */
  | { readonly kind: "captured"; readonly dataUrl: string; readonly cropped: boolean }
  | { readonly kind: "no-grant" | "not-in-front" };

export interface Tab {
  readonly id: number;
  readonly windowId: number;
  readonly active: boolean;
  /** In window pixels, which neither zoom nor a dense screen changes. */
  readonly width?: number;
}

/** Browsers allow two captures a second, across all tabs, besides those made under the player's gesture. */
const SPACING_MS = 520;

/** A capture of a minimised window may never be answered, and must not hold up the queue. */
const TIMEOUT_MS = 2000;

/** JPEG takes a third of PNG's time. */
const FORMAT = { format: "jpeg", quality: 92 } as const;

/** A new worker does not know when the last one captured, and a tab that is still painting cannot be captured. */
const TRIES = 3;

/** Firefox measures an area from the top of the document, and older Chromium refuses one. */
let crops = !import.meta.env.FIREFOX;
let queue: Promise<unknown> = Promise.resolve();
let lastStart = Number.NEGATIVE_INFINITY;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

const inFront = (tab: Tab): Promise<boolean> =>
  browser.tabs.get(tab.id).then(
    ({ active }) => active,
    () => false,
  );

/** The browser captures whichever tab is in front, so the picture is dropped unless this one still is. */
async function captureNow(tab: Tab, area: ImageRect | undefined): Promise<Capture> {
  const rect = crops ? area : undefined;
  try {
    const picture = browser.tabs.captureVisibleTab(tab.windowId, { ...FORMAT, ...(rect && { rect, scale: 1 }) });
    const dataUrl = await Promise.race([picture, pause(TIMEOUT_MS)]);
    if (typeof dataUrl !== "string") throw new Error("The browser did not answer the capture.");
    return (await inFront(tab)) ? { kind: "captured", dataUrl, cropped: !!rect } : { kind: "not-in-front" };
  } catch (error) {
    if (/unexpected property/i.test(String(error))) crops = false;
    if (!(await inFront(tab))) return { kind: "not-in-front" };
    if (/activeTab|permission/i.test(String(error))) return { kind: "no-grant" };
    throw error;
  }
}

async function captureInTurn(tab: Tab, area: ImageRect | undefined, tries: number): Promise<Capture> {
  const wait = lastStart + SPACING_MS - performance.now();
  if (wait > 0) await pause(wait);
  if (!(await inFront(tab))) return { kind: "not-in-front" };
  lastStart = performance.now();
  return captureNow(tab, area).catch((error) => {
    if (tries === 1 || performance.now() - lastStart >= TIMEOUT_MS) throw error;
    return captureInTurn(tab, area, tries - 1);
  });
}

/**
 * `area` is in whole window pixels, as `tab.width` is; a small one takes a fraction of the time.
 * A `burst` skips the queue. That works only straight from a message that carries a gesture, with no await before it.
 */
export function captureTab(tab: Tab, { area, burst }: { area?: ImageRect; burst: boolean }): Promise<Capture> {
  const inTurn = () => {
    const turn = queue.then(() => captureInTurn(tab, area, TRIES));
    queue = turn.catch(() => {});
    return turn;
  };
  return burst && tab.active ? captureNow(tab, area).catch(inTurn) : inTurn();
}
