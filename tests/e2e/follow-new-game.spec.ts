// One game ends and another starts, on the same page.
import { expect, test } from "../support/extension.ts";
import { advisedMove, BUSY, PATIENCE, playByGhosts, startFollowing } from "../support/follow.ts";
import { playPiece, stateOf } from "../support/games.ts";
import { ghosts, paintedBoard, pill } from "../support/panel.ts";

const combo = (page) => page.locator(".panel summary", { hasText: /combo/i });

async function clearTopRow(game) {
  await playPiece(game, { piece: 0, row: 0, col: 6 });
  await advisedMove(game);
  await expect(combo(game.page)).toContainText("Combo ×1");
}

test("a game over is called one, and the next game has a fresh combo", async ({ extension, page, server }) => {
  const board = "######../.#.#.#.#/#.#.#.#./.#.#.#.#/#.#.#.#./.#.#.#.#/#.#.#.#./.#.#.#.#";
  const options = { board, pieces: "##,#,###/###/###", over: "dialog" };
  const game = await startFollowing({ extension, page, server }, "dom", options);
  await clearTopRow(game);
  await playPiece(game, { piece: 1, row: 0, col: 0 });
  await expect(pill(page)).toHaveText("Game over", PATIENCE);
  await expect(ghosts(page)).toHaveCount(0);
  await page.mouse.click(20, 400);
  await advisedMove(game);
  await expect(pill(page)).toHaveText("Following");
  await expect(combo(page)).toHaveText("No combo");
  await playByGhosts(game, 1);
});

test("a new game with a move at once has no combo", async ({ extension, page, server }) => {
  const game = await startFollowing({ extension, page, server }, "dom", { pieces: "##,#,#" });
  await clearTopRow(game);
  await page.keyboard.press("n");
  await playPiece(game, { piece: 0, row: 2, col: 2 });
  await advisedMove(game);
  await expect(combo(page)).toHaveText("No combo");
});

test("another game that the site swaps in has no combo", async ({ extension, page, server }) => {
  const game = await startFollowing({ extension, page, server }, "canvas", { pieces: "##,#,#" });
  await clearTopRow(game);
  const board = BUSY.split("/").reverse();
  await game.frame.goto(
    server.otherUrl(`games/dom.html?${new URLSearchParams({ seed: "4", board: board.join("/") })}`),
  );
  expect((await stateOf(game)).board).toEqual(board);
  await advisedMove(game);
  expect(await paintedBoard(page)).toEqual(board);
  await expect(combo(page)).toHaveText("No combo");
});
