import { expect, type Page } from "@playwright/test";
import type { Board } from "../../src/blast/board.ts";
import type { Tray } from "../../src/blast/position.ts";
import type { Cell } from "../../src/grid/shape.ts";
import { ghostCells, steps } from "./panel.ts";

export const practiceBoard = (page: Page) => page.locator(".practice-board");

/** Slots count from 0. */
export const practiceSlot = (page: Page, piece: number) => page.locator(".practice-slot").nth(piece);

export async function readBoard(page: Page): Promise<Board> {
  return (await practiceBoard(page).getAttribute("data-rows")).split("/");
}

export async function readTray(page: Page): Promise<Tray> {
  await practiceBoard(page).waitFor();
  return page
    .locator(".practice-slot")
    .evaluateAll((slots) => slots.map((slot) => slot.dataset.rows?.split("/") ?? null));
}

export async function readScore(page: Page): Promise<number> {
  return Number((await page.locator(".practice-score b").textContent()).replace(/\D/g, ""));
}

/** Exactly the cells, in CSS pixels of the viewport. */
export const boardRect = (page: Page) => practiceBoard(page).boundingBox();

/** The middle of a tray piece, and the middle of the box around `cells` on the board. */
export async function dragPath(page: Page, piece: number, cells: readonly Cell[]) {
  const board = await boardRect(page);
  const side = (await readBoard(page)).length;
  const drawn = await practiceSlot(page, piece).locator(".practice-piece").boundingBox();
  const middle = (indexes: number[]) => ((Math.min(...indexes) + Math.max(...indexes) + 1) / 2 / side) * board.width;
  return {
    from: { x: drawn.x + drawn.width / 2, y: drawn.y + drawn.height / 2 },
    to: { x: board.x + middle(cells.map(({ col }) => col)), y: board.y + middle(cells.map(({ row }) => row)) },
  };
}

/** Carries a tray piece over `cells` with the real mouse, and keeps the button down. */
export async function holdPiece(page: Page, piece: number, cells: readonly Cell[]): Promise<void> {
  const { from, to } = await dragPath(page, piece, cells);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
}

/** Drops a tray piece on `cells` with the real mouse. Fails unless the game takes the move. */
export async function dragPiece(page: Page, piece: number, cells: readonly Cell[]): Promise<void> {
  const before = await readScore(page);
  await holdPiece(page, piece, cells);
  await page.mouse.up();
  await expect.poll(() => readScore(page), `piece ${piece} is played`).toBeGreaterThan(before);
}

/** Plays the three moves of the panel's plan by their ghosts. `advance` tells the panel of each. */
export async function playShownPlan(page: Page, board, advance: () => Promise<void>): Promise<void> {
  for (let left = 3; left > 0; left--) {
    await expect(steps(page)).toHaveCount(left);
    const piece = await page
      .locator(".slot")
      .evaluateAll((slots) => slots.findIndex((slot) => slot.querySelector(".step-1")));
    await dragPiece(page, piece, await ghostCells(page, board));
    await advance();
  }
}
