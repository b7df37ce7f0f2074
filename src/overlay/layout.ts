import { type ReadonlySignal, signal } from "@preact/signals";

/** Pages also move things with no event that says so. */
const POLL_MS = 400;

/** Counts up whenever the page may have moved, so that whatever reads it measures again. */
export function watchLayout(shown: ReadonlySignal<boolean>, until: AbortSignal): ReadonlySignal<number> {
  const changes = signal(0);
  const changed = () => {
    if (shown.peek() && !document.hidden) changes.value++;
  };
  const options = { capture: true, passive: true, signal: until };
  addEventListener("scroll", changed, options);
  // A second look, after the game's own resize handler has run.
  addEventListener(
    "resize",
    () => {
      changed();
      requestAnimationFrame(changed);
    },
    options,
  );
  const poll = setInterval(changed, POLL_MS);
  until.addEventListener("abort", () => clearInterval(poll));
  return changes;
}
