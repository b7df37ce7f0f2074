import { computed, effect, signal } from "@preact/signals";
import type { LiveState } from "./follower.ts";

/** Most doubts pass by themselves within this long, in milliseconds, and are not worth opening the panel for. */
const QUESTION_DELAY = 900;

/** While following, the panel is a bar that opens on request, and by itself only to ask. */
export function createOpening({ site, phase, following, follower }: LiveState, until: AbortSignal) {
  const requested = signal(false);
  const asked = signal(false);
  // A game that has never been seen is a question too: the panel says what is wrong.
  const isAsking = computed(() => phase.value === "asking" || (phase.value === "lost" && !follower.value.watch?.last));
  const hasNotice = computed(() => follower.value.notice !== null);
  const open = computed(() => asked.value || (following.value ? requested.value : !site.current.value.collapsed));

  for (const stop of [
    following.subscribe(() => {
      requested.value = false;
    }),
    effect(() => {
      asked.value = hasNotice.value;
      const timer = isAsking.value
        ? setTimeout(() => {
            asked.value = true;
          }, QUESTION_DELAY)
        : undefined;
      return () => clearTimeout(timer);
    }),
  ]) {
    until.addEventListener("abort", stop);
  }

  return {
    open,
    set(isOpen: boolean): void {
      asked.value = false;
      if (following.peek()) requested.value = isOpen;
      else site.change({ collapsed: !isOpen });
    },
  };
}

export type Opening = ReturnType<typeof createOpening>;

/** The Next shortcut, which is a hint with Coach on. A reading is confirmed only once the player can see it. */
export function pressNext({ advisor, coach }: LiveState, opening: Opening): void {
  if (!advisor.game.value.doubts) (coach.on.value ? coach.giveHint : advisor.advance)();
  else if (!opening.open.value) opening.set(true);
  else advisor.confirm();
}
