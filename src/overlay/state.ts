import { computed, effect, signal } from "@preact/signals";
import { sideOf } from "../blast/variant.ts";
import { type LiveState, runFollower } from "../live/follower.ts";
import { markParts } from "../live/mark-layout.ts";
import { pageTimer } from "../live/timer.ts";
import { ask } from "../platform/messages.ts";
import { isIncognito } from "../platform/sites.ts";
import { siteFormat } from "../protocol/site.ts";
import { followSettings } from "../ui/settings.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { createCapturer } from "./capture.ts";
import type { Layer } from "./layer.ts";
import { listenToPage } from "./page-input.ts";
import { createPlacing } from "./placing.ts";

/** Follows the game of one tab: its frames are captures of the tab, and its ghosts lie on the page. */
export async function loadOverlayState(layer: Layer, startShown: boolean, until: AbortSignal) {
  const site = storedSignal(siteFormat(location.origin), { readOnly: isIncognito() });
  const [recalled] = await Promise.all([ask({ op: "recall" }), site.follow(until), followSettings(layer.root, until)]);
  const before = "reply" in recalled ? recalled.reply : null;
  const shown = signal(before?.shown ?? startShown);
  // Counts the times that the page is hidden or shown, Back and Forward included.
  const pageTurns = signal(0);
  document.addEventListener("visibilitychange", () => pageTurns.value++, { signal: until });

  const live: Omit<LiveState, "placing"> = runFollower(
    {
      ...{ site, before, timer: pageTimer },
      visible: computed(() => pageTurns.value >= 0 && shown.value && !document.hidden),
      capture: (effect) => capture(effect),
      align: (board, options) => placing.alignTo(board, options),
      show() {
        shown.value = true;
      },
    },
    until,
  );
  const { advisor, following, ghosts, marksAround, send } = live;
  const placing = createPlacing(layer, site, { shown, following }, until);
  const capture = createCapturer(layer, {
    site: () => site.current.peek(),
    board: placing.boardNow,
    pointer: listenToPage({ host: layer.host, board: placing.boardNow, send }, until),
    drawing() {
      const board = shown.peek() ? placing.board.peek() : null;
      if (!board) return { ghosts: false, marks: [] };
      const { marks, unmarked } = marksAround(board);
      return {
        ghosts: ghosts.peek().length > 0,
        marks: markParts(marks, board, unmarked, sideOf(advisor.variant.peek())),
      };
    },
  });

  const stopRemembering = effect(() => {
    // A page that comes back must set its badge again.
    void pageTurns.value;
    void ask({ op: "remember", state: { shown: shown.value, watching: following.value, game: advisor.game.value } });
  });
  until.addEventListener("abort", stopRemembering);

  return { ...live, placing, shown };
}

export type OverlayState = Awaited<ReturnType<typeof loadOverlayState>>;
