import { readFile } from "node:fs/promises";
import { expect, test } from "../support/extension.ts";
import { paintedBoard, panel } from "../support/panel.ts";

const EXPORT = new URL("../fixtures/stored/export-v1.json", import.meta.url);

test("options reach an open overlay, and everything stored is exported, imported and forgotten", async ({
  extension,
  page,
  context,
  server,
}) => {
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await expect(panel(page)).toBeVisible();
  const options = await context.newPage();
  await options.goto(extension.url("options.html"));
  const stored = () => extension.evaluate(() => chrome.storage.local.get());
  const press = (name) => options.getByRole("button", { name, exact: true }).press("Enter");
  const choose = (buffer) =>
    options.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });

  for (const name of ["Dark", "Colour-blind safe", "Three moves"]) await press(name);
  await options.getByRole("slider").press("Home");
  await expect(panel(page)).toHaveCSS("background-color", "rgb(26, 29, 43)");
  await expect(page.locator(".ghosts")).toHaveCSS("opacity", "0.3");
  await expect(page.locator(".ghosts")).toHaveCSS("--ghost-1", "#ffb000");

  await expect(options.locator(".ghost-sample .ghost")).toHaveCount(3);
  await press("Next move only");
  await expect(options.locator(".ghost-sample .ghost")).toHaveCount(1);
  await expect.poll(async () => (await stored()).settings.value.nextMoveOnly).toBe(true);

  const file = await readFile(EXPORT);
  const before = await stored();
  await choose(Buffer.from(String(file).replace('"collapsed": true', '"collapsed": 7')));
  await expect(options.getByRole("alert")).toContainText('"site:https://example.com" is damaged (collapsed');
  expect(await stored()).toEqual(before);

  const [practice, picture] = [await context.newPage(), await context.newPage()];
  await practice.goto(extension.url("play.html?seed=5"));
  await picture.goto(extension.url("picture.html"));
  await expect.poll(async () => (await stored()).practice?.value.game.seed).toBe(5);
  await options.bringToFront();
  await choose(Buffer.from(`\uFEFF${file}`, "utf16le"));
  await expect(options.getByText(/^Imported \d+ records/)).toBeVisible();
  const { records } = JSON.parse(file);
  await expect.poll(() => paintedBoard(picture)).toEqual(records.popup.value.board);
  await expect(practice.locator(".practice-score b")).toHaveText(
    records.practice.value.game.score.toLocaleString("en"),
  );
  const [download] = await Promise.all([options.waitForEvent("download"), press("Export")]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ ...JSON.parse(file), version: 2 });

  await press("Forget https://example.com");
  await expect(options.getByText("No site is remembered")).toBeVisible();
  expect(await stored()).not.toHaveProperty(["site:https://example.com"]);
});
