import { loadAi } from "../../src/duel/ai/ai.ts";
import { newGame, play, positionOf, winnerOf } from "../../src/duel/game.ts";
import { SAVED_DUEL } from "../../src/duel/view/saved.ts";
import { entryOf } from "../../src/duel/well.ts";
import { readFromBuild } from "../../tools/kernel/files.ts";
import { expectNoSeriousFinding } from "../support/axe.ts";
import { expect, test } from "../support/extension.ts";
import { dropsOf } from "../unit/duel/plain.ts";
import { gameWith, wellOf } from "../unit/duel/wells.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const well = (page) => page.getByRole("application");
const seat = (page, side) => page.locator(`.duel-seat[data-side=${side}]`);
const falling = (page) => page.locator(".duel-piece[data-look=falling]");
const branches = (page) => page.locator(".duel-branches button");
const stored = (page) => page.evaluate(async () => (await chrome.storage.local.get("duel")).duel.value);
const placeOf = (page) =>
  falling(page).evaluate(({ style }) => `${style.translate} 0`.split(" ", 2).map(Number.parseFloat));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits for the player's turn, or the result, with that many pieces played. */
async function expectPlaced(page, placed) {
  await page.waitForFunction(
    (text) =>
      document.querySelector(".duel-placed").textContent === text &&
      document.querySelector(".duel-well:is([data-phase=steering], [data-phase=over])"),
    `${placed} of 400 pieces`,
  );
}

/** Opens the tab on a stored game, which waits paused. */
async function openWith(extension, game, changes = {}) {
  const { page } = extension;
  const value = { ...SAVED_DUEL.fresh, gravity: "off", game, ...changes };
  await page.goto(extension.url("manifest.json"));
  await page.evaluate((duel) => chrome.storage.local.set({ duel }), { version: 1, value });
  await page.goto(extension.url("play.html#duel"));
  await expect(button(page, "Resume")).toBeFocused();
}

/** A player who builds towers has a short game. */
const highestDrop = ({ well, piece }) =>
  dropsOf(well, piece).toSorted((a, b) => a.pose.row - b.pose.row)[0]?.pose ?? entryOf(piece);

test("a game is played by keyboard to its result, which outlasts a reload", async ({ extension, page }) => {
  const { think } = await loadAi(readFromBuild);
  let game = { ...newGame(3, "player"), well: wellOf(...Array(10).fill("OOOO.OOOO.")) };
  await openWith(extension, game, { level: "hard" });
  await press(page, "Enter");

  // The rules in Node play the same game beside the page.
  while (!game.ending) {
    const isPlayers = game.placed % 2 === 0;
    const position = positionOf(game);
    const pose = isPlayers ? highestDrop(position) : think(position, "hard").branches[0].pose;
    if (isPlayers) {
      await expectPlaced(page, game.placed);
      const shift = pose.col - entryOf(pose.kind).col;
      const turns = pose.turns === 3 ? ["z"] : Array(pose.turns).fill("ArrowUp");
      await press(page, ...turns, ...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space");
    }
    game = play(game, pose).game;
  }
  const winner = winnerOf(game);
  const result = page.getByRole("heading", { name: winner === "player" ? "You win" : "The AI wins" });
  await expect(result).toBeVisible();
  await expect(seat(page, winner)).toContainText("Winner");
  await expect(seat(page, "ai").locator("b")).toHaveText(game.scores.ai.toLocaleString("en"));
  const record = { ...SAVED_DUEL.fresh.record, hard: { player: 0, ai: 0, draw: 0, [winner]: 1 } };
  expect(await stored(page)).toMatchObject({ game, record });

  await page.reload();
  await expect(result).toBeVisible();
  await press(page, "Enter");
  await expectPlaced(page, 0);
  await expect(page.getByRole("row", { name: /^Hard/ })).toHaveText(winner === "player" ? "Hard100" : "Hard010");
});

test("held keys, pauses and a reload leave each side one move", async ({ extension, page }) => {
  await page.goto(extension.url("play.html#duel"));
  await button(page, "Off").click();
  await button(page, "Easy").click();
  await button(page, "AI").click();
  await button(page, "Start").click();
  await expectPlaced(page, 1);
  await expect(seat(page, "player")).toContainText("Your turn");
  await expect(seat(page, "ai")).toContainText("AI · Easy");

  // A second `down` of a key is the keyboard's own repeat.
  const keys = ["ArrowLeft", "Space"];
  for (const key of keys) await page.keyboard.down(key);
  await press(page, "p", "p");
  await expectPlaced(page, 3);
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys) await page.keyboard.up(key);
  const { game } = await stored(page);
  const { col, row } = entryOf(positionOf(game).piece);
  expect([game.placed, await placeOf(page)]).toEqual([3, [col, row]]);

  await press(page, "Space");
  await expect.poll(async () => (await stored(page)).game.placed).toBeGreaterThan(3);
  await page.reload();
  await button(page, "Resume").click();
  await expectPlaced(page, 5);
  expect((await stored(page)).game).toMatchObject({ seed: game.seed, placed: 5 });
});

