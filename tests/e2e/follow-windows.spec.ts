// What the browser does to a tab while its game is followed.
import { watchCaptures } from "../support/captures.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, PATIENCE, playByGhosts, startFollowing } from "../support/follow.ts";
import { openGame, playPiece, stateOf } from "../support/games.ts";
import { badge, button, expand, ghosts, pill } from "../support/panel.ts";

/** The game goes on unseen, and is followed again once the browser shows it. */
async function expectToSayWhy(game, message, { lose, regain }) {
  const { page } = game;
  const advised = await advisedMove(game);
  await lose();
  await expect(pill(page)).toHaveText("Out of view", PATIENCE);
  await expect(ghosts(page)).toHaveCount(0);
  await expand(page);
  await expect(page.getByText(message)).toBeVisible();
  await playPiece(game, advised);
  await regain();
  await playByGhosts(game, 1);
  await expect(pill(page)).toHaveText("Following");
  await expect(page.getByText(message)).toHaveCount(0);
}

test("a capture that is never answered, as in a minimised window, is reported", async ({ extension, page, server }) => {
  const captures = await watchCaptures(extension);
  await expectToSayWhy(await startFollowing({ extension, page, server }, "dom"), "may be minimised", {
    lose: () => captures.setMode("unanswered"),
    regain: () => captures.setMode("plain"),
  });
});

test("a tab that shows but is not active, as in split view, is reported", async ({
  extension,
  context,
  page,
  server,
}) => {
  // Playwright keeps every page visible, so a tab behind another is just like the other half of a split view.
  await expectToSayWhy(await startFollowing({ extension, page, server }, "dom"), "only the active tab", {
    lose: () => context.newPage(),
    regain: () => page.bringToFront(),
  });
});

test("under pinch zoom the ghosts are on the cells", async ({ extension, context, page, server }) => {
  const game = await openGame(page, server, "dom");
  const session = await context.newCDPSession(page);
  await session.send("Input.synthesizePinchGesture", { x: 640, y: 200, scaleFactor: 1.2, gestureSourceType: "mouse" });
  const view = await page.evaluate(() => ({
    scale: visualViewport.scale,
    x: visualViewport.offsetLeft,
    y: visualViewport.offsetTop,
  }));
  expect(view.scale).toBeGreaterThan(1.1);
  expect(view.x).toBeGreaterThan(50);
  await extension.pressShortcut(page, "K");
  // The mouse is moved in the zoomed view, and the game gives its places in the page.
  const mouse = Object.assign(Object.create(page.mouse), {
    move: (x, y, options) => page.mouse.move(x - view.x, y - view.y, options),
  });
  await playByGhosts({ ...game, page: Object.create(page, { mouse: { value: mouse } }) }, 2);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
  await playByGhosts(game, 2);
});

test.describe(() => {
  test.use({ launch: { backForwardCache: true } });

  test("following goes on after Back, though a capture was under way", async ({ extension, page, server }) => {
    const captures = await watchCaptures(extension);
    const game = await startFollowing({ extension, page, server }, "dom");
    await playByGhosts(game, 1);
    await captures.setMode("held");
    await captures.forget();
    await expect.poll(captures.calls).not.toEqual([]);
    await page.goto(server.url("blank.html"));
    await captures.setMode("plain");
    await page.goBack({ waitUntil: "commit" });
    expect((await stateOf(game)).moves, "the page comes from the cache").toBe(1);
    await playByGhosts(game, 2);
    await expect.poll(() => badge(extension)).toBe("ON");
  });
});

test.describe(() => {
  test.use({ launch: { incognito: true } });

  test("nothing of an incognito window's site outlives it", async ({ extension, context, server }) => {
    const [page, { id }] = await Promise.all([
      context.waitForEvent("page"),
      extension.evaluate(() =>
        chrome.windows.create({ incognito: true, url: "about:blank", width: 1280, height: 900 }),
      ),
    ]);
    await playByGhosts(await startFollowing({ extension, page, server }, "dom"), 3);
    const stored = async (area) => JSON.stringify(await extension.evaluate((name) => chrome.storage[name].get(), area));
    expect(await stored("local")).not.toContain("127.0.0.1");
    await expand(page);
    const [review] = await Promise.all([context.waitForEvent("page"), button(page, "Review this game").click()]);
    await expect(review.getByText("This game is from an incognito window.")).toBeVisible(PATIENCE);
    await extension.evaluate((window) => chrome.windows.remove(window), id);
    await expect.poll(() => stored("session")).not.toContain("127.0.0.1");
    expect(await stored("local")).not.toMatch(/127\.0\.0\.1|game:/);
  });
});
