import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Position } from "../blast/position.ts";
import type { Sighting } from "../coach/record.ts";
import type { Remark } from "../coach/remark.ts";
import { ask } from "../platform/messages.ts";
import type { Advisor } from "../ui/advisor/advisor.ts";
import { settings } from "../ui/settings.ts";

/** What a hint has given away. */
export const HINT = { none: 0, piece: 1, place: 2 };

/** Reports every followed game to the background, which records it. With Coach on, it also holds the plan back. */
export function createCoach(advisor: Advisor, isSolving: ReadonlySignal<boolean>, until: AbortSignal) {
  const on = computed(() => !!settings.value.coach);
  // A hint and a remark are kept with their position, and so end with it.
  const hinted = signal<{ position?: Position; level: number }>({ level: HINT.none });
  const said = signal<{ position?: Position; remark?: Remark | null }>({});
  const hint = computed(() => (hinted.value.position === advisor.position.value ? hinted.value.level : HINT.none));
  const waiting = signal<readonly Sighting[]>([]);
  const busy = signal(false);
  let latest: readonly Sighting[] = [];

  async function report(sightings: readonly Sighting[]) {
    const answer = await ask({
      op: "sighted",
      sightings,
      dealt: advisor.dealing.peek().dealt ?? {},
      coached: on.peek(),
    });
    said.value = { position: sightings.at(-1)?.position, remark: "reply" in answer ? answer.reply : null };
    busy.value = false;
  }

  for (const stop of [
    // One report at a time, so that they arrive in order, and never ahead of a plan.
    effect(() => {
      const sightings = waiting.value;
      if (busy.value || isSolving.value || sightings.length === 0) return;
      [busy.value, waiting.value] = [true, []];
      void report(sightings);
    }),
    // The position was reported with no remark asked for.
    on.subscribe(() => {
      if (waiting.value.length === 0) waiting.value = latest.slice(-1);
    }),
  ]) {
    until.addEventListener("abort", stop);
  }

  const revealedBy = (level: number) =>
    computed(() => advisor.ghosts.value.slice(0, on.value ? Number(hint.value >= level) : undefined));

  return {
    on,
    hint,
    remark: computed(() => (on.value && said.value.position === advisor.position.value ? said.value.remark : null)),
    /** The steps whose pieces may be marked. */
    marked: revealedBy(HINT.piece),
    /** As the views may see it. That no piece fits is no secret. */
    advisor: {
      ...advisor,
      steps: computed(() => (on.value && advisor.steps.value?.length ? null : advisor.steps.value)),
      ghosts: revealedBy(HINT.place),
    },
    giveHint() {
      hinted.value = { position: advisor.position.peek(), level: Math.min(HINT.place, hint.peek() + 1) };
    },
    sighted(positions: readonly Position[], refills: boolean) {
      const aided = !on.peek() || positions.some((position) => position === hinted.peek().position);
      latest = positions.map((position) => ({ position, refills, aided }));
      waiting.value = [...waiting.peek(), ...latest];
    },
  };
}
