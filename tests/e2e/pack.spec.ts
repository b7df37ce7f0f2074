import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { startGame } from "../../src/packing/game.ts";
import { isSolution } from "../../src/packing/moves.ts";
import { NO_RULES } from "../../src/packing/puzzle.ts";
import { formatGame, parseGame } from "../../src/packing/text/game.ts";
import { seeded } from "../../src/random/random.ts";
import { grownPuzzle } from "../../tools/bench/pack/puzzles.ts";
import { expect, test } from "../support/extension.ts";

/** Far beyond any time limit. */
const HARD = formatGame(startGame(grownPuzzle({ side: 20, pieces: 45, rotate: false, walls: 0 }, seeded(1))));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const toggle = (page, name) => page.getByRole("switch", { name }).click();
const status = (page) => page.locator(".pack-status [role=status]");
const slot = (page, piece) => page.getByRole("button", { name: new RegExp(`^Piece ${piece},`) });
const laid = (page) => page.locator(".pack-laid.placed");
const says = (page, text) => expect(status(page)).toContainText(text);
const liesAt = (page, piece, row, col) =>
  expect(slot(page, piece)).toHaveAccessibleName(new RegExp(`placed at row ${row}, column ${col},`));

async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function importText(page, text) {
  await click(page, "Import or export text");
  await page.getByRole("textbox", { name: "Puzzle as text" }).fill(text);
  await click(page, "Import");
}

async function exportText(page) {
  await click(page, "Import or export text");
  const text = await page.getByRole("textbox", { name: "Puzzle as text" }).inputValue();
  await press(page, "Escape");
  return text;
}

async function savedFile(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return readFile(await download.path());
}

/** Moves the mouse to a point of the board, in cells from its top left. */
async function pointAt(page, down, right) {
  const box = await page.locator(".pack-board").boundingBox();
  const cell = box.width / (await page.locator(".pack-cells").evaluate((svg) => svg.viewBox.baseVal.width));
  await page.mouse.move(box.x + right * cell, box.y + down * cell, { steps: 2 });
}

async function dragTo(page, down, right, ...keys) {
  await page.mouse.down();
  await pointAt(page, down, right);
  await press(page, ...keys);
  await page.mouse.up();
}

/** Checks what is on the page in both themes. Only contrast can differ between them. */
async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

test.use({ viewport: { width: 1280, height: 720 } });
test.beforeEach(({ page, extension }) => page.goto(extension.url("play.html#pack")));

test("pieces are dragged, turned, swapped and taken back by pointer, and the game survives a reload", async ({
  page,
}) => {
  await importText(page, "Rules: rotate\n...#\n....\n....\n\nPiece: ###\nPiece: ####\nPiece: ####");
  await slot(page, 1).locator(".pack-art").hover();
  await dragTo(page, 0.5, 2.5);
  await says(page, "A wall is in the way");
  await slot(page, 1).locator(".pack-art").hover();
  await dragTo(page, 1.5, 0.5, "r");
  await liesAt(page, 1, 1, 1);
  await says(page, "This can no longer be finished. Take back piece 1.");
  await expectAccessible(page);

  await importText(page, "Rules: rotate\n2x3\n\nPiece: ### at 1 1\nPiece: ###");
  await slot(page, 2).click();
  await pointAt(page, 1.5, 0.5);
  await page.mouse.down();
  await page.mouse.up();
  await says(page, "Solved!");
  await dragTo(page, 0.5, 0.5);
  await liesAt(page, 1, 2, 1);
  await dragTo(page, -1, 0.5);
  await says(page, "Piece 2 is back in the tray");
  await click(page, "Undo", "Undo");
  await liesAt(page, 1, 1, 1);
  await click(page, "Redo");
  await liesAt(page, 1, 2, 1);

  const before = await exportText(page);
  await page.reload();
  expect(await exportText(page)).toBe(before);
});

