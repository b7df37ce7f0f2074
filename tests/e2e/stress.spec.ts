import { stat } from "node:fs/promises";
import { join } from "node:path";
import { EMPTY_BOARD, fits } from "../../src/blast/board.ts";
import { isFilled, withCells } from "../../src/grid/shape.ts";
import { below, seeded } from "../../src/random/random.ts";
import { launchExtension } from "../../tools/browser/extension.ts";
import { copyBuild, manifestOf } from "../support/builds.ts";
import { expect, test } from "../support/extension.ts";
import {
  alignTo,
  button,
  cell,
  enterPosition,
  ghostCells,
  ghosts,
  paintedBoard,
  panel,
  pickPieces,
  steps,
} from "../support/panel.ts";

const BUILD = join(import.meta.dirname, "../../.output/chrome-mv3");

/** `KILLS=100 npm run test:browser -- stress` is the long form. */
const KILLS = Number(process.env.KILLS ?? 10);

const everythingStored = (extension) => extension.evaluate(() => chrome.storage.local.get());

test("the worker is killed at random moments: no painting is lost and no ghost is stale", async ({
  extension,
  page,
  server,
}) => {
  test.setTimeout(30_000 + KILLS * 5000);
  const random = seeded(1);
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  const frame = await page.locator("canvas").boundingBox();
  await alignTo(page, frame);
  await pickPieces(page, [["##", "##"], ["###"], ["#"]]);
  let board = EMPTY_BOARD;
  const ghostsOnBlocks = async () => (await ghostCells(page, frame)).filter((at) => !fits(board, ["#"], at));
  for (let kill = 0; kill < KILLS; kill++) {
    await expect(steps(page)).toHaveCount(3);
    // Painting under the ghost makes the plan wrong, so a stale one would show. The diagonal stays empty, so no line fills.
    const under = (await ghostCells(page, frame)).find(({ row, col }) => row !== col);
    const filled = board.flatMap((_, row) => board.map((_, col) => ({ row, col }))).filter((at) => isFilled(board, at));
    const at = under && filled.length < 12 ? under : (filled[below(random, filled.length)] ?? { row: 0, col: 1 });
    board = withCells(board, [at], !isFilled(board, at));
    await Promise.all([
      cell(page, at.row, at.col).click(),
      page.waitForTimeout(below(random, 120)).then(() => extension.stopWorker()),
    ]);
    expect(await ghostsOnBlocks(), "while the plan is on its way").toEqual([]);
    await expect(ghosts(page)).toHaveCount(8);
    expect(await ghostsOnBlocks(), "once it has come").toEqual([]);
    expect(await paintedBoard(page)).toEqual(board);
  }
  await expect(steps(page)).toHaveCount(3);
  await page.reload();
  await expect.poll(() => paintedBoard(page)).toEqual(board);
});

test("held shortcuts and many tabs leave one overlay each, with its own game", async ({
  extension,
  context,
  server,
}) => {
  const tabs = [];
  for (let index = 0; index < 10; index++) {
    const tab = await context.newPage();
    await tab.goto(server.url("still-board.html"));
    for (const key of index === 0 ? "GGGGGGGGGKKKKKKKKQQQQQQ" : "G") await extension.pressShortcut(tab, key);
    if (index === 0) await expect(tab.getByText("No game here")).toBeVisible();
    await cell(tab, index >> 2, index & 3).click();
    tabs.push(tab);
  }
  for (const [index, tab] of tabs.entries()) {
    await expect(panel(tab)).toHaveCount(1);
    expect(await paintedBoard(tab)).toEqual(withCells(EMPTY_BOARD, [{ row: index >> 2, col: index & 3 }], true));
  }
});

