import type { Page } from "@playwright/test";
import { startDealing } from "../../src/blast/dealers.ts";
import { keyOf } from "../../src/grid/shape.ts";
import { SETTINGS } from "../../src/protocol/settings.ts";
import { seal } from "../../src/protocol/stored.ts";
import { seeded } from "../../src/random/random.ts";
import { launchExtension } from "../browser/extension.ts";

// From the click on a deal's last piece to its third ghost on the game's board, with the classic strategy.

const DEALS = 15;

/** Starts a clock in the page, which runs from the next click until the third ghost is there. */
const startClock = (page: Page) =>
  page.evaluateHandle(() => {
    const root = document.querySelector("ghostgrid-overlay")?.shadowRoot ?? document;
    let clicked = 0;
    root.addEventListener(
      "click",
      ({ timeStamp }) => {
        clicked = timeStamp;
      },
      { capture: true, once: true },
    );
    const ms = new Promise<number>((resolve) => {
      const look = () => root.querySelector('[data-ghost-step="3"]') && resolve(performance.now() - clicked);
      new MutationObserver(look).observe(root, { childList: true, subtree: true });
    });
    return { ms };
  });

const extension = await launchExtension();
const { page } = extension;
await page.goto(extension.url("play.html"));
await page.evaluate(
  `chrome.storage.local.set(${JSON.stringify({ settings: seal(SETTINGS, { ...SETTINGS.fresh, strategy: "classic" }) })})`,
);
await page.getByRole("button", { name: "Align" }).click();
await page.getByRole("button", { name: "Done" }).click();

for (const worker of ["warm", "stopped"]) {
  const deal = startDealing("families", seeded(1));
  const times: number[] = [];
  while (times.length < DEALS) {
    const pieces = deal().map((shape) => page.locator(`[data-shape="${keyOf(shape)}"]`));
    for (const piece of pieces.slice(0, 2)) await piece.click();
    await page.locator('[data-ghost-step="2"]').first().waitFor();
    if (worker === "stopped") await extension.stopWorker();
    const clock = await startClock(page);
    await pieces[2]?.click();
    times.push(await clock.evaluate(({ ms }) => ms));
    await page.getByRole("button", { name: /^Clear/ }).click();
  }
  times.sort((a, b) => a - b);
  console.log(`${worker} worker: median ${times[DEALS >> 1]?.toFixed(0)} ms, longest ${times.at(-1)?.toFixed(0)} ms`);
}
await extension.close();
