import { computed, effect, signal } from "@preact/signals";
import { TRAY_SLOTS } from "../blast/position.ts";
import { findPiece, keyOfSight } from "../follow/sight.ts";
import { around, type BoardRect, type CssRect, fromBoardUnits, overlapArea, toBoardUnits } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import { NEW_GAME } from "../protocol/game.ts";
import type { ScreenReading } from "../protocol/scan.ts";
import { type Anchor, siteFormat } from "../protocol/site.ts";
import { createAdvisor } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { anchorTo, locate } from "./anchor.ts";
import type { Layer } from "./layer.ts";
import { watchLayout } from "./layout.ts";
import { gameArea, type Viewport } from "./placement.ts";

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

/** Readings of one still screen differ by up to this, in CSS pixels. Following that would make the ghosts tremble. */
const JITTER = 2;

/** A small piece's size is less certain than its middle: this is the share by which two readings of it differ. */
const PIECE_JITTER = 0.15;

/** How much of a board its frame still covers when it is about a third of a cell out. */
const FRAMED_SHARE = 0.96;

const isNear = (a: CssRect, b: CssRect | null | undefined, share = 0): boolean =>
  !!b &&
  Math.hypot(a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2) <= JITTER &&
  Math.max(Math.abs(a.width - b.width), Math.abs(a.height - b.height)) <= JITTER + share * Math.max(a.width, a.height);

/** What the player is drawing. The tray's box comes second, and only `withTray`. */
export interface Aligning {
  readonly board: CssRect;
  readonly tray: CssRect | null;
  readonly withTray: boolean;
}

/** All that one tab's overlay knows, as it was before the last reload. */
export async function loadOverlayState(layer: Layer, startShown: boolean, until: AbortSignal) {
  const site = storedSignal(siteFormat(location.origin));
  const [recalled] = await Promise.all([ask({ op: "recall" }), site.follow(until), followSettings(layer.root, until)]);
  const before = "reply" in recalled ? recalled.reply : null;
  const advisor = createAdvisor(before?.game ?? NEW_GAME, { settings, solve: ask }, until);
  const shown = signal(before?.shown ?? startShown);
  const watching = signal(before?.watching ?? false);
  const outdated = signal(watching.peek());
  const layout = watchLayout(shown, until);
  /** This tab's own frame. Another tab of the site may hold another game, and changes only the stored one. */
  const frame = signal<Anchor | null>(site.current.peek().frame);
  const sight = signal<ScreenReading | null>(null);
  const marking = signal(true);
  const tray = signal<BoardRect | null>(null);

  const measured = <Value>(measure: () => Value) =>
    steady(() => {
      void [layout.value, shown.value];
      return measure();
    });

  const viewport = measured((): Viewport => ({ width: layer.root.clientWidth, height: layer.root.clientHeight }));
  const board = measured(() => frame.value && locate(frame.value));

  const game = measured(() =>
    board.value
      ? gameArea(board.value, tray.value && fromBoardUnits(tray.value, board.value), viewport.value)
      : likelyGames(),
  );

  const pieceRects = computed(() => {
    const [seen, at] = [sight.value, board.value];
    return seen && at ? seen.pieces.map(({ rect }) => fromBoardUnits(toBoardUnits(rect, seen.boardRect), at)) : [];
  });

  const marks = steady(() => {
    const seen = watching.value && marking.value && !outdated.value ? sight.value : null;
    const rects = advisor.ghosts.value.map(({ shape }) => seen && pieceRects.value[findPiece(seen, shape)]);
    return rects.flatMap((rect, index) => (rect && rects.indexOf(rect) === index ? [{ step: index + 1, rect }] : []));
  });

  for (const stop of [
    effect(
      () =>
        void ask({ op: "remember", state: { shown: shown.value, watching: watching.value, game: advisor.game.value } }),
    ),
    layout.subscribe(layer.keepUp),
    // The site was forgotten in the options.
    effect(() => {
      if (!site.current.value.frame && !watching.peek()) frame.value = null;
    }),
  ]) {
    until.addEventListener("abort", stop);
  }

  return {
    advisor,
    site,
    shown,
    watching,
    /** The game may have gone on since the advice, so its ghosts are held back. */
    outdated,
    viewport,
    game,
    /** The game's board, or null while it is not aligned or not on the page. */
    board,
    /** Where a whole deal was last seen. */
    tray,
    /** The pieces of the game's tray, as last seen. */
    pieceRects,
    /** The pieces to take, on the game's tray. */
    marks,
    aligning: signal<Aligning | null>(null),

    /** Sets the frame for this tab and for the site. */
    alignTo(rect: CssRect): void {
      frame.value = anchorTo(rect, layer.host);
      tray.value = null;
      site.change({ frame: frame.value });
    },

    /** Whether the board lies elsewhere than the frame, by more than a game shakes. */
    hasMoved: ({ boardRect }: ScreenReading): boolean =>
      !board.value ||
      overlapArea(boardRect, board.value) <
        FRAMED_SHARE * Math.max(...[boardRect, board.value].map((rect) => rect.width * rect.height)),

    /** Takes the mark off the tray until the next sighting. */
    unmark(): void {
      marking.value = false;
    },

    /** The screen shows the known position, here. */
    sighted(reading: ScreenReading): void {
      const earlier = sight.value && keyOfSight(sight.value) === keyOfSight(reading) ? sight.value : null;
      const isStill =
        isNear(reading.boardRect, earlier?.boardRect) &&
        reading.pieces.every(({ rect }, slot) => isNear(rect, earlier?.pieces[slot]?.rect, PIECE_JITTER));
      outdated.value = false;
      marking.value = true;
      if (!isNear(reading.boardRect, board.value)) frame.value = anchorTo(reading.boardRect, layer.host);
      if (isStill) return;
      sight.value = reading;
      if (reading.pieces.length < TRAY_SLOTS) return;
      tray.value = toBoardUnits(around(reading.pieces.map(({ rect }) => rect)), reading.boardRect);
    },
  };
}

export type OverlayState = Awaited<ReturnType<typeof loadOverlayState>>;
