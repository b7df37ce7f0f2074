import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { expectNoSeriousFinding } from "../support/axe.ts";
import { expect, test } from "../support/extension.ts";
import { button, enterPosition, steps } from "../support/panel.ts";

test("the overlay, the popup's view and the options have no serious finding, in light and dark", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await button(page, "Help and shortcuts").click();
  await page.getByText("No combo").click();
  await expectNoSeriousFinding(page);

  await page.goto(extension.url("picture.html"));
  await enterPosition(page, { board: EMPTY_BOARD.with(7, "#####..."), pieces: [["###"], ["##"]] });
  await page.getByText("Why this plan").click();
  await expect(page.locator(".choices button").first()).toBeVisible();
  await expectNoSeriousFinding(page);

  await page.goto(extension.url("options.html"));
  await page.getByRole("heading", { name: "Solver" }).waitFor();
  await expectNoSeriousFinding(page);
});

test("a deal is solved by keyboard alone, and its plan is announced", async ({ extension, page, server }) => {
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await expect(page.locator(".board-input button").first()).toBeFocused();
  const paintFive = ["Space", ...Array(4).fill("Shift+ArrowRight")];
  const pickThreeBar = [...Array(4).fill("Tab"), ...Array(3).fill("ArrowRight"), "Enter"];
  for (const key of [...paintFive, ...pickThreeBar]) await page.keyboard.press(key);
  await expect(steps(page)).toHaveCount(1);
  await expect(page.locator("[aria-live]")).toHaveText("Move 1: Line, 3 wide, 1 high. Row 1, column 6. Clears row 1");
});
