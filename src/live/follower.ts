import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Game, NEW_GAME } from "../advice/game.ts";
import { withDealt } from "../blast/dealt.ts";
import type { Step } from "../blast/plan.ts";
import { startOf } from "../blast/position.ts";
import { DEFAULT_VARIANT, variantOf } from "../blast/variant.ts";
import type { Capture, Effect, Input } from "../follow/events.ts";
import { newState } from "../follow/state.ts";
import { step } from "../follow/step.ts";
import { createRecorder } from "../follow/trace.ts";
import { ghostsOf, marksOf, phaseOf, unmarkedOf } from "../follow/view.ts";
import { type CssRect, fromBoardUnits, WHOLE_BOARD } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import type { Site } from "../protocol/site.ts";
import { advisorOf, type Dealing, planFor, rulesOf } from "../ui/advisor/advisor.ts";
import { settings } from "../ui/settings.ts";
import type { StoredSignal } from "../ui/stored-signal.ts";
import { createCoach } from "./coach.ts";
import type { Viewport } from "./placement.ts";
import { steady } from "./steady.ts";
import type { Timer } from "./timer.ts";

/** What the player is drawing. The tray's box comes second, and only `withTray`. */
export interface Aligning {
  readonly board: CssRect;
  readonly tray: CssRect | null;
  readonly withTray: boolean;
}

/** What a surface does for the follower. Its rectangles are in the units of its frames. */
interface Surface {
  /** What is remembered of this game. It is loaded already, and so are the settings. */
  readonly site: StoredSignal<Site>;
  /** A game to go on with. */
  readonly before?: { readonly game?: Game; readonly watching: boolean } | null;
  /** Whether there is anything to capture. */
  readonly visible: ReadonlySignal<boolean>;
  readonly timer: Timer;
  /** The result is the event that answers the effect. */
  capture(capture: Capture): Promise<Input>;
  align(board: CssRect, options: { keep: boolean }): void;
  /** A scan is over. */
  show?(): void;
}

/** Runs the state machine: it passes events in, has the surface carry out the effects, and decides nothing. */
export function runFollower(surface: Surface, until: AbortSignal) {
  const { site, before } = surface;
  const now = () => Math.round(performance.now());
  const newGame = { ...NEW_GAME, position: startOf(site.current.peek().variant ?? DEFAULT_VARIANT) };
  const follower = signal(
    newState(before?.game ?? newGame, rulesOf(settings.peek()), before?.watching ?? false, now()),
  );
  const recorder = createRecorder(follower.peek());
  const aligning = signal<Aligning | null>(null);
  const phase = computed(() => phaseOf(follower.value));
  const following = computed(() => phase.value !== "idle");
  const dealing = steady((): Dealing => {
    const { advice, watch } = follower.value;
    return { dealt: site.current.value.dealt?.[variantOf(advice.game.position)], refills: watch?.refills };
  });
  const uncoached = advisorOf(
    computed(() => follower.value.advice),
    send,
    { onSwitch: (variant) => site.change({ variant }), dealing },
  );
  const coach = createCoach(
    uncoached,
    computed(() => follower.value.advice.asked !== null),
    until,
  );
  const { advisor } = coach;
  const drawn = (steps: ReadonlySignal<readonly Step[]>) =>
    steady(() => ghostsOf(follower.value, steps.value).slice(0, settings.value.nextMoveOnly ? 1 : undefined));
  const [ghosts, marked] = [drawn(advisor.ghosts), drawn(coach.marked)];
  const marks = steady(() => ({
    marks: marksOf(follower.value, marked.value),
    unmarked: unmarkedOf(follower.value, marked.value),
  }));
  const marksAround = (board: CssRect) => ({
    marks: marks.value.marks.map(({ step, rect }) => ({ step, rect: fromBoardUnits(rect, board) })),
    unmarked: marks.value.unmarked.map((rect) => fromBoardUnits(rect, board)),
  });
  const setTimer = surface.timer(() => send({ kind: "timer" }), until);

  async function run(effect: Effect): Promise<void> {
    switch (effect.kind) {
      case "capture":
        // After the state is drawn, so that the capture knows what is on the screen.
        await Promise.resolve();
        return send(await surface.capture(effect));
      case "solve":
        return send(await planFor({ ...effect.question, ...dealing.peek() }, ask));
      case "dealt": {
        const { dealt } = site.current.peek();
        return site.change({
          dealt: { ...dealt, [effect.variant]: withDealt(dealt?.[effect.variant] ?? {}, effect.shapes) },
        });
      }
      case "sighted":
        return coach.sighted(effect.positions, effect.refills);
      case "timer":
        return setTimer(effect.at - now());
      case "align":
        return surface.align(effect.board, effect);
      case "show":
        return surface.show?.();
      case "learn": {
        const seen = { ...effect.reading, boardRect: WHOLE_BOARD };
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

  const chosenVariant = computed(() => site.current.value.variant ?? null);
  const visible = computed(() => surface.visible.value && !aligning.value);
  for (const stop of [
    effect(() => send({ kind: visible.value ? "shown" : "hidden" })),
    effect(() => send({ kind: "variant", chosen: chosenVariant.value })),
    effect(() => send({ kind: "rules", rules: rulesOf(settings.value) })),
  ]) {
    until.addEventListener("abort", stop);
  }

  return {
    ...{ follower, phase, following, advisor, coach, send, trace: recorder.trace },
    ...{ site, aligning },
    /** Whether the panel shows the Coach's note, which also offers the Review of a game that is over. */
    hasNote: computed(() => !aligning.value && (coach.on.value || phase.value === "over")),
    /** What is drawn on the game. */
    ...{ ghosts, marksAround },
  };
}

/** Where the game is shown, in CSS pixels of the viewport. */
export interface Placing {
  readonly viewport: ReadonlySignal<Viewport>;
  /** Null while the board is not aligned or not in view. */
  readonly board: ReadonlySignal<CssRect | null>;
  alignTo(board: CssRect, options: { keep: boolean }): void;
}

export type LiveState = ReturnType<typeof runFollower> & { readonly placing: Placing };
