import { browser } from "wxt/browser";

export type Capture =
  { readonly kind: "captured"; readonly dataUrl: string } | { readonly kind: "no-grant" | "not-in-front" };

/** Browsers allow two captures a second, across all tabs. */
export const CAPTURE_SPACING_MS = 520;

/** JPEG takes a third of PNG's time. */
const FORMAT = { format: "jpeg", quality: 92 } as const;

/** A new worker does not know when the last one captured, and a tab that is still painting cannot be captured. */
const TRIES = 3;

let queue: Promise<unknown> = Promise.resolve();
let lastStart = Number.NEGATIVE_INFINITY;

const inFront = (tab: number): Promise<boolean> =>
  browser.tabs.get(tab).then(
    ({ active }) => active,
    () => false,
  );

async function capture(tab: { id: number; windowId: number }, tries: number): Promise<Capture> {
  const wait = lastStart + CAPTURE_SPACING_MS - performance.now();
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  // The browser captures whichever tab is in front, so that is checked on both sides of it.
  if (!(await inFront(tab.id))) return { kind: "not-in-front" };
  lastStart = performance.now();
  try {
    const dataUrl = await browser.tabs.captureVisibleTab(tab.windowId, FORMAT);
    return (await inFront(tab.id)) ? { kind: "captured", dataUrl } : { kind: "not-in-front" };
  } catch (error) {
    if (!(await inFront(tab.id))) return { kind: "not-in-front" };
    if (/activeTab|permission/i.test(String(error))) return { kind: "no-grant" };
    if (tries === 1) throw error;
    return capture(tab, tries - 1);
  }
}

/** The one queue that every capture goes through. */
export function captureTab(tab: { id: number; windowId: number }): Promise<Capture> {
  const turn = queue.then(() => capture(tab, TRIES));
  queue = turn.catch(() => {});
  return turn;
}
