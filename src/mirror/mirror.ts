import { computed, signal } from "@preact/signals";
import type { Game } from "../advice/game.ts";
import { isIncognito } from "../platform/sites.ts";
import { causeOf } from "../protocol/check.ts";
import { MIRROR_SITE, siteFormat } from "../protocol/site.ts";
import { followSettings } from "../ui/settings.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { openFloat } from "./float.ts";
import { pickShare, type Stop } from "./share.ts";
import { type Following, followShare, type Room } from "./state.ts";

/** In CSS pixels. */
export const HEADER_HEIGHT = 52;

export type Problem = Stop | { readonly kind: "noFloat"; readonly cause: string };

/** What the Mirror page holds: at most one share, and the window that shows it. */
export async function loadMirror() {
  const site = storedSignal(siteFormat(MIRROR_SITE), { readOnly: isIncognito() });
  await Promise.all([site.follow(), followSettings()]);
  const following = signal<Following | null>(null);
  /** Why the last share ended, or the last try at a share or at Float came to nothing. */
  const problem = signal<Problem | null>(null);
  const float = signal<Window | null>(null);
  const resizes = signal(0);
  const room = computed((): Room => {
    void resizes.value;
    const { innerWidth: width, innerHeight: height } = float.value ?? window;
    return { width, height, top: float.value ? 0 : HEADER_HEIGHT };
  });
  addEventListener("resize", () => resizes.value++);
  let life = new AbortController();
  let game: Game | undefined;

  function release(): void {
    game = following.peek()?.state.advisor.game.peek() ?? game;
    life.abort();
    life = new AbortController();
  }

  function end(kind: "stopped" | "ended"): void {
    release();
    following.value = null;
    problem.value = { kind };
    // The picker opens only from the tab, and a floating window that just closed would say nothing.
    if (float.peek()) window.focus();
    float.peek()?.close();
  }

  return {
    ...{ site, following, problem, float, end },

    /** An earlier share goes on unless another is picked. */
    async share(): Promise<void> {
      const share = await pickShare();
      if (share.kind !== "share") {
        if (!following.peek() || share.kind !== "cancelled") problem.value = share;
        return;
      }
      release();
      for (const track of share.stream.getTracks()) {
        track.addEventListener("ended", () => end("ended"), { signal: life.signal });
        life.signal.addEventListener("abort", () => track.stop());
      }
      problem.value = null;
      following.value = followShare({ share, site, room, game }, life.signal);
    },

    async openFloat(): Promise<void> {
      try {
        const opened = await openFloat();
        const open = new AbortController();
        opened.addEventListener("resize", () => resizes.value++);
        opened.addEventListener("pagehide", () => {
          open.abort();
          float.value = null;
        });
        await followSettings(opened.document.documentElement, open.signal);
        float.value = opened;
      } catch (error) {
        problem.value = { kind: "noFloat", cause: causeOf(error) };
      }
    },
  };
}

export type Mirror = Awaited<ReturnType<typeof loadMirror>>;
