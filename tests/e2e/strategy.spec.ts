import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { expect, test } from "../support/extension.ts";
import { alignTo, button, enterPosition, ghostCells, steps } from "../support/panel.ts";

const CROWDED = {
  board: ["##.##.#.", "#..#..##", ".##.##..", "#.....#.", "#.#....#", ".##...#.", "#..##..#", ".##.#.##"],
  pieces: [["##"], ["#", "#"], ["#.", "##"]],
};

test.beforeEach(async ({ extension, page, server }) => {
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
});

test("the strategy is one click, and a corrected combo is scored and carried to the next deal", async ({ page }) => {
  await expect(button(page, "Survive")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Score").click();
  await enterPosition(page, { board: EMPTY_BOARD.with(0, "#.......").with(7, "#####..."), pieces: [["###"]] });
  await page.getByText("No combo").click();
  await page.getByLabel("Clears in the combo").fill("49");
  await page.getByLabel("Moves left to clear a line").fill("1");
  await page.keyboard.press("Tab");
  await expect(steps(page)).toHaveText([/Row 8, column 6Clears row 8\+503/]);
  await button(page, "Continue with this board").click();
  await expect(page.getByText("Combo ×50, 3 moves left")).toBeVisible();
  await page.reload();
  await expect(button(page, "Score")).toHaveAttribute("aria-pressed", "true");
});

test("the reasons give the risk and other plans, which are previewed by pointing and taken by pressing", async ({
  page,
}) => {
  const board = await page.locator("canvas").boundingBox();
  await alignTo(page, board);
  await enterPosition(page, CROWDED);
  await page.getByText("Why this plan").click();
  await expect(page.getByText(/cannot be placed is [\d.]+%.*41 shapes/)).toBeVisible();
  await expect(
    page
      .locator(".shapes")
      .first()
      .getByRole("img", { name: /3 wide, 3 high$/ }),
  ).toBeVisible();

  const shown = () => Promise.all([1, 2, 3].map((step) => ghostCells(page, board, step)));
  const choices = page.locator(".choices button");
  const advised = await shown();
  await choices.nth(1).hover();
  await expect.poll(shown).not.toEqual(advised);
  const previewed = await shown();
  await page.mouse.move(0, 0);
  await expect.poll(shown).toEqual(advised);

  await choices.nth(1).click();
  await expect(choices.nth(1)).toHaveAttribute("aria-pressed", "true");
  await page.mouse.move(0, 0);
  expect(await shown()).toEqual(previewed);
  await button(page, "Undo").click();
  await expect(choices.first()).toHaveAttribute("aria-pressed", "true");
  expect(await shown()).toEqual(advised);
});
