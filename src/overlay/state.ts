import { computed, effect, signal } from "@preact/signals";
import type { CssRect } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import { NEW_GAME } from "../protocol/game.ts";
import { siteFormat } from "../protocol/site.ts";
import { createAdvisor } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { anchorTo, locate } from "./anchor.ts";
import type { Layer } from "./layer.ts";
import { watchLayout } from "./layout.ts";
import { covered, keepInView, placeBeside, type Viewport, withTrayRoom } from "./placement.ts";

/** A computed value that wakes its readers only when its content changes. */
function steady<Value>(measure: () => Value) {
  let last: Value;
  return computed(() => {
    const next = measure();
    if (JSON.stringify(next) !== JSON.stringify(last)) last = next;
    return last;
  });
}

/** Until a board is known, the game is taken to be whatever a page would draw one in. */
const likelyGames = (): CssRect[] =>
  [...document.querySelectorAll("canvas, iframe")].map((element) => element.getBoundingClientRect());

/** All that one tab's overlay knows, as it was before the last reload. */
export async function loadOverlayState(layer: Layer, startShown: boolean, until: AbortSignal) {
  const site = storedSignal(siteFormat(location.origin));
  const [recalled] = await Promise.all([ask({ op: "recall" }), site.follow(until), followSettings(layer.root, until)]);
  const before = "reply" in recalled ? recalled.reply : null;
  const advisor = createAdvisor(before?.game ?? NEW_GAME, { settings, solve: ask }, until);
  const shown = signal(before?.shown ?? startShown);
  const layout = watchLayout(shown, until);

  const measured = <Value>(measure: () => Value) =>
    steady(() => {
      void [layout.value, shown.value];
      return measure();
    });

  const viewport = measured((): Viewport => ({ width: layer.root.clientWidth, height: layer.root.clientHeight }));
  const board = measured(() => site.current.value.frame && locate(site.current.value.frame));
  const gameParts = () => (board.value ? [withTrayRoom(board.value)] : likelyGames());
  const place = measured(() => {
    const { panel } = site.current.value;
    return panel ? keepInView(panel, viewport.value) : placeBeside(gameParts(), viewport.value);
  });

  for (const stop of [
    effect(() => void ask({ op: "remember", state: { shown: shown.value, game: advisor.game.value } })),
    layout.subscribe(layer.keepUp),
  ]) {
    until.addEventListener("abort", stop);
  }

  return {
    advisor,
    site,
    shown,
    viewport,
    place,
    /** The game's board, or null while it is not aligned or not on the page. */
    board,
    /** The frame while the player is aligning it. */
    draft: signal<CssRect | null>(null),

    alignTo(rect: CssRect): void {
      site.change({ frame: anchorTo(rect, layer.host) });
      if (covered(place.value, gameParts(), viewport.value) > 0) site.change({ panel: null });
    },
  };
}

export type OverlayState = Awaited<ReturnType<typeof loadOverlayState>>;
