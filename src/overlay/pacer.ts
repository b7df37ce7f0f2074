/** In milliseconds. Browsers allow two captures a second. */
const QUICK = 530;
const SLOW = 3000;
const SLOW_AFTER = 30_000;

/** A dropped piece takes about this long to land. */
const LANDING = 140;

/** Calls `glance` over and over, one at a time, while `wanted`. It slows down when nothing happens. */
export function createPacer(wanted: () => boolean, glance: () => Promise<void>) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let busy = false;
  let lastStart = Number.NEGATIVE_INFINITY;
  let lastChange = performance.now();

  function schedule(least = 0): void {
    clearTimeout(timer);
    if (busy || !wanted()) return;
    const now = performance.now();
    timer = setTimeout(run, Math.max(least, lastStart + (now - lastChange > SLOW_AFTER ? SLOW : QUICK) - now));
  }

  async function run(): Promise<void> {
    if (!wanted()) return;
    busy = true;
    lastStart = performance.now();
    await glance().finally(() => {
      busy = false;
      schedule();
    });
  }

  /** Something happened: back to full speed. */
  function stir(least = 0): void {
    lastChange = performance.now();
    schedule(least);
  }

  return { stir, dropped: () => stir(LANDING) };
}
