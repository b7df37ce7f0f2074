import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, BUSY, otherMove, playByGhosts, startFollowing } from "../support/follow.ts";
import { adviceOn, holdPiece, letGo, playPiece, stateOf } from "../support/games.ts";
import { badge, button, expand, ghosts, paintedBoard, panel } from "../support/panel.ts";

/** Three captures. */
const A_WHILE = 1700;

/** From now on, counts the overlay's changes and the times that it blinks out, and lists each new length of its plan. */
const watchOverlay = (page) =>
  page.evaluateHandle(() => {
    const root = document.querySelector("ghostgrid-overlay").shadowRoot;
    const seen = { changes: 0, blinks: 0, steps: [] };
    new MutationObserver((records) => {
      seen.changes += records.length;
      seen.blinks += records.filter(({ oldValue }) => oldValue?.includes("blinking")).length;
      const steps = root.querySelectorAll(".steps li").length;
      if (steps !== seen.steps.at(-1)) seen.steps.push(steps);
    }).observe(root, {
      subtree: true,
      childList: true,
      attributeOldValue: true,
    });
    return seen;
  });

for (const [name, kind, options, turns, deviations] of [
  ["a game of elements whose tray reflows", "dom", { seed: "2", reflow: "" }, 9, [1, 5, 6]],
  ["a canvas game in another site's frame", "canvas", { seed: "3" }, 9, [1, 5, 6]],
  ["a game that leaves used pieces faint", "dom", { seed: "5", used: "faint" }, 4, [1]],
]) {
  test(`${name} is played by the ghosts alone, with deviations`, async ({ extension, page, server }) => {
    const game = await startFollowing({ extension, page, server }, kind, options);
    const seen = await watchOverlay(page);
    await playByGhosts(game, turns, deviations);
    expect(await seen.jsonValue()).toMatchObject({ blinks: 0 });
  });
}

test("a site's pieces are counted, named as its dealer, shown in the options and forgotten", async ({
  extension,
  page,
  server,
  context,
}) => {
  const game = await startFollowing({ extension, page, server }, "dom", { pieces: "##,##,#.#/###" });
  await playByGhosts(game, 3);
  await expand(page);
  await panel(page).getByText("Why this plan").click();
  await expect(panel(page)).toContainText("Over all deals, with a dealer learned from 1 deal on this site.");
  const options = await context.newPage();
  await options.goto(extension.url("options.html"));
  await options.getByText("8×8: the pieces of 1 deal").click();
  await expect(options.locator(".dealt li")).toHaveText(["2", "1"]);
  await options.getByRole("button", { name: /^Forget/ }).click();
  await expect(panel(page)).toContainText("with the 41 shapes equally likely");
});

for (const [name, kind, options] of [
  ["dragged over a solid preview", "dom", { preview: "solid" }],
  ["carried between two clicks", "dom", { preview: "solid", carry: "click" }],
  ["dragged in another site's frame", "canvas", {}],
]) {
  test(`the ghosts stand still while a piece is ${name}`, async ({ extension, page, server }) => {
    const game = await startFollowing({ extension, page, server }, kind, options);
    const [advised, shown] = [await advisedMove(game), await adviceOn(page)];
    await holdPiece(game, await otherMove(game, advised));
    for (const end = Date.now() + 1.5 * A_WHILE; Date.now() < end; await page.waitForTimeout(100))
      expect((await adviceOn(page)).cells).toEqual(shown.cells);
    await page.mouse.move(shown.mark.x, shown.mark.y + shown.mark.height);
    await letGo(game);
    await expect.poll(() => adviceOn(page)).toEqual(shown);
    await playByGhosts(game, 1);
  });
}

test("a piece that lands without the pointer leaving its slot is a move", async ({ extension, page, server }) => {
  const game = await startFollowing({ extension, page, server }, "dom", { lift: "6.5", pieces: "##,#,##" });
  const { x, y, width, height } = (await stateOf(game)).pieceRects[0];
  await page.mouse.click(x + width / 2, y + height / 2);
  expect((await stateOf(game)).moves).toBe(1);
  await advisedMove(game);
});

test("a piece that the tray was confirmed without does not leave a ghost behind", async ({
  extension,
  page,
  server,
}) => {
  const game = await startFollowing({ extension, page, server }, "dom", { pieces: "###,###,#" });
  await expand(page);
  await button(page, "Empty slot 2").click();
  await playPiece(game, { piece: 1, row: 3, col: 2 });
  await advisedMove(game);
  await playByGhosts(game, 1);
});

