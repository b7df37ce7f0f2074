import type { Page } from "@playwright/test";
import sharp from "sharp";
import { around, type CssRect } from "../../src/grid/rect.ts";
import { waitFor } from "../browser/wait.ts";

/** How long each kind of frame shows, in milliseconds. */
const DELAY = { advice: 900, carrying: 50, landing: 200, last: 1800 };
const FRAMES_PER_DRAG = 7;
/** In pixels. The README's commands must still fit on its first screen. */
const WIDTH = 320;

const boxesOf = (page: Page, selector: string): Promise<CssRect[]> =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

const middleOf = ({ x, y, width, height }: CssRect) => ({ x: x + width / 2, y: y + height / 2 });

/** Waits until the overlay has the game's board, and gives the way from its mark to its first ghost. */
const advisedDrag = (page: Page) =>
  waitFor("the next ghost", async () => {
    const board = await page.locator(".practice-board").getAttribute("data-rows");
    const believed = await page
      .locator(".board-input button")
      .evaluateAll((cells) => cells.map((cell) => (cell.ariaPressed === "true" ? "#" : ".")).join(""));
    const [mark, ghost] = [await boxesOf(page, "[data-ghost-piece]"), await boxesOf(page, '[data-ghost-step="1"]')];
    const isReady = believed === board?.replaceAll("/", "") && mark.length > 0 && ghost.length > 0;
    return isReady && { from: middleOf(around(mark)), to: middleOf(around(ghost)) };
  });

/** Plays a followed Practice game by its ghosts, and gives a GIF of that. Its pace is set here, not measured. */
export async function filmMoves(page: Page, moves: number): Promise<Buffer> {
  const clip = around(await boxesOf(page, ".practice-stage"));
  const frames: Buffer[] = [];
  const delay: number[] = [];
  async function shoot(shownFor: number) {
    const style = ".practice-stage { border-radius: 0 !important }";
    frames.push(
      await sharp(await page.screenshot({ clip, style, animations: "disabled" }))
        .resize(WIDTH)
        .toBuffer(),
    );
    delay.push(shownFor);
  }

  for (let move = 0; move < moves; move++) {
    const { from, to } = await advisedDrag(page);
    await shoot(DELAY.advice);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (let frame = 1; frame <= FRAMES_PER_DRAG; frame++) {
      const eased = (1 - Math.cos((Math.PI * frame) / FRAMES_PER_DRAG)) / 2;
      await page.mouse.move(from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased);
      await shoot(frame < FRAMES_PER_DRAG ? DELAY.carrying : DELAY.landing);
    }
    await page.mouse.up();
  }
  await advisedDrag(page);
  await shoot(DELAY.last);
  return sharp(frames, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 4, interPaletteMaxError: 256 })
    .toBuffer();
}
