// A game in a portal's frame, whose pointer the page cannot see.
import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, otherMove, PATIENCE, playByGhosts, startFollowing } from "../support/follow.ts";
import { playPiece, stateOf } from "../support/games.ts";
import { ghostKey, logFirstGhost } from "../support/ghost-log.ts";
import { ghosts, panel, pill } from "../support/panel.ts";

const board = EMPTY_BOARD.join("/");

test("each of 30 drops exactly on ghost 1 brings the next move", async ({ extension, page, server }) => {
  const game = await startFollowing({ extension, page, server }, "dom", { seed: "9", board }, "portal");
  await playByGhosts(game, 30);
  await expect(pill(page)).toHaveText("Following");
  await expect(panel(page)).not.toHaveAttribute("data-form", "open");
});

test("four quick moves of the player's own get a new plan", async ({ extension, page, server }) => {
  const game = await startFollowing({ extension, page, server }, "canvas", { seed: "9", families: "6", board });
  const advised = await advisedMove(game);
  for (let move = 0; move < 4; move++) {
    await playPiece(game, await otherMove(game, advised));
    await page.waitForTimeout(500);
  }
  await advisedMove(game);
  await expect(pill(page)).toHaveText("Following");
  await playByGhosts(game, 1);
});

test("a ghost does not outlast another piece's landing on its cell", async ({ extension, page, server }) => {
  const options = { board, pieces: "#,##/##,###" };
  const game = await startFollowing({ extension, page, server }, "canvas", options, "busy-portal");
  const { piece, row, col } = await advisedMove(game);
  const [stale, shown] = [await ghostKey(page, 1), await logFirstGhost(page)];
  await playPiece(game, piece === 0 ? { piece: 2, row, col: Math.min(col, 5) } : { piece: 0, row, col });
  expect((await stateOf(game)).board[row][col]).toBe("#");
  await advisedMove(game);
  expect((await shown()).lastIndexOf(stale), "the old ghost never comes back").toBe(0);
  await expect(ghosts(page, 2).first()).toBeAttached(PATIENCE);
});
