import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { overlapArea } from "../../src/grid/rect.ts";
import { expect, test } from "../support/extension.ts";
import {
  alignTo,
  button,
  cell,
  drag,
  enterPosition,
  ghostCells,
  ghosts,
  middleOf,
  paintedBoard,
  panel,
  pickPieces,
  steps,
} from "../support/panel.ts";
import { boardRect, playShownPlan, readBoard, readTray } from "../support/practice.ts";

/** Every strategy takes the clear that empties this board. */
const ONE_GAP = { board: EMPTY_BOARD.with(7, "#####..."), pieces: [["###"]] };
const THE_GAP = [5, 6, 7].map((col) => ({ row: 7, col }));

test("the shortcut shows and hides the overlay, which borrows the keyboard and gives it back", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await expect(cell(page, 0, 0)).toBeFocused();
  await page.evaluate(() => heard.splice(0));
  for (const key of ["Space", "Escape", "a"]) await page.keyboard.press(key);
  await expect(page.locator("canvas")).toBeFocused();
  expect(await page.evaluate(() => heard)).toEqual(["a"]);

  await button(page, "Help and shortcuts").click();
  await expect(page.locator(".shortcuts kbd")).toHaveText(["Alt+Shift+G", "Alt+Shift+K", "Alt+Shift+Q"]);
  await extension.pressShortcut(page, "G");
  await expect(panel(page)).toBeHidden();
  await extension.pressShortcut(page, "K");
  await expect(panel(page)).toBeVisible();
  await expect(page.locator("canvas")).toBeFocused();
});

test("ghosts stay on the board through scrolling, resizing, zoom and a reload", async ({ extension, page, server }) => {
  await page.goto(server.url("still-board.html"));
  const canvas = page.locator("canvas");
  const expectAligned = () => expect.poll(async () => ghostCells(page, await canvas.boundingBox())).toEqual(THE_GAP);
  await extension.pressShortcut(page, "G");
  await enterPosition(page, ONE_GAP);
  const { x, ...box } = await canvas.boundingBox();
  await alignTo(page, { ...box, x: x - 20 });
  await button(page, "Align").click();
  await expect(page.locator(".outline > button")).toBeFocused();
  for (const key of ["Control+ArrowRight", "Control+ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectAligned();

  const ghost = await middleOf(ghosts(page, 1).first());
  await page.mouse.click(ghost.x, ghost.y);
  expect(await page.evaluate(() => heard.at(-1))).toBe("canvas");

  await page.mouse.wheel(0, 80);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(80);
  await expectAligned();
  await extension.evaluate(() => chrome.tabs.setZoom(1.25));
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1024);
  await expectAligned();
  await extension.evaluate(() => chrome.tabs.setZoom(1));
  await page.setViewportSize({ width: 1100, height: 640 });
  await expectAligned();

  const before = await panel(page).boundingBox();
  const grip = await middleOf(page.locator(".panel-grip"));
  await drag(page, grip, { x: 120, y: grip.y + 30 });
  await button(page, "Collapse the panel").click();
  const moved = await panel(page).boundingBox();
  expect(moved.x).toBeLessThan(before.x);
  await page.reload();
  await expectAligned();
  expect(await panel(page).boundingBox()).toEqual(moved);
});

test("it works beside a cross-origin game, under strict CSP and hostile CSS", async ({ extension, page, server }) => {
  await page.goto(server.url(`portal.html?csp=strict&game=${server.otherUrl("still-board.html")}`));
  await page.frameLocator("iframe").locator("canvas").waitFor();
  const frame = await page.locator("iframe").boundingBox();
  const board = { x: frame.x + 72, y: frame.y + 90, width: 360, height: 360 };
  await extension.pressShortcut(page, "G");
  await enterPosition(page, ONE_GAP);
  await alignTo(page, board);
  await expect.poll(() => ghostCells(page, board)).toEqual(THE_GAP);

  const box = await panel(page).boundingBox();
  expect(box.width).toBeCloseTo(300, 0);
  expect(overlapArea(box, frame)).toBe(0);
  expect((await cell(page, 0, 0).boundingBox()).x).toBeLessThan((await cell(page, 0, 7).boundingBox()).x);
  const ghost = await middleOf(ghosts(page, 1).first());
  await page.mouse.click(ghost.x, ghost.y);
  await expect.poll(() => page.frames()[1].evaluate(() => heard)).toEqual(["canvas"]);
});

test("a worker that is killed mid-request costs neither the painting nor the plan", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await cell(page, 4, 4).click();
  await extension.stopWorker();
  // The new worker's solver never finishes loading, so the request is certain to be open when it dies.
  await extension.evaluate(() => {
    WebAssembly.instantiate = () => new Promise(() => {});
  });
  await pickPieces(page, [["#"]]);
  await expect(page.getByText("Finding the best plan")).toBeVisible();
  await extension.stopWorker();
  await expect(steps(page)).toHaveCount(1);
  expect(await paintedBoard(page)).toEqual(EMPTY_BOARD.with(4, "....#..."));
});

test("ten deals of Practice are played by the ghosts of a painted position", async ({ extension, page }) => {
  await page.goto(extension.url("play.html?seed=1"));
  const board = await boardRect(page);
  await alignTo(page, board);
  for (let deal = 0; deal < 10; deal++) {
    await pickPieces(page, await readTray(page));
    await playShownPlan(page, board, () => extension.pressShortcut(page, "Q"));
    await expect(ghosts(page)).toHaveCount(0);
    expect(await paintedBoard(page)).toEqual(await readBoard(page));
  }
});

test("the last undo keeps the focus, and a collapsed panel opens for a notice", async ({ extension, page, server }) => {
  await page.goto(server.url("blank.html"));
  await extension.pressShortcut(page, "G");
  await enterPosition(page, { pieces: [["#"]] });
  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+y");
  await expect(steps(page)).toHaveCount(1);

  await button(page, "Collapse the panel").click();
  await extension.pressShortcut(page, "K");
  await expect(page.getByText("No game here")).toBeVisible();
});
