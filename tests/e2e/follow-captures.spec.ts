// When and what the extension captures, and what it shows without waiting for a capture.
import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { around, overlapArea, scaleRect } from "../../src/grid/rect.ts";
import { mostInASecond, watchCaptures } from "../support/captures.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, PATIENCE, playByGhosts, startFollowing } from "../support/follow.ts";
import { holdPiece, letGo, stateOf } from "../support/games.ts";
import { ghostKey, logFirstGhost } from "../support/ghost-log.ts";
import { pill } from "../support/panel.ts";

/** The browser counts by whole seconds, so two of its seconds can give four captures within one. */
const MOST_WITHOUT_A_BURST = 4;

test("a press in another site's frame starts a burst, and refused bursts fall back", async ({
  extension,
  page,
  server,
}) => {
  const captures = await watchCaptures(extension);
  const game = await startFollowing({ extension, page, server }, "canvas");
  const { boardRect } = await stateOf(game);
  await captures.untilInactive();
  await captures.forget();
  await expect.poll(async () => (await captures.calls()).length).toBeGreaterThan(2);
  expect(mostInASecond(await captures.calls())).toBeLessThanOrEqual(2);

  const mostAfterAPress = async () => {
    await page.mouse.click(boardRect.x + 5, boardRect.y + 5);
    return mostInASecond(await captures.calls());
  };
  await expect.poll(mostAfterAPress, { ...PATIENCE, intervals: [1000] }).toBeGreaterThan(MOST_WITHOUT_A_BURST);

  await captures.setMode("no-gesture");
  await playByGhosts(game, 3);
  const outcomes = (await captures.calls()).map(({ outcome }) => outcome);
  expect(outcomes).toContainEqual(expect.stringContaining("MAX_CAPTURE_VISIBLE_TAB_CALLS_PER_SECOND"));
  await expect(pill(page)).toHaveText("Following");
});

test("a drop on the ghost shows the next move unseen, and a refused one is taken back", async ({
  extension,
  page,
  server,
}) => {
  const captures = await watchCaptures(extension);
  // The first four pieces cannot fill a line, whose clearing the next ghost would wait for.
  const options = { board: EMPTY_BOARD.join("/"), pieces: "##/##,#,##/##,##/##,##/##,##/##" };
  const game = await startFollowing({ extension, page, server }, "dom", options);
  await playByGhosts(game, 3);

  async function dropUnseen() {
    const advised = await advisedMove(game);
    const [first, second, shown] = [await ghostKey(page, 1), await ghostKey(page, 2), await logFirstGhost(page)];
    await holdPiece(game, advised);
    await captures.setMode("unanswered");
    await letGo(game);
    await expect.poll(async () => (await shown()).slice(0, 2)).toEqual([first, second]);
    await captures.setMode("plain");
    return advised;
  }

  await game.frame.evaluate(() => refuseNextDrop());
  const refused = await dropUnseen();
  expect((await stateOf(game)).moves).toBe(3);
  expect(await advisedMove(game)).toMatchObject({ row: refused.row, col: refused.col });

  await dropUnseen();
  expect((await stateOf(game)).moves).toBe(4);
  await playByGhosts(game, 1);
});

test.describe(() => {
  test.use({ deviceScaleFactor: 2 });

  test("captures are cropped to the game on a dense screen, under zoom and after scrolling", async ({
    extension,
    page,
    server,
  }) => {
    const captures = await watchCaptures(extension);
    const game = await startFollowing({ extension, page, server }, "canvas", {}, "busy-portal");

    async function expectCropped() {
      await advisedMove(game);
      const { boardRect, pieceRects } = await stateOf(game);
      // The browser takes a crop in window pixels, which a dense screen does not change.
      const zoom = (await page.evaluate(() => devicePixelRatio)) / 2;
      const needed = scaleRect(around([boardRect, ...pieceRects.filter(Boolean)]), zoom);
      const advert = scaleRect(await page.locator("aside").boundingBox(), zoom);
      await captures.forget();
      const lastCrop = async () => {
        const rect = (await captures.calls()).at(-1)?.rect;
        return (
          rect && {
            game: overlapArea(rect, needed) / (needed.width * needed.height),
            advert: overlapArea(rect, advert),
          }
        );
      };
      await expect.poll(lastCrop, PATIENCE).toEqual({ game: expect.closeTo(1), advert: 0 });
      await playByGhosts(game, 1);
    }

    await expectCropped();
    await extension.evaluate(() => chrome.tabs.setZoom(1.25));
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(2.5);
    await expectCropped();
    await page.evaluate(() => scrollTo(0, 40));
    expect(await page.evaluate(() => scrollY)).toBe(40);
    await expectCropped();
  });
});
