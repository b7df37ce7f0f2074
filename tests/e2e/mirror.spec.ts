import { expectNoSeriousFinding } from "../support/axe.ts";
import { expect, test } from "../support/extension.ts";
import { advisedMove, BUSY, playByGhosts } from "../support/follow.ts";
import { openGame } from "../support/games.ts";
import { openMirror, PHONE, share, through } from "../support/mirror.ts";
import { button, expand, ghosts, pill } from "../support/panel.ts";

const DEALS = 10;

test.use({ viewport: PHONE.viewport, launch: { args: PHONE.args } });

async function mirrorPhone({ extension, page, server }, options) {
  const game = await openGame(page, server, "canvas", { board: BUSY, ...options }, "phone");
  const mirror = await openMirror(extension);
  await share(mirror);
  return { mirror, game: through(mirror, game) };
}

async function expectCropped(mirror) {
  const [picture, video] = [mirror.getByRole("img", { name: "The shared game" }), mirror.locator("video")];
  expect((await picture.boundingBox()).height, "the crop").toBeLessThan(0.8 * (await video.boundingBox()).height);
}

test("a shared phone is played by Mirror's ghosts alone, with deviations", async ({ extension, page, server }) => {
  test.slow();
  const { mirror, game } = await mirrorPhone({ extension, page, server }, { seed: "3" });
  await playByGhosts(game, 3 * DEALS, [1, 5, 6, 14, 22]);
  await expectCropped(mirror);

  const learned = () =>
    extension.evaluate(async () => Object.keys((await chrome.storage.local.get())["site:mirror"].value).sort());
  expect(await learned()).toEqual(expect.arrayContaining(["look", "dealt"]));
  await expand(mirror);
  await button(mirror, "Help and shortcuts").click();
  await expectNoSeriousFinding(mirror);
  await button(mirror, "Forget this game").click();
  await expect.poll(learned).toEqual(["collapsed", "frame", "panel"]);
});

test("Mirror waits out an advert, follows a turned window, floats, and says when the share ends", async ({
  extension,
  page,
  server,
  context,
}) => {
  const { mirror, game } = await mirrorPhone({ extension, page, server }, {});
  await advisedMove(game);

  const toggleAdvert = () => page.locator("aside").evaluate((advert) => advert.toggleAttribute("hidden"));
  await toggleAdvert();
  await expect(pill(mirror)).toHaveText("Out of view");
  await expect(ghosts(mirror)).toHaveCount(0);
  await toggleAdvert();
  await advisedMove(game);

  await extension.resize({ width: 1000, height: 700 });
  await expect.poll(() => mirror.locator("video").evaluate((video) => video.videoWidth > video.videoHeight)).toBe(true);
  await advisedMove(game);
  await expectCropped(mirror);
  const [float] = await Promise.all([
    context.waitForEvent("page"),
    mirror.getByRole("button", { name: "Float" }).click(),
  ]);
  await expect(mirror.getByText("Mirror is in a floating window")).toBeVisible();
  await playByGhosts(through(float, game), 1);

  await page.close();
  await expect(mirror.getByText("Sharing has ended")).toBeVisible();
  await expect(mirror.getByRole("button", { name: /^Share a window/ })).toBeFocused();
  await expect.poll(() => float.isClosed()).toBe(true);
  await expectNoSeriousFinding(mirror);
});

test.describe("a tab that cannot be reached", () => {
  test.use({ viewport: { width: 1280, height: 800 }, launch: { args: ["--use-fake-ui-for-media-stream=deny"] } });

  test("is explained and leads to Mirror, where a refused share can be tried again", async ({
    extension,
    page,
    context,
  }) => {
    const popup = await extension.openPopup(page);
    await expect(popup.getByText("a tab with no address of its own")).toBeVisible();
    const [mirror] = await Promise.all([context.waitForEvent("page"), button(popup, "Follow it in Mirror").click()]);
    await share(mirror);
    await expect(mirror.getByText("Nothing was shared")).toBeVisible();
    await expect(mirror.getByRole("button", { name: /^Share a window/ })).toBeEnabled();
  });
});
