import AxeBuilder from "@axe-core/playwright";
import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { NO_COMBO } from "../../src/blast/scoring.ts";
import { cellsOf, withCells } from "../../src/grid/shape.ts";
import { newGame } from "../../src/practice/game.ts";
import { expect, test } from "../support/extension.ts";
import {
  boardRect,
  dragPath,
  dragPiece,
  holdPiece,
  practiceBoard,
  practiceSlot,
  readBoard,
  readScore,
  readTray,
} from "../support/practice.ts";

/** The first deal of seed 7. */
const DOT = ["#"];
const BAR = ["#", "#", "#"];
const DIAGONAL = ["..#", ".#.", "#.."];

const at = (shape, row, col) => cellsOf(shape, { row, col });
const boardWith = (...cells) => withCells(EMPTY_BOARD, cells.flat(), true);

async function open(page, url) {
  await page.goto(url);
  await practiceBoard(page).waitFor();
}

/** Stores while no game is open, because an open game reacts to storage at once. */
async function reloadWith(page, stored) {
  const url = page.url();
  await page.goto(new URL("manifest.json", url).href);
  await page.evaluate((practice) => chrome.storage.local.set({ practice }), stored);
  await open(page, url);
}

function savedGame(board, pieces) {
  const colours = [...board.join("")].map((mark) => (mark === "#" ? "t" : null));
  const game = { ...newGame(7), position: { board, pieces, combo: NO_COMBO }, colours };
  return { version: 1, value: { game, best: 0 } };
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test.use({ viewport: { width: 1280, height: 720 } });

test("the mouse plays a seeded game, which survives a reload", async ({ page, extension }) => {
  await open(page, extension.url("play.html?seed=7"));
  expect(await readTray(page)).toEqual([DOT, BAR, DIAGONAL]);
  const preview = page.locator('[data-look="preview"]');

  await holdPiece(page, 1, at(BAR, 5, 7));
  await expect(preview).toHaveCount(3);
  await page.mouse.up();
  await expect.poll(() => readBoard(page)).toEqual(boardWith(at(BAR, 5, 7)));

  for (const refused of [at(DIAGONAL, 5, 5), at(DIAGONAL, -1, 0)]) {
    await holdPiece(page, 2, refused);
    await expect(page.locator(".practice-dragged")).toBeVisible();
    await expect(preview).toHaveCount(0);
    await page.mouse.up();
    await expect(page.locator(".practice-dragged")).toBeHidden();
    expect(await readTray(page)).toEqual([DOT, null, DIAGONAL]);
  }
  await expect(page.locator(".practice-stage"), "no focus ring is left in the tray").toBeFocused();

  await dragPiece(page, 2, at(DIAGONAL, 0, 0));
  await dragPiece(page, 0, at(DOT, 0, 0));
  const secondDeal = await readTray(page);
  expect(secondDeal).not.toContain(null);

  await page.reload();
  expect(await readTray(page)).toEqual(secondDeal);
  expect(await readBoard(page)).toEqual(boardWith(at(BAR, 5, 7), at(DIAGONAL, 0, 0), at(DOT, 0, 0)));
  expect(await readScore(page)).toBe(7);

  await open(page, extension.url("play.html?seed=seven"));
  await expect(page.getByText("must be a whole number")).toBeVisible();
  expect(await readScore(page)).toBe(7);

  await open(page, extension.url("play.html?seed=7"));
  expect(await readTray(page)).toEqual([DOT, BAR, DIAGONAL]);
  expect(await readBoard(page)).toEqual(EMPTY_BOARD);
  await expect(page.locator(".practice-best b")).toHaveText("7");

  await dragPiece(page, 0, at(DOT, 3, 3));
  await page.getByRole("button", { name: "New game" }).click();
  await expect.poll(() => readBoard(page)).toEqual(EMPTY_BOARD);
});

test("the keyboard plays, on a page that is accessible and leaves the panel room", async ({ page, extension }) => {
  await open(page, extension.url("play.html?seed=7"));
  await press(page, "2", "ArrowLeft", "ArrowRight", "ArrowDown", "Enter");
  await expect.poll(() => readBoard(page)).toEqual(boardWith(at(BAR, 1, 1)));
  await expect(practiceSlot(page, 0)).toBeFocused();

  await press(page, "Space", "ArrowDown", "ArrowRight", "Enter");
  await expect(page.getByText("Row 2, column 2. It does not fit.")).toBeAttached();
  await press(page, "Escape");
  await expect(practiceSlot(page, 0)).toHaveAttribute("aria-pressed", "false");
  expect(await readScore(page)).toBe(3);

  await press(page, "Tab");
  await expect(practiceSlot(page, 2), "a played slot is skipped").toBeFocused();
  await press(page, "1", "Enter", "Enter", "ArrowRight", "Space");
  await expect.poll(() => readBoard(page)).toEqual(boardWith(at(BAR, 1, 1), at(DOT, 0, 0), at(DIAGONAL, 0, 3)));
  await expect(practiceSlot(page, 0), "focus carries over to the new deal").toBeFocused();

  await expect(page.getByRole("tab", { name: "Practice" })).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".lesson kbd")).toHaveText([/K$/, /Q$/, /G$/]);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
  const stage = await page.locator(".practice-stage").boundingBox();
  expect(stage.x + stage.width).toBeLessThanOrEqual(1280 - 330);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
});

