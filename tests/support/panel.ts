import { expect } from "@playwright/test";
import { formatPosition } from "../../src/blast/notation.ts";
import { START } from "../../src/blast/position.ts";

// These work on the overlay's panel and on the popup alike.

export const panel = (page) => page.locator(":is(ghostgrid-overlay, .stage) .panel");
export const button = (page, name) =>
  page.locator(".panel, .popup").getByRole("button", { name, exact: typeof name === "string" });
export const cell = (page, row, col) =>
  page.locator(".board-input").getByLabel(new RegExp(`^Row ${row + 1}, column ${col + 1}\\b`));
export const steps = (page) => page.locator(".steps li");
export const ghosts = (page, step) => page.locator(step ? `[data-ghost-step="${step}"]` : "[data-ghost-step]");

export const marks = (page) => page.locator("[data-ghost-mark]");
/** Says how following goes, and stops it when it is pressed. */
export const pill = (page) => page.locator(".panel .watching");

/** While following, the panel is a bar until it is asked to open. */
export async function expand(page) {
  await expect(panel(page)).toBeVisible();
  // A question can open the panel just before the click, which then closes it.
  await expect(async () => {
    if (await button(page, "Expand the panel").isVisible())
      await button(page, "Expand the panel").click({ timeout: 2000 });
    await expect(panel(page)).toHaveAttribute("data-form", "open", { timeout: 1000 });
  }).toPass({ timeout: 15_000 });
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

export async function paintedBoard(page) {
  const marks = await page
    .locator(".board-input button")
    .evaluateAll((cells) => cells.map((one) => (one.ariaPressed === "true" ? "#" : ".")).join(""));
  return marks.match(new RegExp(`.{${Math.sqrt(marks.length)}}`, "g"));
}

export async function pickPieces(page, shapes) {
  for (const shape of shapes) await page.locator(`[data-shape="${shape.join("/")}"]`).click();
}

export async function enterText(page, text) {
  await button(page, /as text/).click();
  await page.getByRole("textbox", { name: "Position as text" }).fill(text);
  await button(page, "Use this position").click();
  await expect(page.locator(".board-input, .position-text :is(.bad, .warn)")).toBeVisible();
}

export const enterPosition = (page, position) => enterText(page, formatPosition({ ...START, ...position }));

/** Draws the frame from the board's top left corner to its bottom right one. */
export async function alignTo(page, { x, y, width, height }) {
  await button(page, "Align").click();
  // Until the sheet has been drawn, the browser still sends the pointer to a cross-origin frame under it.
  await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  await drag(page, { x, y }, { x: x + width, y: y + height });
  await page.keyboard.press("Enter");
  await expect(page.locator(".outline")).toHaveCount(0);
}

/** The cells of the game's board that one step's ghost lies on. Fractions show a ghost that is out of line. */
export function ghostCells(page, board, step = 1) {
  return ghosts(page, step).evaluateAll((cells, { x, y, width, height }) => {
    const inCells = (length, side) =>
      Math.round((length / side) * cells[0].ownerSVGElement.viewBox.baseVal.width * 4) / 4 + 0;
    return cells
      .map((one) => one.getBoundingClientRect())
      .map((box) => ({ row: inCells(box.y - y, height), col: inCells(box.x - x, width) }));
  }, board);
}

/** The toolbar badge of the tab in front. */
export const badge = (extension) =>
  extension.evaluate(async () =>
    chrome.action.getBadgeText({ tabId: (await chrome.tabs.query({ active: true }))[0].id }),
  );