test("gravity locks a piece, a hidden tab pauses, and a second page takes the game up", async ({
  extension,
  page,
  context,
}) => {
  await openWith(extension, gameWith(wellOf(...Array(14).fill("OOOOOOOOO.")), "O"), { gravity: "fast" });
  await press(page, "Enter");
  await expect.poll(async () => (await stored(page)).game.placed).toBeGreaterThan(0);

  // The test runner keeps every page visible, so the browser's signal is imitated.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();

  const other = await context.newPage();
  await other.goto(extension.url("play.html#duel"));
  await button(other, "Off").click();
  await button(other, "New game").click();
  await button(other, "Start").click();
  await press(other, "Space");
  await expectPlaced(other, 2);
  await expectPlaced(page, 2);
  await expect(button(page, "Resume")).toBeVisible();
});

test("the pointer spins a T in, and the trees preview their moves", async ({ extension, page }) => {
  const slot = wellOf("OO........", "O...OOOOOO", "OO.OOOOOOO");
  await openWith(extension, gameWith(slot, "T", { chains: { player: 1, ai: 0 } }));
  await press(page, "h");
  await expect(branches(page).first()).toHaveAccessibleName(/^Turn it in last .*T-spin Double Best /);
  await press(page, "Escape");
  await button(page, "Resume").click();
  const box = await well(page).locator("svg").boundingBox();
  const over = (col) => [box.x + ((col + 0.5) * box.width) / 10, box.y + box.height / 2];
  await page.mouse.click(...over(4), { button: "right" });
  await page.mouse.move(...over(2));
  await expect.poll(() => placeOf(page)).toEqual([1, -3]);
  // One press a row, as a held button would go on to push the piece and lock it.
  const down = await button(page, "Soft drop").boundingBox();
  while ((await placeOf(page))[1] < 17) await page.mouse.click(down.x + 9, down.y + 9);
  await button(page, "Turn right").click();
  await page.mouse.click(...over(2));
  await expectPlaced(page, 2);
  await expect(seat(page, "player").locator("b")).toHaveText("1,250");
  await expect(seat(page, "player")).toContainText("Combo ×2");

  await page.reload();
  await button(page, "Resume").click();
  await expect(button(page, "Why this move")).toBeEnabled();
  const outline = (side) => page.locator(`.duel-outline[data-side=${side}] path`).getAttribute("d");
  await expect(branches(page)).toHaveCount(3);
  await expect(branches(page).first()).toHaveAccessibleName(/^Played .*Most spoiling reply/);
  await branches(page).first().click();
  const [played, reply] = [await outline("ai"), await outline("player")];
  await press(page, "ArrowDown");
  await expect(branches(page).nth(1)).toHaveAttribute("aria-pressed", "true");
  expect([await outline("ai"), await outline("player")]).not.toEqual([played, reply]);

  // The chosen hint stays on the well, and nothing has moved.
  await press(page, "h");
  await expect(page.getByRole("heading", { name: /^Your best moves/ })).toBeVisible();
  const hinted = await outline("player");
  await press(page, "Escape");
  await expect(well(page)).toBeFocused();
  expect(await outline("player")).toBe(hinted);
  await expectPlaced(page, 2);

  // A piece starts under the mouse after a click, and in the middle after a key.
  await page.mouse.click(...over(0));
  await expectPlaced(page, 4);
  await expect.poll(async () => (await placeOf(page))[0]).toBe(0);
  await press(page, "Space");
  await expectPlaced(page, 6);
  expect((await placeOf(page))[0]).toBe(entryOf(positionOf((await stored(page)).game).piece).col);
});

test("no view has a serious finding, closing one keeps a pause, and the result takes no late click", async ({
  extension,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openWith(extension, gameWith(wellOf(...Array(18).fill(".OOOO.OOO.")), "I", { chains: { player: 1, ai: 0 } }));
  await button(page, "New game").click();
  await expectNoSeriousFinding(page);
  await button(page, "Start").press("Escape");
  await expect(button(page, "Resume")).toBeFocused();
  await press(page, "Enter", "ArrowUp", "Space");
  await expectPlaced(page, 2);
  await press(page, "w");
  await expectNoSeriousFinding(page);

  // Only a turn against the stack gets this T in.
  await openWith(extension, gameWith(wellOf("OO..OOOOOO", "O...OOOOOO", ...Array(18).fill("OOOOOOOOO.")), "T"));
  await press(page, "h");
  await expect(branches(page).first()).toBeFocused();
  await press(page, "Escape", "Enter");
  const box = await well(page).boundingBox();
  const foot = [box.x + 0.8 * box.width, box.y + box.height - 90];
  await page.mouse.click(...foot);
  await expect(button(page, "Play again")).toBeFocused();
  await page.mouse.click(...foot);
  const again = await button(page, "Change level").boundingBox();
  expect(again.y + again.height).toBeLessThan(foot[1]);
  await expectNoSeriousFinding(page);
});
