import type { Page } from "@playwright/test";
import { type Game, openGame } from "../../../tests/support/games.ts";
import type { Server } from "../../../tests/support/server.ts";
import type { Extension } from "../../browser/extension.ts";

export interface Bench {
  readonly extension: Extension;
  readonly server: Server;
  /** How many deals to play, for the parts that play. */
  readonly deals?: number;
}

/**
 * Waits for ghosts on a panel that shows this board, and gives `Date.now()` of the frame that has them.
 * Null if the panel asks the player instead. The page does the looking, so that the time holds no round trip.
 */
export async function ghostsShownAt(page: Page, board: readonly string[]): Promise<number | null> {
  const time = await page.waitForFunction((cells) => {
    const root = document.querySelector("ghostgrid-overlay")?.shadowRoot ?? document.querySelector(".stage");
    const shown = [...(root?.querySelectorAll(".board-input button") ?? [])];
    const agrees = shown.map((cell) => (cell.ariaPressed === "true" ? "#" : ".")).join("") === cells;
    // Most doubts pass before the panel opens to ask about them.
    const isGuess = root?.textContent?.includes("This is right");
    if (isGuess) return root?.querySelector('.panel[data-form="open"]') && "asks";
    return agrees && root?.querySelector("[data-ghost-piece]") && Date.now();
  }, board.join(""));
  const value = await time.jsonValue();
  await time.dispose();
  return typeof value === "number" ? value : null;
}

export async function startFollowing(
  { extension, server }: Bench,
  kind: "dom" | "canvas",
  options: Record<string, string> = {},
): Promise<Game> {
  const game = await openGame(extension.page, server, kind, options);
  await extension.pressShortcut(game.page, "K");
  await game.page.locator("[data-ghost-piece]").waitFor();
  return game;
}