test("with storage full, damaged data is not overwritten, and the panel says so and works", async ({
  extension,
  page,
  server,
}) => {
  await extension.evaluate(async () => {
    await chrome.storage.local.set({ settings: "torn" });
    const room = chrome.storage.local.QUOTA_BYTES - (await chrome.storage.local.getBytesInUse());
    await chrome.storage.local.set({ x: "x".repeat(room - 10) });
  });
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await expect(page.getByText("storage is full")).toBeVisible();
  await button(page, "Classic").click();
  await pickPieces(page, [["#"]]);
  await expect(steps(page)).toHaveCount(1);
  expect(await extension.evaluate(() => chrome.storage.local.get("settings"))).toEqual({ settings: "torn" });
});

test("a page's scripts can neither drive the overlay nor see another site's game", async ({
  extension,
  page,
  server,
}) => {
  const board = EMPTY_BOARD.with(0, "##......");
  await page.goto(server.url("still-board.html"));
  await extension.pressShortcut(page, "G");
  await enterPosition(page, { board, pieces: [["#"]] });
  await expect(steps(page)).toHaveCount(1);
  await button(page, "Help and shortcuts").click();
  await page.getByRole("checkbox").waitFor();
  const storedBefore = await everythingStored(extension);
  await extension.evaluate(() => {
    globalThis.heard = [];
    chrome.runtime.onMessage.addListener(({ op }) => void heard.push(op));
  });
  await page.evaluate(() => {
    for (const control of document.querySelector("ghostgrid-overlay").shadowRoot.querySelectorAll("button, input")) {
      // Out of the shadow root, where no listener on the root could guard it.
      const place = document.createComment("");
      control.replaceWith(place);
      document.body.append(control);
      control.click();
      control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true }));
      control.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "ArrowLeft", shiftKey: true }));
      place.replaceWith(control);
    }
    const root = document.querySelector("ghostgrid-overlay").shadowRoot;
    root.querySelector("details").open = true;
    root.querySelector("[type=number]").focus();
    document.execCommand("insertText", false, "77");
    for (const label of root.querySelectorAll("label")) label.click();
    postMessage({ nudge: "solve" }, "*");
  });
  expect(await paintedBoard(page)).toEqual(board);
  await cell(page, 5, 5).click();
  await expect.poll(() => extension.evaluate(() => heard)).toContain("solve");
  expect(await extension.evaluate(() => heard)).not.toContain("scan");
  expect(await extension.evaluate(() => heard)).not.toContain("always");
  await expect(page.getByText("No combo")).toBeVisible();
  expect(await everythingStored(extension)).toEqual(storedBefore);

  await page.goto(server.otherUrl("still-board.html"));
  await extension.pressShortcut(page, "G");
  await expect(panel(page)).toBeVisible();
  expect(await paintedBoard(page)).toEqual(EMPTY_BOARD);
});

test("on a site that is always shown the panel comes by itself, and an update removes it", async ({ server }, {
  outputDir,
}) => {
  // A headless browser never answers the permission prompt, so this build holds the origin from the start.
  await copyBuild(outputDir, { host_permissions: [server.url("*")] });
  const extension = await launchExtension({ build: outputDir });
  try {
    const { page } = extension;
    await page.goto(server.url("still-board.html"));
    await expect(panel(page)).toBeVisible();
    await expect(page.locator("canvas")).toBeFocused();
    await button(page, "Help and shortcuts").click();
    await expect(page.getByLabel("Always show on this site")).toBeChecked();
    await button(page, "Scan").click();
    await expect(page.getByText("Press Alt+Shift+K to give it")).toBeVisible();
    await expect(ghosts(page)).toHaveCount(0);

    await extension.evaluate(() => void setTimeout(() => chrome.runtime.reload(), 50));
    await expect(page.locator("ghostgrid-overlay")).toHaveCount(0);
  } finally {
    await extension.close();
  }
});

test("the build asks for three permissions and no host, and its content script is under 150 kB", async () => {
  const manifest = await manifestOf(BUILD);
  expect(manifest.permissions).toEqual(["activeTab", "scripting", "storage"]);
  for (const key of ["host_permissions", "content_scripts", "web_accessible_resources"])
    expect(manifest[key] ?? []).toEqual([]);
  expect((await stat(join(BUILD, "content-scripts/overlay.js"))).size).toBeLessThan(150_000);
});
