import { type ReadonlySignal, signal } from "@preact/signals";

/**
 * Pages also move things with no event that says so. In milliseconds: how often that is checked while the player is
 * active, and otherwise, as each check makes an animated page work out its styles.
 */
const POLL = { active: 400, idle: 2000 };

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
  let waited = 0;
  const poll = setInterval(() => {
    waited = (waited + POLL.active) % POLL.idle;
    if (waited === 0 || navigator.userActivation.isActive) changed();
  }, POLL.active);
  until.addEventListener("abort", () => clearInterval(poll));
  return changes;
}
