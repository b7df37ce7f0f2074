import type { Page } from "@playwright/test";
import { type CssRect, fromBoardUnits, toBoardUnits } from "../../src/grid/rect.ts";
import type { Extension, ExtensionOptions } from "../../tools/browser/extension.ts";
import type { Advice, Game } from "./games.ts";

/** A window the size of a mirrored phone, whose tab the browser picks for any share. */
export const PHONE = {
  viewport: { width: 500, height: 900 },
  args: ["--auto-select-tab-capture-source-by-title=Shared phone"],
} satisfies ExtensionOptions;

/** In a window of its own, so that the game's tab stays in front in the first. */
export async function openMirror({ context, devtools, url }: Extension): Promise<Page> {
  const opening = context.waitForEvent("page");
  await devtools.send("Target.createTarget", { url: url("mirror.html"), newWindow: true, width: 1100, height: 860 });
  return opening;
}

export const share = (mirror: Page): Promise<void> => mirror.getByRole("button", { name: /^Share a window/ }).click();

/** Mirror's first ghost and its mark, carried over to where the picture under them lies in the shared tab. */
async function adviceIn(mirror: Page, shared: Page): Promise<Advice> {
  const [[video], cells, [mark]] = await mirror.evaluate(() => {
    const boxes = (selector: string): CssRect[] =>
      [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect().toJSON());
    return [boxes("video"), boxes('[data-ghost-step="1"]'), boxes("[data-ghost-piece]")] as const;
  });
  if (!video) return { cells: [], mark: null };
  const tab = await shared.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight }));
  const inTab = (rect: CssRect) => fromBoardUnits<"css">(toBoardUnits(rect, video), tab);
  return { cells: cells.map(inTab), mark: mark ? inTab(mark) : null };
}

/** The same game, played by what this Mirror shows. */
export const through = (mirror: Page, game: Game): Game => ({
  ...game,
  advisor: { page: mirror, advice: () => adviceIn(mirror, game.page) },
});
