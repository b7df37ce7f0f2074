import { emptyBoard } from "../../src/blast/board.ts";
import { expect, test } from "../support/extension.ts";
import { alignTo, button, cell, drag, enterText, middleOf, paintedBoard, pickPieces, steps } from "../support/panel.ts";
import { boardRect, playShownPlan, readBoard, readScore, readTray } from "../support/practice.ts";

const chosen = (page) => page.locator(".advisor .variant-switch [aria-pressed=true]");

test("a painted deal of each variant is played in Practice by its ghosts", async ({ extension, page }) => {
  const scores = {};
  for (const [variant, name, shapes, dealer] of [
    ["9-boxes", "9×9 boxes", 47, "Woodoku"],
    ["9", "9×9", 47, "Woodoku"],
    ["10", "10×10", 19, "1010!"],
    ["8", "8×8", 41, "15 families"],
  ]) {
    await page.goto(extension.url(`play.html?variant=${variant}&seed=5`));
    await button(page, name).click();
    await button(page, /^Clear/).click();
    const board = await boardRect(page);
    await alignTo(page, board);
    await expect(page.locator(".library button")).toHaveCount(shapes);
    await pickPieces(page, await readTray(page));
    await page.getByText("Why this plan").click();
    await expect(page.locator(".advisor")).toContainText(dealer);
    await expect(page.getByText("No combo")).toHaveCount(["8", "9-boxes"].includes(variant) ? 1 : 0);
    await playShownPlan(page, board, () => button(page, "Next move").click());
    expect(await paintedBoard(page)).toEqual(await readBoard(page));
    scores[name] = await readScore(page);
    // A drag from the corner of a kept frame would resize that frame, and draw no new one.
    await page.evaluate(() => chrome.storage.local.remove(`site:${location.origin}`));
  }

  for (const [name, score] of Object.entries(scores)) {
    await page.locator(".practice-side").getByRole("button", { name, exact: true }).click();
    await expect(page.locator(".practice-score b, .practice-best b")).toHaveText([`${score}`, `${score}`]);
  }
});

test("a box clears, switching can be undone, and the choice is remembered for the site", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("blank.html"));
  await extension.pressShortcut(page, "G");
  await button(page, "9×9").click();
  for (const row of [3, 4, 5]) await drag(page, await middleOf(cell(page, row, 3)), await middleOf(cell(page, row, 5)));
  const painted = await paintedBoard(page);
  await button(page, "9×9 boxes").click();
  await expect(page.getByText("already have cleared this: the centre box")).toBeVisible();
  await button(page, "10×10").click();
  expect(await paintedBoard(page)).toEqual(emptyBoard("10"));
  await button(page, "Undo").click();
  expect(await paintedBoard(page)).toEqual(painted);

  await button(page, "Classic").click();
  await enterText(page, `${painted.with(4, "...#.#...").join("\n")}\nPiece 1: #`);
  await expect(chosen(page)).toHaveText("9×9 boxes");
  await expect(steps(page)).toContainText("Clears the centre box");
  await enterText(page, emptyBoard("10").join("\n"));
  await expect(chosen(page)).toHaveText("10×10");

  const popup = await extension.openPopup(page);
  await expect(chosen(popup)).toHaveText("10×10");
  for (const name of ["9×9 boxes", "8×8", "Undo"]) await button(popup, name).click();
  await expect(popup.locator(".library button")).toHaveCount(47);
  expect(await popup.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(600);

  const later = await page.context().newPage();
  await later.goto(server.url("blank.html"));
  await extension.pressShortcut(later, "G");
  await expect(chosen(later)).toHaveText("9×9 boxes");
});
