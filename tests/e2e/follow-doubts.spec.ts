// Games that are hard to read: there is always a way forward, and the player's word holds.
import { placesFor } from "../../src/blast/board.ts";
import { cellsOf, hasCell } from "../../src/grid/shape.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, BUSY, PATIENCE, playByGhosts, startFollowing } from "../support/follow.ts";
import { openGame, playPiece, stateOf } from "../support/games.ts";
import { button, cell, expand, ghosts, marks, paintedBoard, panel, pickPieces, pill } from "../support/panel.ts";

async function scan({ extension, page, server }, kind, options) {
  const game = await openGame(page, server, kind, { board: BUSY, ...options });
  await extension.pressShortcut(page, "K");
  await expect(pill(page)).toHaveText(/Following|Not sure/);
  return game;
}

async function misreadCells(game) {
  const [read, { board }] = [await paintedBoard(game.page), await stateOf(game)];
  return cellsOf(Array(8).fill("########")).filter(({ row, col }) => read[row][col] !== board[row][col]);
}

/** As a player would: flips what is wrong, picks the pieces that are missing, and confirms if asked. */
async function mend(game) {
  const { page } = game;
  await expand(page);
  for (const { row, col } of await misreadCells(game)) await cell(page, row, col).click();
  for (const [slot, shape] of (await stateOf(game)).pieces.entries()) {
    const empty = button(page, `Slot ${slot + 1}: empty`);
    if (!(await empty.isVisible())) continue;
    if ((await empty.getAttribute("aria-pressed")) !== "true") await empty.click();
    await pickPieces(page, [shape]);
  }
  if (await button(page, "This is right").isVisible()) await button(page, "This is right").click();
  await expect(pill(page)).toHaveText("Following");
}

for (const [name, options] of [
  ["see-through blocks", { blocks: "glass" }],
  ["one pale block colour", { blocks: "pale" }],
  ["its own pulsing hint", { hint: "" }],
]) {
  test(`a game with ${name} is read, mended and followed`, async ({ extension, page, server }) => {
    const game = await scan({ extension, page, server }, "dom", { pieces: "##,#/#,###", ...options });
    await expect(page.getByText("A piece is being dragged")).toHaveCount(0);
    expect((await misreadCells(game)).length, "the board as read is in the panel").toBeLessThanOrEqual(8);
    await mend(game);
    await playByGhosts(game, 2);
  });
}

test("a game with a faint tray has its board read, and is planned on that board", async ({
  extension,
  page,
  server,
}) => {
  const game = await scan({ extension, page, server }, "dom", { pieces: "##,#/#,###", tray: "faint" });
  await expect(page.getByText("A piece is being dragged")).toHaveCount(0);
  await mend(game);
  await expect(ghosts(page)).toHaveCount(7);
  expect(await paintedBoard(page)).toEqual(BUSY.split("/"));
  await playPiece(game, { piece: 0, row: 3, col: 3 });
  await expect(ghosts(page)).toHaveCount(5, PATIENCE);
  expect(await paintedBoard(page)).toEqual((await stateOf(game)).board);
});

test("a corrected coin stays empty until a block lands on it", async ({ extension, page, server }) => {
  const coin = { row: 3, col: 3 };
  const game = await scan({ extension, page, server }, "dom", { coin: "3,3", pieces: "##,##,##,#,##,##" });
  await mend(game);
  for (const piece of [0, 1, 2]) {
    const { board, pieces } = await stateOf(game);
    await playPiece(game, {
      piece,
      ...placesFor(board, pieces[piece]).find((at) => !hasCell(cellsOf(pieces[piece], at), coin)),
    });
    await advisedMove(game, board);
  }
  await playPiece(game, { piece: 0, ...coin });
  await advisedMove(game);
  expect((await paintedBoard(page))[3][3]).toBe("#");
});

test("a corrected stone stays filled through moves, and through the clear of its line", async ({
  extension,
  page,
  server,
}) => {
  const game = await scan({ extension, page, server }, "dom", { stone: "0,6", pieces: "##,#,##,###,###,#" });
  await mend(game);
  for (const move of [
    { piece: 0, row: 3, col: 3 },
    { piece: 1, row: 0, col: 7 },
    { piece: 2, row: 0, col: 0 },
  ]) {
    await playPiece(game, move);
    await advisedMove(game);
  }
  expect((await paintedBoard(page))[0]).toBe("##....#.");
  await expect(pill(page)).toHaveText("Following");
});

test("a doubtful cell is flipped on the game's own board, beside a guess", async ({ extension, page, server }) => {
  await scan({ extension, page, server }, "dom", { coin: "3,3" });
  await expect(pill(page)).toHaveText("Not sure");
  await expect(page.locator(".game-board .ghosts.guess")).toBeAttached();
  await expect(marks(page).first()).toHaveText("1?");
  await expect(panel(page), "it opens by itself to ask").toHaveAttribute("data-form", "open");
  const before = (await paintedBoard(page))[3][3];
  await page.locator('[data-doubtful-cell="3,3"]').click();
  await expect.poll(async () => (await paintedBoard(page))[3][3]).not.toBe(before);
  await expect(pill(page)).toHaveText("Following");
  await expect(marks(page)).toHaveText(["1", "2", "3"]);
  await expect(panel(page)).not.toHaveAttribute("data-form", "open");
});

test("a board with no tray is put in the panel, and its pieces can be picked", async ({ extension, page, server }) => {
  const game = await scan({ extension, page, server }, "dom", { tray: "none", pieces: "##,#,###" });
  await expect(page.getByText("The board was found, but no pieces")).toBeVisible();
  expect(await paintedBoard(page)).toEqual(BUSY.split("/"));
  await pickPieces(page, (await stateOf(game)).pieces);
  await expect(ghosts(page)).toHaveCount(6, PATIENCE);
  expect(await paintedBoard(page)).toEqual(BUSY.split("/"));
});

test("Undo, This is right and the next-move key leave following on", async ({ extension, page, server }) => {
  const game = await scan({ extension, page, server }, "dom", { coin: "3,3" });
  await expect(button(page, "This is right")).toBeVisible();
  await button(page, "This is right").click();
  await expect(pill(page)).toHaveText("Following");
  await mend(game);
  await playByGhosts(game, 1);
  await button(page, "Undo").click();
  await playByGhosts(game, 1);
  await extension.pressShortcut(page, "Q");
  await playByGhosts(game, 2);
  await expect(pill(page)).toHaveText("Following");
});

test("a piece at the frame's edge has a mark, and so has a corrected one", async ({ extension, page, server }) => {
  const game = await startFollowing(
    { extension, page, server },
    "canvas",
    { tray: "edge", pieces: "##,#/#,###" },
    "busy-portal",
  );
  await expect(marks(page)).toHaveCount(3);
  await expand(page);
  await button(page, /^Slot 2/).click();
  await pickPieces(page, [["#"]]);
  await expect(ghosts(page)).toHaveCount(6);
  // A short piece at the edge may be the top of a taller one, so the plan is a guess.
  await expect(marks(page)).toHaveText(["1?", "2?", "3?"]);
  await button(page, /^Slot 2/).click();
  await pickPieces(page, [["#", "#"]]);
  await playByGhosts(game, 3);
});
