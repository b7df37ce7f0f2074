import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { NEW_GAME } from "../advice/game.ts";
import { withDealt } from "../blast/dealt.ts";
import { startOf } from "../blast/position.ts";
import { DEFAULT_VARIANT, sideOf, variantOf } from "../blast/variant.ts";
import type { Effect, Input } from "../follow/events.ts";
import { newState } from "../follow/state.ts";
import { step } from "../follow/step.ts";
import { createRecorder } from "../follow/trace.ts";
import { ghostsOf, marksOf, phaseOf, unmarkedOf } from "../follow/view.ts";
import { type CssRect, fromBoardUnits } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import { isIncognito } from "../platform/sites.ts";
import { siteFormat } from "../protocol/site.ts";
import { advisorOf, type Dealing, planFor, rulesOf } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { createCapturer } from "./capture.ts";
import { createGameFrame, steady } from "./game-frame.ts";
import type { Layer } from "./layer.ts";
import { markParts } from "./mark-layout.ts";
import { listenToPage } from "./page-input.ts";

/** What the player is drawing. The tray's box comes second, and only `withTray`. */
export interface Aligning {
  readonly board: CssRect;
  readonly tray: CssRect | null;
  readonly withTray: boolean;
}

const BOARD_IN_ITS_OWN_UNITS = { x: 0, y: 0, width: 1, height: 1 };

/** Runs the follower for one tab: it sends it the page's events, carries out its effects, and decides nothing. */
export async function loadOverlayState(layer: Layer, startShown: boolean, until: AbortSignal) {
  const site = storedSignal(siteFormat(location.origin), { readOnly: isIncognito() });
  const [recalled] = await Promise.all([ask({ op: "recall" }), site.follow(until), followSettings(layer.root, until)]);
  const before = "reply" in recalled ? recalled.reply : null;
  const now = () => Math.round(performance.now());
  const newGame = { ...NEW_GAME, position: startOf(site.current.peek().variant ?? DEFAULT_VARIANT) };
  const follower = signal(
    newState(before?.game ?? newGame, rulesOf(settings.peek()), before?.watching ?? false, now()),
  );
  const recorder = createRecorder(follower.peek());
  const shown = signal(before?.shown ?? startShown);
  const aligning = signal<Aligning | null>(null);
  const phase = computed(() => phaseOf(follower.value));
  const following = computed(() => phase.value !== "idle");
  const frame = createGameFrame(layer, site, { shown, following }, until);
  const dealing = steady((): Dealing => {
    const { advice, watch } = follower.value;
    return { dealt: site.current.value.dealt?.[variantOf(advice.game.position)], refills: watch?.refills };
  });
  const advisor = advisorOf(
    computed(() => follower.value.advice),
    send,
    { onSwitch: (variant) => site.change({ variant }), dealing },
  );
  const ghosts = steady(() =>
    ghostsOf(follower.value, advisor.ghosts.value).slice(0, settings.value.nextMoveOnly ? 1 : undefined),
  );
  const marks = steady(() => {
    const board = frame.board.value;
    if (!board) return { marks: [], unmarked: [] };
    return {
      marks: marksOf(follower.value, ghosts.value).map(({ step, rect }) => ({
        step,
        rect: fromBoardUnits(rect, board),
      })),
      unmarked: unmarkedOf(follower.value, ghosts.value).map((rect) => fromBoardUnits(rect, board)),
    };
  });

  const capture = createCapturer(layer, {
    site: () => site.current.peek(),
    board: frame.boardNow,
    pointer: listenToPage({ host: layer.host, board: frame.boardNow, send }, until),
    drawing() {
      const board = shown.peek() ? frame.board.peek() : null;
      return {
        ghosts: !!board && ghosts.peek().length > 0,
        marks: board ? markParts(marks.peek().marks, board, marks.peek().unmarked, sideOf(advisor.variant.peek())) : [],
      };
    },
  });
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function run(effect: Effect): Promise<void> {
    switch (effect.kind) {
      case "capture":
        // After the state is drawn, so that the capture knows what is on the screen.
        await Promise.resolve();
        return send(await capture(effect));
      case "solve":
        return send(await planFor({ ...effect.question, ...dealing.peek() }, ask));
      case "dealt": {
        const { dealt } = site.current.peek();
        return site.change({
          dealt: { ...dealt, [effect.variant]: withDealt(dealt?.[effect.variant] ?? {}, effect.shapes) },
        });
      }
      case "timer":
        clearTimeout(timer);
        timer = setTimeout(() => send({ kind: "timer" }), effect.at - now());
        return;
      case "align":
        return frame.alignTo(effect.board, effect);
      case "show":
        shown.value = true;
        return;
      case "learn": {
        const seen = { ...effect.reading, boardRect: BOARD_IN_ITS_OWN_UNITS };
        const answer = await ask({ op: "learn", look: site.current.peek().look ?? null, seen, truth: effect.truth });
        if ("reply" in answer) site.change({ look: answer.reply });
      }
    }
  }

  function send(input: Input): void {
    if (until.aborted) return;
    const event = { ...input, time: now() };
    const [next, effects] = step(follower.peek(), event);
    recorder.note(event, next);
    untracked(() =>
      batch(() => {
        follower.value = next;
        for (const effect of effects) void run(effect);
      }),
    );
  }

  // Counts the times that the page is hidden or shown, Back and Forward included.
  const pageTurns = signal(0);
  document.addEventListener("visibilitychange", () => pageTurns.value++, { signal: until });
  const chosenVariant = computed(() => site.current.value.variant ?? null);
  const visible = computed(() => pageTurns.value >= 0 && shown.value && !aligning.value && !document.hidden);
  for (const stop of [
    effect(() => send({ kind: visible.value ? "shown" : "hidden" })),
    effect(() => send({ kind: "variant", chosen: chosenVariant.value })),
    effect(() => send({ kind: "rules", rules: rulesOf(settings.value) })),
    effect(() => {
      // A page that comes back must set its badge again.
      void pageTurns.value;
      void ask({ op: "remember", state: { shown: shown.value, watching: following.value, game: advisor.game.value } });
    }),
  ]) {
    until.addEventListener("abort", stop);
  }

  return {
    ...{ follower, phase, following, advisor, send, trace: recorder.trace },
    ...{ site, frame, shown, aligning },
    /** What is drawn on the game. */
    ...{ ghosts, marks },
  };
}

export type OverlayState = Awaited<ReturnType<typeof loadOverlayState>>;
