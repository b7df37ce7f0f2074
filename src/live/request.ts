import type { Capture } from "../follow/events.ts";
import type { CssRect } from "../grid/rect.ts";
import type { Site } from "../protocol/site.ts";

/** What the reader is told of the game for one capture. `board` is where that was last seen. */
export const requestFor = (
  { depth, side, slots, tray, trayKnown, freshDeal }: Capture,
  { trayBox, look }: Site,
  board: CssRect | null,
) => ({
  ...{ depth, side, trayKnown, freshDeal, look },
  slots: [...slots],
  board: board ?? undefined,
  tray: trayBox ?? tray ?? undefined,
  drawn: Boolean(board && trayBox),
});