test("the keyboard alone plays a puzzle, under its rules, and focus always has somewhere to go", async ({ page }) => {
  await importText(page, "Rules: rotate, mirror, direction\n2x4\n\nPiece: ###/..#\nPiece: ###/#..");
  await slot(page, 1).focus();
  await press(page, "m", "Enter", "ArrowRight");
  await says(page, "held at row 1, column 2. It fits.");
  await press(page, "ArrowLeft", "Enter", "ArrowRight", "Enter", "Enter");
  await says(page, "Another piece is in the way");
  await press(page, "r", "r", "ArrowRight", "Enter");
  await says(page, "Solved!");
  await press(page, "s", "r");
  await says(page, "Piece 2 is held");
  await press(page, "Escape", "s", "ArrowLeft", "Enter");
  await liesAt(page, 2, 1, 1);
  await press(page, "Delete");
  await expect(laid(page)).toHaveCount(1);
  await press(page, "Control+z");
  await expect(laid(page)).toHaveCount(2);

  await importText(page, "Rules: rotate, colours, direction\nR.\n\nPiece: # blue locked\nPiece: # red");
  await slot(page, 1).focus();
  await press(page, "r");
  await says(page, "locked to its direction");
  await press(page, "Enter", "ArrowLeft", "Enter");
  await says(page, "needs another colour");

  await importText(page, "Rules: reach\n3x3\n\nPiece: #\nPiece: ###/#.# at 1 1\nPiece: ### at 3 1");
  await slot(page, 1).focus();
  await press(page, "Enter", "ArrowRight", "ArrowDown", "Enter");
  await says(page, "cannot slide in");
  await press(page, "h");
  await says(page, "Take back piece 3");
  await click(page, "Take it back");
  await expect(laid(page)).toHaveCount(1);

  await importText(page, "2x3\n\nPiece: ### at 1 1\nPiece: ###");
  await slot(page, 1).focus();
  await button(page, "Swap").focus();
  await press(page, "Delete");
  await expect(button(page, "Swap")).toBeDisabled();
  await expect(button(page, "Swap")).toBeFocused();
  await press(page, "h");
  await button(page, "Place it").focus();
  await press(page, "Escape");
  await expect(status(page)).toBeFocused();

  await button(page, "Open in the solver").press("Enter");
  await expect(button(page, "Solve a puzzle")).toBeFocused();
  await click(page, "Draw");
  await page.getByRole("group", { name: "New piece" }).getByRole("button").first().press("Delete");
  await slot(page, 2).press("Delete");
  await expect(slot(page, 1)).toBeFocused();
  await button(page, "Remove").press("Enter");
  await expect(button(page, "Pick")).toBeFocused();
});

test.describe("on a narrow touch screen", () => {
  test.use({ viewport: { width: 500, height: 900 }, hasTouch: true });

  test("a finger drags, turns and drops pieces and paints walls, and Copy copies the puzzle", async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const middleOf = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    async function swipe(from, to) {
      const [start, end] = [await middleOf(from), await middleOf(to)];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
      // A finger that lifts while it moves starts a fling, and the next tap would only stop that.
      await page.waitForTimeout(200);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const cell = (row, col) => page.locator(".pack-cells g").nth((row - 1) * 3 + col - 1);

    await importText(page, "Rules: rotate\n3x3\n\nPiece: ###\nPiece: # at 1 2\nPiece: ##");
    await swipe(slot(page, 1), cell(2, 2));
    await liesAt(page, 1, 2, 1);
    await button(page, "Rotate").tap();
    await says(page, "Another piece is in the way");
    await button(page, "Rotate").tap();
    await says(page, "It fits.");
    await page.locator(".pack-laid.held .body").tap({ force: true });
    await expect(page.locator(".pack-laid.held")).toHaveCount(0);
    await slot(page, 3).tap();
    await cell(3, 1).tap({ force: true });
    await says(page, "Solved!");

    await button(page, "Open in the solver").tap();
    await expect(page.locator(".pack-board")).toBeInViewport({ ratio: 1 });
    await swipe(cell(1, 1), cell(3, 1));
    await click(page, "Import or export text", "Copy");
    await expect(button(page, "Copied")).toBeVisible();
    const field = page.getByRole("textbox", { name: "Puzzle as text" });
    await field.clear();
    await field.press("Control+v");
    await expect(field).toHaveValue(/Board:\n#..\n#..\n#..\n\nPiece 1: ###/);
  });
});

test("a small window holds the whole game, and hints finish a seeded level under every rule", async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 650 });
  const board = page.locator(".pack-board");
  for (const part of [board, page.locator(".pack-tray button").last(), button(page, "Rotate"), status(page)])
    await expect(part).toBeInViewport({ ratio: 1 });
  const [boardBox, rotate] = [await board.boundingBox(), await button(page, "Rotate").boundingBox()];
  expect(rotate.y - boardBox.y - boardBox.height).toBeLessThan(50);
  await page.setViewportSize({ width: 1280, height: 720 });

  await click(page, "6×6", "Medium");
  for (const rule of ["Mirroring", "Colour matching", "Direction locks", "Reachability"]) await toggle(page, rule);
  await page.getByLabel("Seed").fill("seven");
  await click(page, "New level");
  await expect(page.getByRole("alert")).toContainText("A seed is a whole number");
  await page.getByLabel("Seed").fill("7");
  await click(page, "New level");
  await expect(page.getByRole("heading", { name: "Medium 6×6 · seed 7" })).toBeVisible();
  const [undo, hint] = await Promise.all(["Undo", "Hint"].map((name) => button(page, name).boundingBox()));
  expect(hint.y).toBeLessThan(undo.y + undo.height);
  for (let left = await page.locator(".pack-tray button").count(); left > 0; left--) {
    await press(page, "h");
    await says(page, "as shown");
    if (left === 2) await expectAccessible(page);
    await click(page, "Place it");
  }
  await says(page, "Solved!");
  const { game } = parseGame(await exportText(page), NO_RULES);
  expect(isSolution(game.puzzle, game.placed)).toBe(true);
});

