// Takes the README's and the stores' pictures from the built extension, at the stores' size of 1280×800.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { SAVED_PRACTICE } from "../../src/practice/saved.ts";
import { seal } from "../../src/protocol/stored.ts";
import { PROJECT_ROOT, STORE_BUILD } from "../browser/build.ts";
import { launchExtension } from "../browser/extension.ts";
import { filmMoves } from "./film.ts";
import { findScene } from "./scene.ts";

const FOLDER = join(PROJECT_ROOT, "docs/pictures");

async function keep(page: Page, name: string): Promise<void> {
  const file = join(FOLDER, `${name}.png`);
  await sharp(await page.screenshot({ animations: "disabled" }))
    .png({ compressionLevel: 9 })
    .toFile(file);
  console.log(file);
}

await mkdir(FOLDER, { recursive: true });
await sharp(join(PROJECT_ROOT, "assets/tile.svg")).removeAlpha().toFile(join(FOLDER, "tile.png"));
const game = await findScene(1);
// The stores' pictures may not show what their packages lack.
const extension = await launchExtension({ build: STORE_BUILD });
const { page } = extension;
try {
  await page.goto(extension.url("options.html"));
  const records = { [SAVED_PRACTICE.key]: seal(SAVED_PRACTICE, { game, waiting: [], best: { 8: game.score } }) };
  await page.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);

  await page.goto(extension.url("play.html"));
  await page.getByRole("button", { name: "Scan" }).waitFor();
  // The view of a picture would cut through the score.
  const gameAlone = await page.locator(".practice-stage").screenshot({ style: ".practice-score { opacity: 0 }" });
  await extension.pressShortcut(page, "K");
  await page.locator("[data-ghost-piece]").waitFor();
  await keep(page, "overlay");

  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("button", { name: "Expand the panel" }).click();
  await page.getByText("Why this plan").click();
  await page.locator(".choices").waitFor();
  await keep(page, "why");

  await page.emulateMedia({ colorScheme: "light" });
  await writeFile(join(FOLDER, "following.gif"), await filmMoves(page, 6));

  await page.goto(extension.url("picture.html"));
  await page.locator("[type=file]").setInputFiles({ name: "game.png", mimeType: "image/png", buffer: gameAlone });
  await page.locator(".steps").waitFor();
  await keep(page, "screenshot");
} finally {
  await extension.close();
}
