import { expect, test } from "../support/extension.ts";
import { advisedMove, playByGhosts, startFollowing } from "../support/follow.ts";
import { playPiece } from "../support/games.ts";
import { expand, ghosts, panel } from "../support/panel.ts";

const boardOf = (side, rows) => Array.from({ length: side }, (_, row) => (rows[row] ?? "").padEnd(side, ".")).join("/");

test("a 10×10 game that refills each slot at once gets one right ghost at a time", async ({
  extension,
  page,
  server,
}) => {
  const options = { side: "10", refill: "", board: boardOf(10, ["########", "###", "#"]), families: "6" };
  const game = await startFollowing({ extension, page, server }, "canvas", options);
  await playByGhosts(game, 4, [2]);
  await advisedMove(game);
  await expect(ghosts(page, 2)).toHaveCount(0);
});

test("a 9×9 game whose boxes do not show is found to clear them", async ({ extension, page, server }) => {
  const options = { side: "9", boxes: "", board: boardOf(9, [".##", "###", "###", "...##"]), pieces: "#,##,###" };
  const game = await startFollowing({ extension, page, server }, "canvas", options);
  await playPiece(game, { piece: 0, row: 0, col: 0 });
  await advisedMove(game);
  await expand(page);
  await expect(panel(page).locator(".variant-switch [aria-pressed=true]")).toContainText(/boxes/i);
});