test("a line that the game fails to clear does not end the advice", async ({ extension, page, server }) => {
  const board = "......../......../......../......../......../......../######../######..";
  const game = await startFollowing({ extension, page, server }, "dom", { board, pieces: "##/##,#,##", clears: "one" });
  await playPiece(game, { piece: 0, row: 6, col: 6 });
  await advisedMove(game);
  expect((await paintedBoard(page)).slice(6)).toEqual(["........", "########"]);
  await expect(ghosts(page, 2)).toHaveCount(0);
  await playByGhosts(game, 2);
});

test("nothing is captured while the panel or the tab is hidden, or while paused", async ({
  extension,
  context,
  page,
  server,
}) => {
  await extension.evaluate(() => {
    const capture = chrome.tabs.captureVisibleTab;
    globalThis.captures = 0;
    chrome.tabs.captureVisibleTab = (...args) => {
      captures++;
      return capture(...args);
    };
  });
  async function capturesInAWhile() {
    await page.waitForTimeout(A_WHILE / 3);
    const before = await extension.evaluate(() => captures);
    await page.waitForTimeout((2 * A_WHILE) / 3);
    return (await extension.evaluate(() => captures)) - before;
  }
  const expectNoCaptures = () => expect.poll(capturesInAWhile).toBe(0);

  const game = await startFollowing({ extension, page, server }, "dom", { pieces: "##,#,#" });
  const seen = await watchOverlay(page);
  await expect.poll(capturesInAWhile).toBeGreaterThan(0);
  expect(await seen.jsonValue(), "a still game leaves the overlay still").toMatchObject({ changes: 0 });

  await extension.pressShortcut(page, "G");
  await expectNoCaptures();
  expect(await badge(extension)).toBe("");
  await playPiece(game, { piece: 0, row: 0, col: 6 });
  await extension.pressShortcut(page, "G");
  await advisedMove(game);
  await expect(panel(page).getByText("Combo ×1"), "the unseen clear is counted").toBeAttached();
  expect(await badge(extension)).toBe("ON");

  await context.newPage();
  await expectNoCaptures();
  await page.bringToFront();
  await playByGhosts(game, 1);

  await button(page, "Following").click();
  await expectNoCaptures();
});

test("following goes on through scrolling, resizing, zoom and a stopped worker", async ({
  extension,
  page,
  server,
}) => {
  const game = await startFollowing({ extension, page, server }, "dom");
  const inWorker = (change) => () => extension.evaluate(change);
  for (const disturb of [
    () => page.mouse.wheel(0, 70),
    inWorker(async () =>
      chrome.windows.update((await chrome.windows.getLastFocused()).id, { width: 1500, height: 900 }),
    ),
    inWorker(() => chrome.tabs.setZoom(1.25)),
  ]) {
    const { boardRect } = await stateOf(game);
    await disturb();
    await expect.poll(async () => (await stateOf(game)).boardRect).not.toEqual(boardRect);
    await playByGhosts(game, 1);
  }
  await extension.stopWorker();
  await playByGhosts(game, 2);
});

test("a game that reloads at its end is followed into the next one", async ({ extension, page, server }) => {
  const board = "#.#.#.#./.#.#.#.#/#.#.#.#./.#.#.#.#/#.#.#.#./.#.#.#.#/#.#.#.#./.#.#.#.#";
  const game = await startFollowing({ extension, page, server }, "dom", { board, pieces: "###/###,#,####" });
  await Promise.all([page.waitForEvent("load"), playPiece(game, await advisedMove(game))]);
  await advisedMove(game);
  expect(await paintedBoard(page)).toEqual(EMPTY_BOARD);
  await playByGhosts(game, 1);
});

test("in fullscreen the ghosts go on, and a step by hand lasts until the screen denies it", async ({
  extension,
  page,
  server,
}) => {
  const game = await startFollowing({ extension, page, server }, "canvas");
  await page.locator("iframe").evaluate((frame) => frame.requestFullscreen());
  await expect.poll(() => game.frame.evaluate(() => innerWidth)).toBeGreaterThan(1000);
  await playByGhosts(game, 3);
  const [shown, seen] = [await adviceOn(page), await watchOverlay(page)];
  await extension.pressShortcut(page, "Q");
  await expect.poll(async () => (await seen.jsonValue()).steps).toEqual([2, 3]);
  await expect.poll(() => adviceOn(page)).toEqual(shown);
});

test("two tabs keep separate games", async ({ extension, context, page, server }) => {
  const first = await startFollowing({ extension, page, server }, "dom");
  const second = await startFollowing({ extension, page: await context.newPage(), server }, "dom", {
    seed: "7",
    board: EMPTY_BOARD.join("/"),
  });
  await playByGhosts(second, 1);
  expect(await paintedBoard(page)).toEqual(BUSY.split("/"));
  await page.bringToFront();
  await playByGhosts(first, 1);
  expect(await paintedBoard(second.page)).toEqual((await stateOf(second)).board);
});
