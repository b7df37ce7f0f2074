import { setTimeout as sleep } from "node:timers/promises";
import { advisedMove, BUSY } from "../../../tests/support/follow.ts";
import { openGame } from "../../../tests/support/games.ts";
import { type Extension, launchExtension } from "../../browser/extension.ts";
import type { Bench } from "./bench.ts";

/** In milliseconds. Watching slows all through `first`, and rests for most of `later`. */
const SPAN = { settling: 6000, alone: 15_000, first: 30_000, later: 40_000 };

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

/**
 * What watching a still game beside an animated advert adds to the processor time of the whole browser. The advert's
 * own cost drifts by some percent, so a second browser shows the same page at the same time, and does not follow.
 */
async function measureBeside(twin: Extension, { extension, server }: Bench): Promise<void> {
  const open = ({ page }: Extension) => openGame(page, server, "canvas", { board: BUSY }, "busy-portal");
  const [game] = await Promise.all([open(extension), open(twin)]);
  const report = async (when: string, ms: number) => {
    const [own, alone] = await Promise.all([cpuPercentOver(extension, ms), cpuPercentOver(twin, ms)]);
    console.log(`${when}: ${(own - alone).toFixed(1)}% of a core more than the twin's ${alone.toFixed(1)}%`);
  };
  await sleep(SPAN.settling);
  await report("with no following", SPAN.alone);
  await extension.pressShortcut(game.page, "K");
  await report("in the 30 s from the shortcut", SPAN.first);
  await report("once watching has slowed", SPAN.later);
  // Checked only now, as every look that Playwright takes at a page counts as a press and starts a burst.
  await advisedMove(game);
}

export async function measureIdle(bench: Bench): Promise<void> {
  const twin = await launchExtension();
  await measureBeside(twin, bench).finally(twin.close);
}
