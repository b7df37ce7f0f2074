// What is drawn while a game is followed: the marks, the bar and its Help.
import { readFile } from "node:fs/promises";
import { replay } from "../../src/follow/trace.ts";
import { middleDistance, overlapArea } from "../../src/grid/rect.ts";
import { sameRows, shapeOf } from "../../src/grid/shape.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, PATIENCE, playByGhosts, startFollowing } from "../support/follow.ts";
import { playPiece, stateOf } from "../support/games.ts";
import { button, ghostCells, ghosts, marks, panel } from "../support/panel.ts";
import { saveTrace } from "../support/trace.ts";

test("marks 1, 2 and 3 give a whole deal at once, unless the option is Next move only", async ({
  extension,
  context,
  page,
  server,
}) => {
  const game = await startFollowing({ extension, page, server }, "dom", { pieces: "##,#/#,###" });
  await expect(marks(page)).toHaveText(["1", "2", "3"]);
  const { boardRect, pieces, pieceRects } = await stateOf(game);
  const moves = [];
  for (const step of [1, 2, 3]) {
    const mark = await page.locator(`[data-ghost-mark="${step}"]`).boundingBox();
    const distances = pieceRects.map((rect) => middleDistance(rect, mark));
    const [piece, cells] = [distances.indexOf(Math.min(...distances)), await ghostCells(page, boardRect, step)];
    expect(sameRows(shapeOf(cells), pieces[piece]), `mark ${step} is by the piece of ghost ${step}`).toBe(true);
    moves.push({ piece, ...cells[0] });
  }
  for (const move of moves) await playPiece(game, move);
  await advisedMove(game);
  await expect(marks(page)).toHaveText(["1", "2", "3"]);

  const options = await context.newPage();
  await options.goto(extension.url("options.html"));
  await options.getByText("Next move only").click();
  await page.bringToFront();
  await expect(marks(page)).toHaveText(["1"]);
  await playByGhosts(game, 1);
  await expect(marks(page)).toHaveText(["1"]);
  await expect(ghosts(page, 2)).toHaveCount(0);
});

for (const [name, options] of [
  ["a narrow tray", {}],
  ["a tray as wide as the window", { tray: "wide" }],
]) {
  test(`the panel keeps off the board and ${name}, as a bar and when asked to open`, async ({
    extension,
    page,
    server,
  }) => {
    const game = await startFollowing({ extension, page, server }, "dom", options);
    await expect(page.locator(".panel-body")).toBeHidden();
    async function expectOffTheGame() {
      const covered = async () => {
        const [{ boardRect, pieceRects }, box] = [await stateOf(game), await panel(page).boundingBox()];
        return [boardRect, ...pieceRects].filter((rect) => rect && overlapArea(rect, box) > 0);
      };
      await expect.poll(covered, PATIENCE).toEqual([]);
      await expect(panel(page)).toBeInViewport({ ratio: 0.99 });
    }
    const toggle = page.locator(".panel-toggle button");
    for (const width of [1280, 640, 400]) {
      await extension.resize({ width, height: 800 });
      await expect.poll(() => page.evaluate(() => innerWidth)).toBe(width);
      await advisedMove(game);
      await expectOffTheGame();
      await button(page, "Expand the panel").click();
      await expect(button(page, "Expand the panel")).toHaveCount(0);
      await expectOffTheGame();
      await playByGhosts(game, 1);
      await toggle.click();
    }
  });
}

test("a saved trace replays to the game on the screen", async ({ extension, page, server }, info) => {
  const game = await startFollowing({ extension, page, server }, "dom");
  await playByGhosts(game, 1);
  await saveTrace(page, info.outputPath("saved.json"));
  const trace = JSON.parse(await readFile(info.outputPath("saved.json"), "utf8"));
  const { board, pieces } = await stateOf(game);
  expect(trace).toMatchObject({ format: "ghostgrid-trace", version: 1 });
  expect(replay(trace).at(-1).advice.game.position).toMatchObject({ board, pieces });
});