test("clears build a combo, the game ends when nothing fits, and damage is set aside", async ({ page, extension }) => {
  await open(page, extension.url("play.html?seed=7"));
  await reloadWith(
    page,
    savedGame(EMPTY_BOARD.with(0, "#######.").with(1, "#######.").with(7, "#......."), [DOT, DOT, BAR]),
  );
  await dragPiece(page, 0, at(DOT, 0, 7));
  await dragPiece(page, 1, at(DOT, 1, 7));
  await expect(page.getByText("Combo ×2")).toBeVisible();
  expect(await readScore(page)).toBe(1 + 10 + 1 + 20);
  expect(await readBoard(page)).toEqual(boardWith(at(DOT, 7, 0)));

  const chequered = EMPTY_BOARD.map((_, row) => (row % 2 ? ".#.#.#.#" : "#.#.#.#."));
  await reloadWith(page, savedGame(chequered, [DOT, BAR, null]));
  const gameOver = page.getByRole("heading", { name: "Game over" });
  await expect(gameOver).toBeHidden();
  await dragPiece(page, 0, at(DOT, 0, 1));
  await expect(gameOver).toBeVisible();
  await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  await page.getByRole("button", { name: "Replay these deals" }).click();
  await expect(gameOver).toBeHidden();
  expect(await readTray(page)).toEqual([DOT, BAR, DIAGONAL]);

  await reloadWith(page, { version: 1, value: "damaged" });
  await expect(page.getByText("Some saved data could not be read").first()).toBeVisible();
  expect(await readBoard(page)).toEqual(EMPTY_BOARD);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a finger carries a piece above itself, and a pen carries it under its tip", async ({ page, extension }) => {
    await open(page, extension.url("play.html?seed=7"));
    const session = await page.context().newCDPSession(page);
    const cell = (await boardRect(page)).width / 8;
    const { from, to } = await dragPath(page, 0, at(DOT, 2, 4));
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const carry = async () => {
      await touch("touchStart", from);
      await touch("touchMove", { x: to.x, y: to.y + 1.5 * cell });
      await expect(page.locator('[data-look="preview"]')).toHaveCount(1);
    };

    await carry();
    await touch("touchCancel");
    await expect(page.locator(".practice-dragged")).toBeHidden();
    expect(await readScore(page)).toBe(0);

    await carry();
    await touch("touchEnd");
    await expect.poll(() => readBoard(page)).toEqual(boardWith(at(DOT, 2, 4)));

    const path = await dragPath(page, 1, at(BAR, 4, 0));
    const pen = (type, point) =>
      session.send("Input.dispatchMouseEvent", { type, ...point, pointerType: "pen", button: "left", clickCount: 1 });
    await pen("mousePressed", path.from);
    await pen("mouseMoved", path.to);
    await pen("mouseReleased", path.to);
    await expect.poll(() => readBoard(page)).toEqual(boardWith(at(DOT, 2, 4), at(BAR, 4, 0)));
  });
});
