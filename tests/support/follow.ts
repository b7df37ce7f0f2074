import { expect, type Page } from "@playwright/test";
import { type Board, placesFor } from "../../src/blast/board.ts";
import type { Move } from "../../src/blast/plan.ts";
import { sameCell } from "../../src/grid/shape.ts";
import type { Extension } from "../../tools/browser/extension.ts";
import { adviceOn, type Game, type Host, judge, openGame, playPiece, stateOf } from "./games.ts";
import type { Server } from "./server.ts";

/** Most deals clear a line from here. */
export const BUSY = "######../#####.../......../......../......../##....../###..###/####.###";

/** Long enough for a loaded machine, and for a watcher that has slowed down. */
export const PATIENCE = { timeout: 20_000, intervals: [50] };

const panelBoard = (page: Page): Promise<string> =>
  page
    .locator(".panel .board-input button")
    .evaluateAll((cells) => cells.map((cell) => (cell.ariaPressed === "true" ? "#" : ".")).join(""));

/**
 * Waits until the overlay has caught up with the game, and gives the move that its ghost and mark show.
 * Given the board before the last move, it fails if the overlay believes in any third board on the way.
 */
export async function advisedMove(game: Game, before?: Board): Promise<Move> {
  const invented = new Set<string>();
  let advice: Move | string = "not looked at";
  const look = async () => {
    const [believed, state] = [await panelBoard((game.advisor ?? game).page), await stateOf(game)];
    const isTrue = believed === state.board.join("");
    if (before && !isTrue && believed !== before.join("")) invented.add(believed);
    advice = isTrue
      ? judge(await (game.advisor?.advice() ?? adviceOn(game.page)), state)
      : "the panel shows another board";
    return typeof advice === "string" ? advice : "a legal move";
  };
  await expect.poll(look, PATIENCE).toBe("a legal move");
  expect([...invented], "boards that the game never had").toEqual([]);
  if (typeof advice === "string") throw new Error(advice);
  return advice;
}

/** Opens a game and presses the key, for the only time. */
export async function startFollowing(
  { extension, page, server }: { extension: Extension; page: Page; server: Server },
  kind: "dom" | "canvas",
  options: Record<string, string> = {},
  host?: Host,
): Promise<Game> {
  const game = await openGame(page, server, kind, { board: BUSY, ...options }, host);
  await extension.pressShortcut(page, "K");
  await advisedMove(game);
  return game;
}

/** A legal move that is not the advised one: with another piece, if there is one. */
export async function otherMove(game: Game, advised: Move): Promise<Move> {
  const { board, pieces } = await stateOf(game);
  const moves = pieces.flatMap((shape, piece) =>
    shape ? placesFor(board, shape).map((at) => ({ piece, ...at })) : [],
  );
  return (
    moves.findLast(({ piece }) => piece !== advised.piece) ?? moves.find((move) => !sameCell(move, advised)) ?? advised
  );
}

/** Plays by the ghosts alone, but for the turns in `deviations`, and ends with the overlay caught up. */
export async function playByGhosts(game: Game, turns: number, deviations: readonly number[] = []): Promise<void> {
  let advised = await advisedMove(game);
  for (let turn = 0; turn < turns; turn++) {
    const { board } = await stateOf(game);
    await playPiece(game, deviations.includes(turn) ? await otherMove(game, advised) : advised);
    advised = await advisedMove(game, board);
  }
}
