import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Move } from "../../src/blast/plan.ts";
import { PROJECT_ROOT } from "../../tools/browser/build.ts";
import { findFirefox } from "../../tools/browser/find.ts";
import { type Firefox, launchFirefox } from "../../tools/browser/firefox.ts";
import { wxt } from "./builds.ts";
import { test as base, expect } from "./extension.ts";
import { PATIENCE } from "./follow.ts";
import { type GameState, inFrame, judge, pathOf, readAdvice } from "./games.ts";

const { version } = JSON.parse(readFileSync(join(PROJECT_ROOT, "package.json"), "utf8"));
const PACKAGE = join(PROJECT_ROOT, `.output/ghostgrid-${version}-firefox.zip`);

const ABSENT = "No Firefox was found. Install it, or name it in FIREFOX_PATH.";

/** Gives the package that `npm run zip` makes, in Firefox. It fails on the extension's uncaught errors. */
export const test = base.extend<{ firefox: Firefox }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use, info) => {
    const executable = findFirefox();
    if (!executable && (process.env.CI || process.env.FIREFOX_PATH)) throw new Error(ABSENT);
    if (!executable) console.log(`Skipped "${info.title}". ${ABSENT}`);
    info.skip(!executable, ABSENT);
    await wxt("zip", "-b", "firefox", "--no-sources");
    const firefox = await launchFirefox(executable, PACKAGE);
    await use(firefox);
    const problems = await firefox.problems().finally(firefox.close);
    expect(problems, "uncaught errors").toEqual([]);
  },
});

/** Of the game in the page's frame. */
export async function stateOf(firefox: Firefox): Promise<GameState> {
  const outer = await firefox.evaluate(() => document.querySelector("iframe").getBoundingClientRect().toJSON());
  return inFrame(await firefox.evaluate(() => window.gameState(), 0), outer);
}

/** The text of each match, in the page or in the overlay, and where it lies once it is scrolled into view. */
const findIn = (firefox: Firefox, selector: string) =>
  firefox.send<{ text: string; x: number; y: number }[]>("WebDriver:ExecuteScript", {
    args: [selector],
    script: `const root = document.querySelector("ghostgrid-overlay")?.shadowRoot;
      return [document, root].flatMap((one) => [...(one?.querySelectorAll(arguments[0]) ?? [])]).map((one) => {
        one.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = one.getBoundingClientRect();
        return { text: one.textContent, x: x + width / 2, y: y + height / 2 };
      });`,
  });

export const expectTexts = (firefox: Firefox, selector: string) =>
  expect.poll(async () => (await findIn(firefox, selector)).map(({ text }) => text), {
    ...PATIENCE,
    message: selector,
  });

export async function click(firefox: Firefox, selector: string): Promise<void> {
  await expectTexts(firefox, selector).toHaveLength(1);
  const [middle] = await findIn(firefox, selector);
  await firefox.drag(middle, middle);
}

/** Waits until the panel has the game's board and the ghost shows a legal move, and gives that move. */
export async function advisedMove(firefox: Firefox): Promise<Move> {
  let advice: Move | string;
  const look = async () => {
    const believed = await firefox.evaluate(() =>
      [...(document.querySelector("ghostgrid-overlay")?.shadowRoot.querySelectorAll(".board-input button") ?? [])]
        .map((cell) => (cell.ariaPressed === "true" ? "#" : "."))
        .join(""),
    );
    const state = await stateOf(firefox);
    if (believed !== state.board.join("")) return "the panel shows another board";
    advice = judge(await firefox.evaluate(readAdvice), state);
    return typeof advice === "string" ? advice : "a legal move";
  };
  await expect.poll(look, PATIENCE).toBe("a legal move");
  return advice;
}

export async function playAdvisedMove(firefox: Firefox): Promise<void> {
  const move = await advisedMove(firefox);
  const before = await stateOf(firefox);
  const { from, to } = pathOf(before, move);
  await firefox.drag(from, to);
  await expect.poll(async () => (await stateOf(firefox)).moves, "the game takes the move").toBe(before.moves + 1);
}