test("a painted puzzle is solved, counted, stepped through and saved, and nothing entered is lost", async ({
  page,
}) => {
  await click(page, "Solve a puzzle", "12×12", "Solve");
  await says(page, "There are no pieces");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("90");
  await press(page, "Enter");
  await says(page, "1080 cells, and the most is 1024");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("3");
  await page.getByRole("spinbutton", { name: "Columns" }).fill("21");
  await click(page, "12 pentominoes", "Solve");
  await says(page, "Solved, with 3 cells left empty. Rules: rotation on, mirroring on.");
  await expect(laid(page)).toHaveCount(12);
  await click(page, "Edit board");
  await pointAt(page, 0.5, 20.5);
  await dragTo(page, 2.5, 20.5);
  await toggle(page, "Mirroring");
  await click(page, "Solve");
  await says(page, /^Impossible.* It can be solved with mirroring. Rules: rotation on, mirroring off.$/);
  await click(page, "Allow mirroring");
  await says(page, "Solved.");

  // Neither a click on the solution nor a count takes it away.
  await page.locator(".pack-board").click();
  await click(page, "Count");
  await says(page, "There are 8 solutions");
  await expect(laid(page)).toHaveCount(12);
  await expectAccessible(page);
  const first = await savedFile(page, "Save as text");
  await click(page, "Next solution");
  await expect(page.getByText("Solution 2 of 8")).toBeVisible();
  const second = String(await savedFile(page, "Save as text"));
  expect(second).toMatch(/^(( \d|\d\d) ){20} #\n.*\n.*\n\nRules: rotation on, mirroring on.\n$/);
  expect(second).not.toBe(String(first));
  const picture = await savedFile(page, "Save as a picture");
  expect([picture.toString("ascii", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 21.5 * 64]);
  await click(page, "Copy as a picture");
  await expect(page.getByText("Picture copied")).toBeVisible();

  await click(page, "Draw", "Add piece");
  await says(page, "Piece 13 is empty");
  const sketch = page.getByRole("group", { name: "New piece" }).getByRole("button");
  for (const cell of [0, 2]) await sketch.nth(cell).click();
  await click(page, "Add piece");
  await says(page, "Piece 13 is not connected");
  await sketch.nth(1).click();
  await click(page, "Add piece", "Solve");
  await says(page, "Impossible. The pieces have 3 cells more than the board.");
  await click(page, "Allow spare pieces");
  await says(page, "Solved, with 1 piece left over.");

  const before = await exportText(page);
  await click(page, "Import or export text");
  await page.getByRole("textbox", { name: "Puzzle as text" }).fill("...\n\n## <");
  await expect(page.getByRole("alert")).toContainText('Line 3: "<" is not a cell');
  await expect(button(page, "Import")).toBeDisabled();
  await expectAccessible(page);
  await press(page, "Escape");
  await click(page, "Play a level", "Open in the solver");
  await page.reload();
  await click(page, "3×21 · 13 pieces");
  expect(await exportText(page)).toBe(before);
});

test("a long search shows its best fill, and can be cancelled, run out or be watched", async ({ page }) => {
  await click(page, "Solve a puzzle", "5 min");
  await importText(page, HARD);
  await expect(slot(page, 45)).toBeInViewport();
  await click(page, "Solve");
  await expect(laid(page).nth(30)).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Time used" })).toBeVisible();
  const ended = page.workers().at(-1).waitForEvent("close");
  await click(page, "Cancel");
  await says(page, "Cancelled. The best fill so far has");
  await ended;

  await click(page, "Count", "Cancel");
  await says(page, "The count did not finish. It had found no solution yet");

  await click(page, "2 s", "Solve");
  await says(page, "Unknown: time ran out");
  await expect(laid(page).nth(30)).toBeVisible();

  await importText(page, "Rules: rotate, mirror\n3x20\n\n#####");
  await click(page, "Remove", "12 pentominoes", "5 min");
  await toggle(page, "Watch the search");
  await click(page, "Solve");
  await expect(laid(page).first()).toBeVisible();
  await says(page, "The search, slowed down");
  await click(page, "Skip");
  await says(page, "Solved.");
  await click(page, "Play this puzzle", "Hint");
  await says(page, "as shown");
  await expect.poll(() => page.workers().length, "each view ends its worker when it goes").toBe(1);
});
