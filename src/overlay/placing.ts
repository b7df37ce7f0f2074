import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { CssRect } from "../grid/rect.ts";
import type { Viewport } from "../live/placement.ts";
import { steady } from "../live/steady.ts";
import type { Anchor, Site } from "../protocol/site.ts";
import type { StoredSignal } from "../ui/stored-signal.ts";
import { anchorTo, locate } from "./anchor.ts";
import type { Layer } from "./layer.ts";
import { watchLayout } from "./layout.ts";

/** Where the game's board lies on the page, through scrolling, resizing and zoom. */
export function createPlacing(
  layer: Layer,
  site: StoredSignal<Site>,
  { shown, following }: Record<"shown" | "following", ReadonlySignal<boolean>>,
  until: AbortSignal,
) {
  const layout = watchLayout(shown, until);
  /** This tab's own. Another tab of the site may hold another game, and changes only the stored one. */
  const anchor = signal<Anchor | null>(site.current.peek().frame);
  const isStored = computed(() => site.current.value.frame !== null);
  const measured = <Value>(measure: () => Value) =>
    steady(() => {
      void [layout.value, shown.value];
      return measure();
    });

  for (const stop of [
    layout.subscribe(layer.keepUp),
    // The site was forgotten in the options.
    effect(() => {
      if (!isStored.value && !following.peek()) anchor.value = null;
    }),
  ]) {
    until.addEventListener("abort", stop);
  }

  return {
    viewport: measured((): Viewport => ({ width: layer.root.clientWidth, height: layer.root.clientHeight })),
    /** Null while the board is not aligned or not on the page. */
    board: measured(() => anchor.value && locate(anchor.value)),
    /** Measured afresh, as the page can move between two looks at its layout. */
    boardNow: (): CssRect | null => (anchor.value ? locate(anchor.value) : null),

    alignTo(rect: CssRect, { keep }: { keep: boolean }): void {
      anchor.value = anchorTo(rect, layer.host);
      if (keep) site.change({ frame: anchor.value });
    },
  };
}
