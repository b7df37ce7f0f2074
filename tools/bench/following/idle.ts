import { setTimeout as sleep } from "node:timers/promises";
import { advisedMove, BUSY } from "../../../tests/support/follow.ts";
import { openGame } from "../../../tests/support/games.ts";
import type { Extension } from "../../browser/extension.ts";
import type { Bench } from "./bench.ts";

/** In milliseconds. A press counts for 5 s, and watching has slowed 10 s after that. */
const SPAN = { settling: 6000, alone: 20_000, first: 30_000, later: 20_000 };

/** The processor time that the whole browser takes in the next `ms`, in percent of one core. */
export async function cpuPercentOver({ context }: Extension, ms: number): Promise<number> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error("The browser closed.");
  const cpuSeconds = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  };
  const [before, start] = [await cpuSeconds(), performance.now()];
  await sleep(ms);
  const spent = [...(await cpuSeconds())].reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0);
  return (100_000 * spent) / (performance.now() - start);
}

/** What watching a still game beside an animated advert adds to the processor time of the whole browser. */
export async function measureIdle({ extension, server }: Bench): Promise<void> {
  const game = await openGame(extension.page, server, "canvas", { board: BUSY }, "busy-portal");
  await sleep(SPAN.settling);
  const alone = await cpuPercentOver(extension, SPAN.alone);
  await extension.pressShortcut(game.page, "K");
  const first = await cpuPercentOver(extension, SPAN.first);
  const later = await cpuPercentOver(extension, SPAN.later);
  // Checked only now, as every look that Playwright takes at a page counts as a press and starts a burst.
  await advisedMove(game);

  console.log(`the page with no following: ${alone.toFixed(1)}% of a core`);
  console.log(`following adds, in the 30 s from the shortcut: ${(first - alone).toFixed(1)}% of a core`);
  console.log(`following adds, once watching has slowed: ${(later - alone).toFixed(1)}% of a core`);
}
