import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { overlapArea } from "../../src/grid/rect.ts";
import { expect, test } from "../support/extension.ts";
import {
  badge,
  button,
  cell,
  drag,
  enterPosition,
  expand,
  ghostCells,
  ghosts,
  middleOf,
  paintedBoard,
  panel,
  pill,
  steps,
} from "../support/panel.ts";
import { plainGame, showPicture } from "../support/pictures.ts";
import { boardRect, dragPiece, practiceSlot, readBoard } from "../support/practice.ts";

const PAINTED = { board: EMPTY_BOARD.with(7, "#####..."), pieces: [["###"]] };

test("Practice is read from its pixels and followed after one key press", async ({ extension, page }) => {
  await page.goto(extension.url("play.html?seed=3"));
  await button(page, "Scan").click();
  await expect(page.getByText("Press Alt+Shift+K to give it")).toBeVisible();
  await extension.pressShortcut(page, "K");
  const board = await boardRect(page);
  for (let move = 0; move < 9; move++) {
    await expect(steps(page)).toHaveCount(3 - (move % 3));
    expect(await paintedBoard(page)).toEqual(await readBoard(page));
    const mark = await page.locator("[data-ghost-piece]").boundingBox();
    const slots = await Promise.all([0, 1, 2].map((slot) => practiceSlot(page, slot).boundingBox()));
    const overlaps = slots.map((slot) => overlapArea(slot, mark));
    await dragPiece(page, overlaps.indexOf(Math.max(...overlaps)), await ghostCells(page, board));
  }
  expect(await badge(extension)).toBe("ON");
  await button(page, "Following").click();
  await expect.poll(() => badge(extension)).toBe("");
});

test("a scan can be paused, undone and corrected, and the panel moves off the game", async ({
  extension,
  page,
  server,
}) => {
  const { png, truth } = await plainGame();
  await showPicture(page, server, png);
  await extension.pressShortcut(page, "G");
  await enterPosition(page, PAINTED);
  await drag(page, await middleOf(page.locator(".panel-grip")), truth.boardRect);
  await extension.pressShortcut(page, "K");
  await expect.poll(() => paintedBoard(page)).toEqual(truth.board);
  await expect(ghosts(page, 1).first()).toBeAttached();
  expect(overlapArea(await panel(page).boundingBox(), truth.boardRect)).toBe(0);

  await button(page, "Following").click();
  await button(page, "Undo").click();
  expect(await paintedBoard(page)).toEqual(PAINTED.board);

  const hasLearned = () =>
    extension.evaluate(async () => Object.values(await chrome.storage.local.get()).some(({ value }) => value.look));
  const scan = async () => {
    expect(await hasLearned()).toBe(false);
    await extension.pressShortcut(page, "K");
    await expect(pill(page)).toHaveText("Following");
    await expand(page);
  };
  for (const replace of [() => button(page, /^Clear/).click(), () => enterPosition(page, PAINTED)]) {
    await scan();
    await replace();
    await expect(page.getByText("Following is paused")).toBeVisible();
    await expect(pill(page)).toHaveCount(0);
  }
  await scan();
  await cell(page, 0, 0).click();
  await expect.poll(hasLearned).toBe(true);
  expect(JSON.stringify(await extension.evaluate(() => chrome.storage.local.get())).length).toBeLessThan(5000);
});

test("each kind of unreadable screen gets its own message, and the painting is never lost", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("picture.html"));
  await extension.pressShortcut(page, "G");
  await enterPosition(page, PAINTED);
  for (const [game, message] of [
    [{ scene: "no-board" }, "No game here. Solving the painted position instead."],
    [{ side: 11 }, "This board is 11×11"],
    [{ scene: "board-cut" }, "Part of the board is out of view"],
  ]) {
    await showPicture(page, server, (await plainGame(game)).png);
    await extension.pressShortcut(page, "K");
    await expect(panel(page).getByText(message)).toBeVisible();
    expect(await paintedBoard(page)).toEqual(PAINTED.board);
  }
  await button(page, "Out of view").click();

  for (const [scene, message] of [
    ["tray-cut", "Part of the tray is out of view"],
    ["mid-drag", /Not sure of/],
  ]) {
    await showPicture(page, server, (await plainGame({ scene })).png);
    await extension.pressShortcut(page, "K");
    await expect(pill(page)).toHaveText("Not sure");
    await expect(panel(page).getByText(message)).toBeVisible();
    await expect(button(page, "This is right")).toBeVisible();
    await pill(page).click();
    await button(page, "Undo").click();
    expect(await paintedBoard(page)).toEqual(PAINTED.board);
  }
});

test("boxes drawn once read a board that cannot be found, after the player's check", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("still-board.html"));
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas").getContext("2d");
    canvas.fillStyle = "orange";
    canvas.fillRect(0, 350, 100, 50);
  });
  const board = await page.locator("canvas").boundingBox();
  await extension.pressShortcut(page, "K");
  await button(page, /^Draw boxes/).click();
  await drag(page, board, { x: board.x + 400, y: board.y + 400 });
  await button(page, "Next").click();
  await drag(page, { x: board.x - 30, y: board.y + 410 }, { x: board.x + 430, y: board.y + 560 });
  await button(page, "Done").click();
  await expect.poll(() => paintedBoard(page)).toEqual(EMPTY_BOARD.with(7, "##......"));
  await expect(pill(page)).toHaveText("Not sure");
  await expect(button(page, "This is right")).toBeVisible();
  await expect(ghosts(page)).toHaveCount(0);
  await page.locator('[data-shape="#"]').click();
  await expect(ghosts(page, 1)).toHaveCount(1);
});
