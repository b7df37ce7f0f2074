import { setTimeout as sleep } from "node:timers/promises";
import { countPieces, TRAY_SLOTS } from "../../../src/blast/position.ts";
import { median } from "../../../src/grid/numbers.ts";
import { seeded } from "../../../src/random/random.ts";
import { advisedMove, BUSY } from "../../../tests/support/follow.ts";
import { type Game, openGame, playPiece, stateOf } from "../../../tests/support/games.ts";
import { type Bench, ghostsShownAt, startFollowing } from "./bench.ts";

const PRESSES = 7;
const READS = 15;
const DEALS = 5;

/** Longer than the browser's spacing of captures, in milliseconds. */
const REST = 600;

const report = (name: string, times: readonly number[]) =>
  console.log(
    `${name}: median ${median(times).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms of ${times.length}`,
  );

/** From a tab's first key press to its ghosts: injection, capture, reading and the deep search. */
export async function measureShortcut({ extension, server }: Bench): Promise<void> {
  for (const worker of ["warm", "stopped"]) {
    const times: number[] = [];
    for (let seed = 1; seed <= PRESSES; seed++) {
      const page = await extension.context.newPage();
      await openGame(page, server, "dom", { seed: String(seed), board: BUSY });
      if (worker === "stopped") await extension.stopWorker();
      await sleep(REST);
      const pressed = Date.now();
      const [shown] = await Promise.all([ghostsShownAt(page, BUSY.split("/")), extension.pressShortcut(page, "K")]);
      if (shown === null) throw new Error(`The reader was not sure of the game with seed ${seed}.`);
      times.push(shown - pressed);
      await page.close();
    }
    report(`shortcut to ghosts, ${worker} worker`, times);
  }
}

/** From sending a 1280×800 JPEG to the worker to its reading, with no hint of where the board is. */
export async function measureRead({ extension, server }: Bench): Promise<void> {
  const { page } = extension;
  for (const kind of ["dom", "canvas"] as const) {
    await openGame(page, server, kind, { board: BUSY });
    const base64 = (await page.screenshot({ type: "jpeg", quality: 92 })).toString("base64");
    await page.goto(extension.url("picture.html"));
    const times: number[] = [];
    while (times.length < READS) {
      const { ms, board } = await page.evaluate<{ ms: number; board?: string[] }>(`(async () => {
        const start = performance.now();
        const { reply } = await chrome.runtime.sendMessage({ op: "picture", base64: "${base64}" });
        return { ms: performance.now() - start, board: reply.reading.board };
      })()`);
      if (board?.join("/") !== BUSY) throw new Error(`The ${kind} game was misread.`);
      times.push(ms);
    }
    report(`decoding and reading the ${kind} game`, times);
  }
}

/** From the end of a move's animations to the next ghost and its mark. */
export async function timeMoves({ extension, deals = DEALS }: Bench, game: Game, name: string): Promise<void> {
  const random = seeded(1);
  const { page } = game.advisor ?? game;
  const [inPlan, onDeal]: [number[], number[]] = [[], []];
  let questions = 0;
  while (onDeal.length < deals) {
    // A player is not in step with the captures.
    await playPiece(game, await advisedMove(game), 200 + random() * REST);
    const { board, pieces, settledAt } = await stateOf(game);
    const shown = await ghostsShownAt(page, board);
    if (shown === null) {
      questions++;
      await extension.pressShortcut(page, "Q");
      continue;
    }
    (countPieces(pieces) === TRAY_SLOTS ? onDeal : inPlan).push(Math.max(0, shown - settledAt));
  }
  report(`${name}, next ghost within a plan`, inPlan);
  report(`${name}, first ghost of a new deal`, onDeal);
  console.log(`${name}, readings that had to be confirmed: ${questions}`);
}

export async function measureMoves(bench: Bench): Promise<void> {
  for (const kind of ["dom", "canvas"] as const) {
    const game = await startFollowing(bench, kind, { board: BUSY });
    await timeMoves(bench, game, `${kind} game`);
    await game.page.locator(".panel .watching").click();
  }
}
