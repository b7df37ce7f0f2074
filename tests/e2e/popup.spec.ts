import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { expect, test } from "../support/extension.ts";
import {
  button,
  cell,
  drag,
  enterPosition,
  enterText,
  middleOf,
  paintedBoard,
  panel,
  pickPieces,
  steps,
} from "../support/panel.ts";

test("the real popup paints, solves, keeps its position and shows the overlay", async ({ extension, page, server }) => {
  await page.goto(server.url("still-board.html"));
  const popup = await extension.openPopup(page);
  await drag(popup, await middleOf(cell(popup, 7, 0)), await middleOf(cell(popup, 7, 4)));
  await pickPieces(popup, [["###"], ["###"]]);
  await expect(steps(popup)).toHaveCount(2);
  await expect(popup.locator(".steps")).toContainText("Clears row 8");
  expect(await popup.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(600);

  await popup.getByText("Why this plan").click();
  const planB = /^Plan B/;
  await button(popup, planB).click();
  const chosen = await steps(popup).allTextContents();
  await button(popup, /as text/).click();
  await popup.keyboard.type("##.");
  await button(popup, "Show on this tab").click();
  await expect(panel(page)).toBeVisible();

  const again = await extension.openPopup(page);
  await expect(steps(again)).toHaveText(chosen);
  await expect(again.getByRole("textbox")).toHaveValue("##.");
  await button(again, /as text/).click();
  expect(await paintedBoard(again)).toEqual(EMPTY_BOARD.with(7, "#####..."));
});

test("a page that is closed to extensions is explained, and the popup still solves", async ({ extension, page }) => {
  await page.goto("chrome://version");
  const popup = await extension.openPopup(page);
  await expect(popup.getByText("lets no extension draw on this page")).toBeVisible();
  await pickPieces(popup, [["#"]]);
  await expect(steps(popup)).toHaveCount(1);
});

test.describe("input", () => {
  test.use({ hasTouch: true });
  test.beforeEach(async ({ extension, page }) => {
    await page.goto(extension.url("popup.html"));
    // In a tab of its own the popup has no game under it. Its notice moves the board when it comes.
    await page.getByText("lets no extension draw on this page").waitFor();
  });

  test("touch, pen and keys paint and erase, and each stroke is undone as one", async ({ page, context }) => {
    const cdp = await context.newCDPSession(page);
    const at = (row, col) => middleOf(cell(page, row, col));
    await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await at(0, 0)] });
    await cdp.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await at(0, 6)] });
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => paintedBoard(page)).toEqual(EMPTY_BOARD.with(0, "#######."));

    for (const [type, col] of [
      ["mousePressed", 2],
      ["mouseMoved", 4],
      ["mouseReleased", 4],
    ]) {
      await cdp.send("Input.dispatchMouseEvent", {
        type,
        pointerType: "pen",
        button: "left",
        clickCount: 1,
        ...(await at(0, col)),
      });
    }
    await expect.poll(() => paintedBoard(page)).toEqual(EMPTY_BOARD.with(0, "##...##."));
    await button(page, "Undo").click();
    expect((await paintedBoard(page))[0]).toBe("#######.");
    await button(page, "Redo").click();
    expect((await paintedBoard(page))[0]).toBe("##...##.");

    await button(page, /^Clear/).click();
    await cell(page, 0, 0).focus();
    for (const key of ["ArrowDown", "Space", "Shift+ArrowRight", "Shift+ArrowRight", "Control+z"])
      await page.keyboard.press(key);
    expect(await paintedBoard(page)).toEqual(EMPTY_BOARD.with(1, "##......"));
  });

  test("slots fill in turn from the library and the editor, and a deal continues", async ({ page }) => {
    await expect(page.locator(".library button")).toHaveCount(41);
    await button(page, /^Slot 2/).click();
    await pickPieces(page, [["##"], ["##"]]);
    await expect(button(page, "Slot 1: empty")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Other shape").click();
    for (const index of [6, 8, 11, 12, 13]) await page.locator(".piece-editor .paint-grid button").nth(index).tap();
    await button(page, "Use this piece").click();
    await expect(button(page, /^Slot 1: Other shape, 3 wide, 2 high/)).toBeVisible();
    await expect(steps(page)).toHaveCount(3);

    await button(page, "Continue with this board").dblclick({ delay: 60 });
    await expect(button(page, "Slot 1: empty")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".library")).toBeVisible();
    expect(await paintedBoard(page)).not.toEqual(EMPTY_BOARD);
    await button(page, "Undo").click();
    await expect(steps(page)).toHaveCount(3);
  });

  test("text is copied and pasted, and its faults are named", async ({ page }) => {
    const board = EMPTY_BOARD.with(3, "#..##...");
    await enterPosition(page, { board, pieces: [["##"]] });
    await cell(page, 0, 0).focus();
    await page.keyboard.press("Control+c");
    await button(page, "Continue with this board").click();
    await expect(page.locator(".library")).toBeVisible();
    await button(page, /^Clear/).click();
    await page.reload();
    await cell(page, 0, 0).waitFor();
    await page.keyboard.press("Control+v");
    await expect.poll(() => paintedBoard(page)).toEqual(board);

    await enterText(page, board.with(2, "..<.....").join("\r\n"));
    await expect(page.getByRole("alert")).toContainText('Line 3: "<" is not a cell');

    await page.getByRole("textbox").fill(`Help!\n${board.join("\n")}\nPiece 1: 1x3`);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.getByText("Line 1 is not used")).toBeVisible();
    await button(page, /Reads as .* 1 wide, 3 high/).click();
    await expect(button(page, "Slot 1: Line, 1 wide, 3 high")).toBeVisible();

    // A spreadsheet copies a picture of its cells too.
    const sheet = board.toReversed();
    await page.evaluate(
      async (text) => {
        const canvas = new OffscreenCanvas(8, 8);
        canvas.getContext("2d");
        await navigator.clipboard.write([
          new ClipboardItem({ "text/plain": text, "image/png": canvas.convertToBlob() }),
        ]);
        document.activeElement.blur();
      },
      sheet.map((row) => [...row].join("\t")).join("\r\n"),
    );
    await page.keyboard.press("Control+v");
    await expect.poll(() => paintedBoard(page)).toEqual(sheet);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.keyboard.press("Control+z");
    await expect.poll(() => paintedBoard(page)).toEqual(board);
  });

  test("a full line, and pieces that do not fit, are pointed out", async ({ page }) => {
    await enterPosition(page, { board: EMPTY_BOARD.with(2, "########"), pieces: [["#"]] });
    await expect(page.getByText("already have cleared this: row 3")).toBeVisible();
    await expect(steps(page)).toHaveCount(0);

    const checkered = EMPTY_BOARD.map((_, row) => (row % 2 ? "#.#.#.#." : ".#.#.#.#"));
    await enterPosition(page, { board: checkered, pieces: [["##"], ["#"], ["###", "###", "###"]] });
    await expect(page.getByText("Only 1 of the 3 pieces can be placed")).toBeVisible();
    await button(page, "Play to the end").click();
    await expect(page.getByText(/None of these pieces fits.*the game is over/)).toBeVisible();
    await button(page, "Start a new game").click();
    await expect(page.locator(".advisor")).toBeFocused();
    expect(await paintedBoard(page)).toEqual(EMPTY_BOARD);

    await enterPosition(page, { board: EMPTY_BOARD.with(6, "##.#####").with(7, "#...####"), pieces: [[".#.", "###"]] });
    await expect(steps(page)).toContainText("Row 7, column 3");
  });

  test("damaged data is set aside with a notice, and malformed messages get an error", async ({ extension, page }) => {
    // An open popup would set it aside at once.
    await page.goto("about:blank");
    await extension.evaluate(() => chrome.storage.local.set({ popup: { version: 1, value: "torn" } }));
    await page.goto(extension.url("popup.html"));
    await expect(page.getByText("It has been set aside")).toBeVisible();
    const stored = await extension.evaluate(() => chrome.storage.local.get());
    expect(Object.entries(stored).filter(([key]) => key.startsWith("set-aside:"))).toEqual([
      [expect.any(String), { version: 1, value: "torn" }],
    ]);

    for (const message of [7, {}, { op: "nothing" }, { op: "solve", board: [] }]) {
      expect(await page.evaluate((sent) => chrome.runtime.sendMessage(sent), message)).toEqual({
        error: expect.stringMatching(/\w/),
      });
    }
  });
});
