// When the extension leaves a page alone.
import { watchCaptures } from "../support/captures.ts";
import { expect, test } from "../support/extension.ts";
import { PATIENCE, startFollowing } from "../support/follow.ts";
import { alignTo, badge, button, cell, pill } from "../support/panel.ts";

/** Two captures at the steady pace, in milliseconds. */
const A_WHILE = 1200;

test("a calendar, photos and a crossword are no game, and that notice goes with its cause", async ({
  extension,
  page,
  server,
}) => {
  const captures = await watchCaptures(extension);
  const notice = page.getByText("No game here");
  for (const name of ["calendar", "photos", "crossword"]) {
    await page.goto(server.url(`${name}.html`));
    await extension.pressShortcut(page, "K");
    await expect(notice, name).toBeVisible();
    await expect(pill(page)).toHaveCount(0);
    await captures.forget();
    await page.waitForTimeout(A_WHILE);
    expect(await captures.calls(), name).toEqual([]);
  }
  expect(await badge(extension)).toBe("");
  expect(JSON.stringify(await extension.evaluate(() => chrome.storage.local.get()))).not.toContain("127.0.0.1");

  await cell(page, 0, 0).click();
  await expect(notice).toHaveCount(0);
  await button(page, "Scan").click();
  await expect(notice).toBeVisible();
  await alignTo(page, { x: 100, y: 100, width: 320, height: 320 });
  await expect(notice).toHaveCount(0);
});

test("resize events from a script do not keep a still game from resting", async ({ extension, page, server }) => {
  const captures = await watchCaptures(extension);
  await startFollowing({ extension, page, server }, "dom");
  await page.evaluate(() => setInterval(() => dispatchEvent(new Event("resize")), 200));
  const shortestOfTheLastGaps = async () => {
    const [first, second, third] = (await captures.calls()).slice(-3).map(({ time }) => time);
    return Math.min(second - first, third - second);
  };
  await expect
    .poll(shortestOfTheLastGaps, { timeout: 10_000 + PATIENCE.timeout, intervals: [500] })
    .toBeGreaterThan(A_WHILE);
  await expect(pill(page)).toHaveText("Following");
});
