import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { BUILD, STORE_BUILD } from "../../tools/browser/build.ts";
import { findBrowsers, firstThatWorks } from "../../tools/browser/find.ts";
import { openWindow } from "../../tools/start/browser.ts";
import { showPractice } from "../../tools/start/practice-tab.ts";
import { expectNoSeriousFinding } from "../support/axe.ts";
import { copyBuild, manifestOf, wxt } from "../support/builds.ts";
import { test as base, expect } from "../support/extension.ts";
import { BUSY, playByGhosts } from "../support/follow.ts";
import { openGame } from "../support/games.ts";
import { button } from "../support/panel.ts";

const fixture = async (name) => JSON.parse(await readFile(new URL(`../fixtures/stored/${name}.json`, import.meta.url)));
const gamesOf = async (version) => ({
  pack: await fixture(`pack-v${version}`),
  duel: await fixture(`duel-v${version}`),
});

const storeTest = base.extend({
  launch: async ({ launch }, use) => {
    await wxt("build", "-c", "wxt.store.config.ts");
    await use({ ...launch, build: STORE_BUILD });
  },
});

storeTest("the stores' build has no Pack or Duel, and keeps their records", async ({ extension, page }) => {
  const files = await readdir(STORE_BUILD, { recursive: true });
  expect(files.filter((file) => /pack|duel/.test(file))).toEqual([]);
  const texts = JSON.parse(await readFile(join(STORE_BUILD, "_locales/en/messages.json"), "utf8"));
  expect(Object.keys(texts).filter((key) => /^(pack|duel)_/.test(key))).toEqual([]);
  for (const file of ["background.js", "content-scripts/overlay.js"]) {
    const [ours, usual] = await Promise.all([STORE_BUILD, BUILD].map((build) => readFile(join(build, file))));
    expect(ours.equals(usual), `${file} is as in the usual build`).toBe(true);
  }
  const { info } = await sharp(join(STORE_BUILD, "icons/128.png")).trim().toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width: 96, height: 96, trimOffsetLeft: -16, trimOffsetTop: -16 });

  const records = await gamesOf(2);
  await extension.evaluate((all) => chrome.storage.local.set(all), records);
  await page.goto(extension.url("play.html#pack"));
  await button(page, "Scan").waitFor();
  await extension.pressShortcut(page, "K");
  await expect(page.locator("[data-ghost-piece]")).toBeAttached();
  await expect(page.getByRole("tab")).toHaveCount(0);
  await expectNoSeriousFinding(page);

  await page.goto(extension.url("options.html"));
  async function exported() {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export" }).click();
    const { pack, duel } = JSON.parse(await readFile(await (await download).path(), "utf8")).records;
    return { pack, duel };
  }
  expect(await exported()).toEqual(records);

  const file = JSON.stringify({ ...(await fixture("export-v1")), records: await gamesOf(1) });
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(file) });
  await expect(page.getByText(/^Imported \d+ records/)).toBeVisible();
  expect(await exported()).toEqual(await gamesOf(1));
});

const unboundTest = base.extend({
  launch: async ({ launch }, use, { outputDir }) => {
    const { commands } = await manifestOf(BUILD);
    // Chromium keeps this key for itself.
    commands.solve.suggested_key.default = "Alt+Shift+T";
    await copyBuild(join(outputDir, "build"), { commands });
    await use({ ...launch, build: join(outputDir, "build") });
  },
});

unboundTest("a key that the browser took is reported, and the toolbar follows", async ({ extension, page, server }) => {
  const report = /No key is set for “Scan and solve”\..*Follow, under the toolbar button/;
  await page.goto(extension.url("play.html"));
  await expect(page.locator(".lesson .notice")).toHaveText(report);

  const game = await openGame(page, server, "canvas", { board: BUSY });
  const popup = await extension.openPopup(page);
  await expect(popup.locator(".notice")).toHaveText(report);
  await button(popup, "Follow").click();
  await playByGhosts(game, 1);
});

base("the browser of npm start opens on Practice, and does not say that it is driven", async ({ server }, info) => {
  base.skip(findBrowsers().length === 0, "npm start uses only an installed browser.");
  const args = ["--headless", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const open = (browser) => openWindow(browser, info.outputPath("profile"), args);
  const { devtools, id } = await firstThatWorks(findBrowsers(), open);
  try {
    await showPractice(devtools, id);
    const { targetId } = await devtools.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await devtools.send("Target.attachToTarget", { targetId, flatten: true });
    await devtools.send("Page.navigate", { url: server.url("blank.html") }, sessionId);
    const { result } = await devtools.send("Runtime.evaluate", { expression: "navigator.webdriver" }, sessionId);
    expect(result.value).toBe(false);
  } finally {
    await devtools.send("Browser.close");
  }
});
