import { readFileSync } from "node:fs";
import { formatPosition } from "../../src/blast/notation.ts";
import { stepsFrom } from "../../src/coach/turn.ts";
import { keyOf, sameRows, shapeOf } from "../../src/grid/shape.ts";
import { expectNoSeriousFinding } from "../support/axe.ts";
import { BLUNDERS } from "../support/blunders.ts";
import { expect, test } from "../support/extension.ts";
import { PATIENCE } from "../support/follow.ts";
import { openGame, playPiece } from "../support/games.ts";
import { openMirror, PHONE, share } from "../support/mirror.ts";
import { button, expand, ghostCells, ghosts, marks, paintedBoard, panel, pill, steps } from "../support/panel.ts";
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

/** The cells of each of the three moves in a picture of the Review page. */
const cellsOfPlan = (picture) =>
  Promise.all(
    [1, 2, 3].map((step) =>
      picture
        .locator(`.ghost.step-${step} .ghost-cell`)
        .evaluateAll((cells) => cells.map(({ x, y }) => ({ row: y.baseVal.value, col: x.baseVal.value }))),
    ),
  );

async function askForHints(extension, page) {
  await extension.pressShortcut(page, "Q");
  await expect(marks(page)).toHaveCount(1, PATIENCE);
  await expect(ghosts(page)).toHaveCount(0);
  await extension.pressShortcut(page, "Q");
  await expect(said(page)).toHaveText(/^Put it here/);
  await expect(ghosts(page, 1).first()).toBeVisible();
  await expect(ghosts(page, 2)).toHaveCount(0);
}

const warningOf = ({ safe, all }) => `Careful: only ${safe} of ${all} first moves fit all three`;

for (const { start, moves, openings } of BLUNDERS) {
  const [side, warning] = [start.board.length, warningOf(openings)];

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
    await expect(pill(page)).toHaveText("Game over", PATIENCE);
    const review = await opened;
    await button(page, "Review").click();
    await expect(review.getByText("The last deal could have been placed.")).toBeVisible(PATIENCE);
    await expect(review.locator(".graph[role=slider] .graph-mark.blunder")).toHaveCount(1);
    await expect(review.locator(".figures dd")).toHaveText(["0%", "0%", "1", "1"]);
    const [played, better] = await review.locator(".worst .plan").all();
    await expect(played.locator(".ghost")).toHaveCount(2);
    await expect(better.locator(".ghost")).toHaveCount(3);
    const plan = await cellsOfPlan(better);
    expect(context.pages()).toHaveLength(2);

    const reopened = context.waitForEvent("page");
    await review.locator(".worst").getByRole("link", { name: "Try again from here" }).click();
    const again = await reopened;
    expect([await readTray(again), await readBoard(again)]).toEqual([start.pieces, start.board]);
    await expect(panel(again)).toBeVisible();
    await extension.pressShortcut(again, "K");
    await expect(said(again)).toHaveText(warning, PATIENCE);
    await askForHints(extension, again);
    for (const [index, cells] of plan.entries()) {
      const piece = start.pieces.findIndex((shape) => sameRows(shape, shapeOf(cells)));
      await dragPiece(again, piece, cells);
      await expect(marks(again), "a hint ends with its position").toHaveCount(0, PATIENCE);
      await expect.poll(() => paintedBoard(again), PATIENCE).toEqual(await readBoard(again));
      if (index === 2) await expect(said(again)).toHaveText(/^Well played|^Careful|^No play/, PATIENCE);
    }
    await button(again, "Review").click();
    await expect(review.locator(".games li")).toHaveCount(2);
    // A deal with hints is not the player's own.
    await expect(review.locator(".figures dd")).toHaveText([/^[1-9]\d+%$/, "–", "2", "0"], PATIENCE);
    // The page shows the latest deal whenever the record grows, which it may still do.
    await expect(async () => {
      await review.keyboard.press("ArrowLeft");
      expect(await cellsOfPlan(review.locator(".stepper .plan").first())).toEqual(plan);
    }).toPass(PATIENCE);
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

test.describe(() => {
  test.use({ viewport: PHONE.viewport, launch: { args: PHONE.args } });

  test("in Mirror the Coach warns and hints, and the game is reviewed", async ({
    extension,
    page,
    server,
    context,
  }) => {
    const [{ start, moves, openings }] = BLUNDERS;
    const options = { board: keyOf(start.board), pieces: start.pieces.map(keyOf).join(), over: "dialog" };
    const game = await openGame(page, server, "canvas", options, "phone");
    const mirror = await openMirror(extension);
    await share(mirror);
    await expand(mirror);
    await button(mirror, "Coach").click();
    await expect(said(mirror)).toHaveText(warningOf(openings), PATIENCE);
    await expect(ghosts(mirror)).toHaveCount(0);
    await button(mirror, "Hint").click();
    await expect(marks(mirror)).toHaveCount(1);

    const opened = context.waitForEvent("page");
    for (const move of moves) {
      await playPiece(game, move);
      await expect(said(mirror)).toHaveText("Blunder: this deal could have been placed.", PATIENCE);
    }
    const review = await opened;
    await button(mirror, "Review").click();
    await expect(review.locator(".figures dd")).toHaveText(["0%", "–", "1", "1"], PATIENCE);
  });
});
