import { readFileSync } from "node:fs";
import { formatPosition } from "../../src/blast/notation.ts";
import { stepsFrom } from "../../src/coach/turn.ts";
import { expectNoSeriousFinding } from "../support/axe.ts";
import { BLUNDERS } from "../support/blunders.ts";
import { expect, test } from "../support/extension.ts";
import { PATIENCE } from "../support/follow.ts";
import { button, ghostCells, ghosts, marks, panel, pill, steps } from "../support/panel.ts";
import { boardRect, dragPiece, readBoard, readTray } from "../support/practice.ts";

const STORED = JSON.parse(readFileSync(new URL("../fixtures/stored/game-v1.json", import.meta.url), "utf8"));

const said = (page) => page.locator(".coach-note p");
const storedGames = (extension) =>
  extension.evaluate(async () =>
    Object.keys(await chrome.storage.local.get()).filter((key) => key.startsWith("game:")),
  );

/** The slot that the first mark lies on. */
async function markedPiece(page) {
  const mark = await page.locator("[data-ghost-piece]").boundingBox();
  const slots = await page
    .locator(".practice-slot")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
  return slots.findIndex((right) => mark.x + mark.width / 2 < right);
}

for (const { start, moves, openings } of BLUNDERS) {
  const side = start.board.length;
  const warning = `Careful: only ${openings.safe} of ${openings.all} first moves fit all three`;

  test(`on ${side}×${side} a blunder is warned of, marked, and replayed to the better plan`, async ({
    extension,
    page,
    context,
  }) => {
    await page.goto(extension.url(`play.html?${new URLSearchParams({ position: formatPosition(start) })}`));
    await button(page, "Coach").click();
    await extension.pressShortcut(page, "K");
    await expect(said(page)).toHaveText(warning, PATIENCE);
    await expect(panel(page)).toHaveAttribute("data-form", "bar");
    await expect(said(page)).toBeInViewport({ ratio: 1 });
    for (const advice of [ghosts(page), marks(page), steps(page), page.locator(".ghost")])
      await expect(advice).toHaveCount(0);

    const opened = context.waitForEvent("page");
    for (const { move, cells } of stepsFrom(start, moves)) {
      await dragPiece(page, move.piece, cells);
      await expect(said(page)).toHaveText("Blunder: this deal could have been placed.", PATIENCE);
    }
    const review = await opened;
    await button(page, "Review").click();
    await expect(review.getByText("The last deal could have been placed.")).toBeVisible(PATIENCE);
    await expect(review.locator(".graph[role=slider] .graph-mark.blunder")).toHaveCount(1);
    await expect(review.locator(".figures dd")).toHaveText(["0%", "0%", "1", "1"]);
    const [played, better] = await review.locator(".worst .plan").all();
    await expect(played.locator(".ghost")).toHaveCount(2);
    await expect(better.locator(".ghost")).toHaveCount(3);
    const firstCells = await better
      .locator(".ghost.step-1 .ghost-cell")
      .evaluateAll((cells) => cells.map(({ x, y }) => ({ row: y.baseVal.value, col: x.baseVal.value })));
    expect(context.pages()).toHaveLength(2);

    const reopened = context.waitForEvent("page");
    await review.locator(".worst").getByRole("link", { name: "Try again from here" }).click();
    const again = await reopened;
    expect([await readTray(again), await readBoard(again)]).toEqual([start.pieces, start.board]);
    await expect(panel(again)).toBeVisible();
    await extension.pressShortcut(again, "K");
    await expect(said(again)).toHaveText(warning, PATIENCE);
    for (let move = 0; move < 3; move++) {
      await extension.pressShortcut(again, "Q");
      await expect(marks(again)).toHaveCount(1, PATIENCE);
      await expect(ghosts(again)).toHaveCount(0);
      await extension.pressShortcut(again, "Q");
      await expect(said(again)).toHaveText(/^Put it here/);
      const cells = await ghostCells(again, await boardRect(again));
      if (move === 0) expect(cells).toEqual(firstCells);
      await dragPiece(again, await markedPiece(again), cells);
      await expect(marks(again)).toHaveCount(0, PATIENCE);
      await expect(said(again)).not.toHaveText(/^Put it here/, PATIENCE);
    }
    await expect(pill(again)).toBeVisible();
    await button(again, "Review").click();
    await expect(review.locator(".games li")).toHaveCount(2);
    await expect(review.locator(".figures dd").first()).toHaveText("100%", PATIENCE);
    await expect(review.locator(".figures dd").nth(1), "a deal with hints is not the player's own").toHaveText("–");
  });
}

test("Review works by keyboard, shows gaps, and keeps, exports and deletes the last 20 games", async ({
  extension,
  page,
}) => {
  const deals = STORED.value.turns.split(" ");
  const withGap = { ...STORED, value: { ...STORED.value, turns: deals.toSpliced(1, 1).join(" ") } };
  const records = Object.fromEntries([...Array(20).keys()].map((at) => [`game:${at + 1}`, withGap]));
  await page.goto(extension.url("options.html"));
  await page.evaluate((all) => chrome.storage.local.set(all), records);

  // A game that is played with ghosts is recorded too.
  await page.goto(extension.url("play.html?seed=7"));
  await expect(panel(page)).toBeVisible();
  await extension.pressShortcut(page, "K");
  for (let left = 3; left > 0; left--) {
    await expect(marks(page)).toHaveCount(left, PATIENCE);
    await dragPiece(page, await markedPiece(page), await ghostCells(page, await boardRect(page)));
  }
  await expect.poll(() => storedGames(extension), PATIENCE).not.toContain("game:1");

  await page.goto(extension.url("review.html#game=20"));
  const graph = page.getByRole("slider", { name: "Risk, deal by deal" });
  await expect(graph).toHaveAttribute("aria-valuenow", String(deals.length - 1), PATIENCE);
  await expect(page.locator(".games li")).toHaveCount(20);
  await expect(page.locator(".trend .graph-mark")).toHaveCount(20, PATIENCE);
  await expect(graph.locator(".graph-gap")).toHaveCount(1);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".stepper h3")).toHaveText(`Deal ${deals.length - 2}`);
  await graph.press("Home");
  await expect(graph).toHaveAttribute("aria-valuetext", /^Deal 1\. Gap/);
  await graph.press("ArrowUp");
  await expect(graph).toHaveAttribute("aria-valuetext", /Inaccuracy|Mistake|Blunder/);
  await page.getByText("The graph as a table").click();
  await expect(page.locator("tbody tr")).toHaveCount(deals.length - 1);
  await expectNoSeriousFinding(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  await page
    .getByRole("button", { name: /^Delete the game/ })
    .first()
    .click();
  await expect(page.locator(".games li")).toHaveCount(19);
  await page.getByRole("button", { name: "Delete all" }).click();
  await page.getByRole("button", { name: "Delete every game" }).click();
  await expect(page.getByText("No game has been kept yet.")).toBeVisible();
  expect(await storedGames(extension)).toEqual([]);

  await page.goto(extension.url("options.html"));
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect.poll(() => storedGames(extension)).toHaveLength(20);
});
