// `npm run bench -- mirror [--deals N]`: how soon Mirror's ghosts come, and what a still picture costs.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Page } from "@playwright/test";
import { BUSY } from "../../tests/support/follow.ts";
import { openGame } from "../../tests/support/games.ts";
import { openMirror, PHONE, share, through } from "../../tests/support/mirror.ts";
import { startServer } from "../../tests/support/server.ts";
import { launchExtension } from "../browser/extension.ts";
import { wholeOption } from "../scripts.ts";
import { cpuPercentOver } from "./following/idle.ts";
import { timeMoves } from "./following/speed.ts";

/** In milliseconds. Mirror counts a movement for 5 s, and has slowed 10 s after that. */
const SPAN = { settling: 7000, alone: 15_000, first: 20_000, later: 15_000 };

const { values } = parseArgs({ options: { deals: { type: "string" } } });
const deals = wholeOption("deals", values.deals, 1, 10_000);

/** The same share in the same page, shown with nothing reading it. */
async function shareAlone(mirror: Page): Promise<void> {
  await mirror.evaluate(async () => {
    const srcObject = await navigator.mediaDevices.getDisplayMedia({ video: { frameRate: { max: 30 } } });
    document.body.replaceChildren(Object.assign(document.createElement("video"), { srcObject, autoplay: true }));
  });
}

const server = await startServer();
const extension = await launchExtension(PHONE);
try {
  const game = await openGame(extension.page, server, "canvas", { board: BUSY }, "phone");
  const mirror = await openMirror(extension);
  await share(mirror);
  // Play comes first, as a browser that has just started is busy by itself.
  await timeMoves({ extension, server, deals }, through(mirror, game), "shared phone");
  const costAfter = (pause: number, span: number) => sleep(pause).then(() => cpuPercentOver(extension, span));
  const first = await costAfter(SPAN.settling, SPAN.first);
  const later = await costAfter(0, SPAN.later);
  await mirror.reload();
  await shareAlone(mirror);
  const alone = await costAfter(SPAN.settling, SPAN.alone);

  console.log(`the share itself: ${alone.toFixed(1)}% of a core`);
  console.log(`a still game adds: ${(first - alone).toFixed(1)}% of a core`);
  console.log(`a still game adds, once watching has slowed: ${(later - alone).toFixed(1)}% of a core`);
} finally {
  await extension.close();
  await server.close();
}
