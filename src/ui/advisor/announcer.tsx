import type { Advisor } from "./advisor.ts";
import { planText } from "./wording.ts";

/** Reads each new plan to screen readers. It stays mounted, as a live region must. */
export function Announcer({ advisor }: { advisor: Advisor }) {
  return (
    <p class="visually-hidden" aria-live="polite">
      {planText(advisor.steps.value ?? [])}
    </p>
  );
}
