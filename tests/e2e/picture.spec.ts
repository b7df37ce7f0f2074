import sharp from "sharp";
import { expect, test } from "../support/extension.ts";
import { button, enterPosition, paintedBoard, pickPieces, steps } from "../support/panel.ts";
import { plainGame } from "../support/pictures.ts";

const choose = (page, buffer) => page.locator("input[type=file]").setInputFiles({ name: "shot", mimeType: "", buffer });

test("a screenshot pasted into the real popup gets its ghosts", async ({ extension, page, server, context }) => {
  const { png, truth } = await plainGame();
  await page.goto(server.url("picture.html"));
  await context.grantPermissions(["clipboard-write", "clipboard-read"]);
  await page.evaluate(async (base64) => {
    const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
  }, png.toString("base64"));
  const popup = await extension.openPopup(page);
  await button(popup, "Open a screenshot").waitFor();
  await popup.keyboard.press("Control+v");
  await expect(popup.locator(".screenshot .ghost")).toHaveCount(3);
  expect(await paintedBoard(popup)).toEqual(truth.board);

  await popup.evaluate(() => void setTimeout(close, 100));
  await popup.waitForEvent("close");
  const again = await extension.openPopup(page);
  await expect(again.locator(".screenshot .ghost")).toHaveCount(3);
  expect(await extension.evaluate(async () => JSON.stringify(await chrome.storage.local.get()))).not.toContain("data:");
});

test("every kind of file is read like a clean picture, or refused with its cause", async ({ extension, page }) => {
  const { png, truth } = await plainGame();
  await page.goto(extension.url("picture.html"));
  for (const file of [
    sharp(png).rotate(270).withMetadata({ orientation: 6 }).jpeg(),
    sharp(png).webp(),
    sharp(png).ensureAlpha().extend({ top: 60, left: 60, background: "#0000" }).png(),
  ]) {
    await button(page, /^Clear/).click();
    await choose(page, await file.toBuffer());
    await expect(steps(page)).toHaveCount(3);
    expect(await paintedBoard(page)).toEqual(truth.board);
  }

  const huge = Buffer.from(png);
  for (const offset of [16, 20]) huge.writeUInt32BE(7000, offset);
  for (const [file, message] of [
    [Buffer.from("8 rows of prose"), "not a picture"],
    [Buffer.concat([png.subarray(0, 40), Buffer.alloc(500)]), "damaged"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1"), "HEIC"],
    [huge, "40 megapixels"],
    [Buffer.alloc(30_000_001), "30 MB"],
    [(await plainGame({ scene: "no-board" })).png, "No game here"],
    [(await plainGame({ side: 11 })).png, "This board is 11×11"],
  ]) {
    await choose(page, file);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await paintedBoard(page)).toEqual(truth.board);
  }

  const boxed = await plainGame({ side: 9, boxes: "ruled" });
  await choose(page, boxed.png);
  await expect.poll(() => paintedBoard(page)).toEqual(boxed.truth.board);
});

test("a screenshot shows the ghosts of its own deal only, and starts no combo that it did not see", async ({
  extension,
  page,
}) => {
  const { png } = await plainGame();
  const picture = page.locator(".screenshot");
  await page.goto(extension.url("picture.html"));
  await enterPosition(page, { pieces: [["#"]], combo: { count: 9, left: 2 } });
  await choose(page, png);
  await expect(picture.locator(".ghost")).toHaveCount(3);
  await expect(page.getByText("No combo")).toBeVisible();
  await button(page, "Next move").click();
  await expect(picture.locator(".ghost")).toHaveCount(2);
  await button(page, "Continue with this board").click();
  await pickPieces(page, [["#"]]);
  await expect(steps(page)).toHaveCount(1);
  await expect(picture).toHaveCount(0);
  for (let undone = 0; undone < 2; undone++) await button(page, "Undo").click();
  await expect(picture.locator(".ghost")).toHaveCount(2);
});
