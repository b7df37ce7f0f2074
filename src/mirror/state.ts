import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game } from "../advice/game.ts";
import { sideOf } from "../blast/variant.ts";
import type { State } from "../follow/state.ts";
import { around, type BoardRect, type CssRect, fromBoardUnits, toBoardUnits } from "../grid/rect.ts";
import { type LiveState, type Placing, runFollower } from "../live/follower.ts";
import { createOpening } from "../live/panel-opening.ts";
import type { Viewport } from "../live/placement.ts";
import { requestFor } from "../live/request.ts";
import { steady } from "../live/steady.ts";
import type { Site } from "../protocol/site.ts";
import type { StoredSignal } from "../ui/stored-signal.ts";
import { watchActivity } from "./activity.ts";
import { cropTo, layOut } from "./layout.ts";
import { createReader } from "./reading.ts";
import type { Share } from "./share.ts";
import { workerTimer } from "./timer.ts";

/** The window that shows the picture. `top` is the height of its header, in CSS pixels. */
export interface Room extends Viewport {
  readonly top: number;
}

interface Needs {
  readonly share: Share;
  readonly site: StoredSignal<Site>;
  readonly room: ReadonlySignal<Room>;
  /** The last share's game, whose combo goes on if this one shows the same board. */
  readonly game?: Game;
}

const carried = (rect: CssRect, from: CssRect, to: CssRect): CssRect => fromBoardUnits(toBoardUnits(rect, from), to);

/** After the game has moved, only the places of its pieces are known until the next deal. */
function trayOf({ watch }: State): BoardRect | null {
  const places = watch?.slots.flatMap((slot) => slot?.rect ?? []) ?? [];
  return watch?.tray ?? (places.length > 0 ? around(places) : null);
}

/** Follows the game of one share. The follower's rectangles are in pixels of the video. */
export function followShare({ share, site, room, game }: Needs, until: AbortSignal) {
  const { video, isScreen } = share;
  const measure = (): CssRect => ({ x: 0, y: 0, width: video.videoWidth || 1, height: video.videoHeight || 1 });
  const whole = signal(measure());
  const isPlaying = signal(false);
  const board = signal<CssRect | null>(null);
  const read = createReader(share, until);
  const align = (rect: CssRect | null) => {
    board.value = rect;
  };

  const live = runFollower(
    {
      ...{ site, align, timer: workerTimer, visible: isPlaying },
      before: { game, watching: true },
      capture: (capture) => read(capture.id, requestFor(capture, site.current.peek(), board.peek())),
    },
    until,
  );

  let earlierCrop: CssRect | null = null;
  const tray = steady(() => site.current.value.trayBox ?? trayOf(live.follower.value));
  /** All of the video is shown while the game or its tray has yet to be found. */
  const crop = computed(() => {
    const found = live.phase.value !== "lost" && (tray.value || isScreen) && board.value;
    const side = sideOf(live.advisor.variant.value);
    earlierCrop = found ? cropTo({ board: found, tray: tray.value, side }, whole.value, earlierCrop) : null;
    return earlierCrop ?? whole.value;
  });
  const layout = steady(() =>
    layOut(crop.value, room.value, { top: room.value.top, open: opening.open.value, withNote: live.hasNote.value }),
  );
  const toView = (rect: CssRect) => carried(rect, crop.value, layout.value.picture);
  const placing: Placing = {
    viewport: room,
    board: computed(() => board.value && toView(board.value)),
    alignTo: (rect) => align(carried(rect, layout.value.picture, crop.value)),
  };
  const state: LiveState = { ...live, placing };
  const opening = createOpening(state, until);

  function noteVideo(): void {
    isPlaying.value = video.readyState >= video.HAVE_CURRENT_DATA;
    const [now, before] = [measure(), whole.peek()];
    if (now.width === before.width && now.height === before.height) return;
    whole.value = now;
    // A window that is resized or turned lays its game out anew.
    align(null);
  }
  for (const type of ["loadeddata", "resize"]) video.addEventListener(type, noteVideo, { signal: until });
  noteVideo();
  watchActivity(
    video,
    () => crop.peek(),
    (active) => live.send({ kind: "activity", active }),
    until,
  );

  return {
    ...{ share, state, opening, room, layout },
    /** Where all of the video lies in the viewport, of which the layout's picture is a part. */
    video: computed(() => toView(whole.value)),
    /** An uncropped screen would show Mirror within Mirror, and hide much of the rest. */
    showsPicture: computed(() => !isScreen || crop.value !== whole.value || live.aligning.value !== null),
  };
}

export type Following = ReturnType<typeof followShare>;
