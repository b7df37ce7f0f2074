// From a click on Solve in the built extension to the first pieces on the board.
import { startGame } from "../../../src/packing/game.ts";
import type { Puzzle } from "../../../src/packing/puzzle.ts";
import { formatGame } from "../../../src/packing/text/game.ts";
import { launchExtension } from "../../browser/extension.ts";

/** In milliseconds. The first run is on a page that has not searched before. */
export async function timeFirstFills(puzzles: readonly Puzzle[]): Promise<number[]> {
  const extension = await launchExtension();
  const { page } = extension;
  const click = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const times: number[] = [];
  try {
    await page.goto(extension.url("play.html#pack"));
    await click("Solve a puzzle");
    for (const puzzle of puzzles) {
      await click("Import or export text");
      await page.getByRole("textbox").fill(formatGame(startGame(puzzle)));
      await click("Import");
      const clock = await page.evaluateHandle(() => {
        const clicked = new Promise<Event>((resolve) => addEventListener("click", resolve, { once: true }));
        const shown = new Promise<number>((resolve) => {
          const look = () => document.querySelector(".pack-laid") && resolve(performance.now());
          new MutationObserver(look).observe(document, { childList: true, subtree: true });
        });
        return { ms: Promise.all([clicked, shown]).then(([{ timeStamp }, time]) => time - timeStamp) };
      });
      await click("Solve");
      times.push(await clock.evaluate(({ ms }) => ms));
    }
  } finally {
    await extension.close();
  }
  return times;
}
