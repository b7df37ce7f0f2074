import { expect } from "@playwright/test";
import { keyOf, sameRows, shapeOf } from "../../../src/grid/shape.ts";
import { type Game, holdPiece, stateOf } from "../../../tests/support/games.ts";
import { codeBytesIn } from "../../browser/heap.ts";
import { type Bench, ghostsShownAt, startFollowing } from "./bench.ts";

const DEALS = 500;
const HEAP_SAMPLES = 10;

/** The cells of each of the three ghosts. */
const ghostsOn = (game: Game) =>
  game.page.evaluate(() =>
    [1, 2, 3].map((step) =>
      [
        ...(document.querySelector("ghostgrid-overlay")?.shadowRoot?.querySelectorAll(`[data-ghost-step="${step}"]`) ??
          []),
      ].map((cell) => ({ row: Number(cell.getAttribute("y")), col: Number(cell.getAttribute("x")) })),
    ),
  );

/** Plays all three ghosts without waiting for the overlay in between, as a quick player does. */
async function playDeal(game: Game): Promise<void> {
  const state = await stateOf(game);
  const dealt = state.pieces.map((shape) => shape && keyOf(shape)).sort();
  if ((await ghostsShownAt(game.page, state.board)) === null)
    throw new Error(`The panel asked about ${keyOf(state.board)} with ${dealt}.`);
  // A deal can leave the board as it found it, and then only the pieces tell the new plan from the old.
  const planned = async () => (await ghostsOn(game)).map((cells) => keyOf(shapeOf(cells))).sort();
  await expect.poll(planned, { timeout: 20_000, intervals: [50] }).toEqual(dealt);
  const pieces = [...state.pieces];
  for (const cells of await ghostsOn(game)) {
    const piece = pieces.findIndex((shape) => shape && sameRows(shape, shapeOf(cells)));
    const least = (way: "row" | "col") => Math.min(...cells.map((cell) => cell[way]));
    await holdPiece(game, { piece, row: least("row"), col: least("col") }, state);
    await game.page.mouse.up();
    pieces[piece] = null;
  }
}

/** The live heaps of the tab and the worker, and the tab's elements and listeners, through one long game. */
export async function measureMemory(bench: Bench): Promise<void> {
  const { extension, deals = DEALS } = bench;
  // Small pieces keep the game from ending, which would reload the page and empty its heap.
  const game = await startFollowing(bench, "dom", { families: "6" });
  const session = await extension.context.newCDPSession(game.page);
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
  const split = (all: number, code: number) => `${megabytes(all - code)} of data and ${megabytes(code)} of code`;
  const chunks: string[] = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  for (let deal = 1; deal <= deals; deal++) {
    await playDeal(game);
    if (deal % Math.ceil(deals / HEAP_SAMPLES) !== 0) continue;
    await ghostsShownAt(game.page, (await stateOf(game)).board);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    await session.send("HeapProfiler.takeHeapSnapshot");
    const tab = split(usedSize, codeBytesIn(chunks.splice(0)));
    const worker = split(await extension.workerHeap(), await extension.workerCode());
    console.log(`deal ${deal}: tab ${tab}, ${nodes} nodes, ${jsEventListeners} listeners; worker ${worker}`);
  }
}
