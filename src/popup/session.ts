import { effect } from "@preact/signals";
import { formatPosition } from "../blast/notation.ts";
import type { Variant } from "../blast/variant.ts";
import { ask } from "../platform/messages.ts";
import { POPUP_POSITION } from "../protocol/game.ts";
import { createAdvisor } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { currentSite } from "./current-tab.ts";
import { leftOf } from "./left.ts";
import { createScreenshots } from "./screenshot.ts";

/** Opens the view as it was left, and keeps it in step with what is stored. A popup gets no warning that it is closing. */
export async function openSession(page: "popup" | "picture") {
  const [stored, left] = [storedSignal(POPUP_POSITION), leftOf(page)];
  const [last, screenshot, site] = await Promise.all([
    left.view.get(),
    left.screenshot.get(),
    currentSite(),
    stored.follow(),
    followSettings(),
  ]);
  const chosen = () => site?.current.peek().variant;
  const advisor = createAdvisor(last?.game ?? { position: stored.current.value, moves: null }, {
    settings,
    solve: ask,
    onSwitch: (variant: Variant) => site?.change({ variant }),
    history: last?.history,
    view: last?.view,
  });
  const screenshots = createScreenshots(advisor, chosen, { screenshot, pictured: last?.pictured ?? [] });

  // Another page's position, or an imported one, comes as a step that can be undone.
  let known = last?.stored ?? formatPosition(stored.current.value);
  stored.current.subscribe((position) => {
    if (formatPosition(position) === known) return;
    known = formatPosition(position);
    advisor.take({ position, moves: null });
  });

  // The position may be of another site's game. It stays stored until the next change, and Undo brings it back.
  const variant = chosen();
  const isSameSite = last?.stored === known && last.chosen === variant;
  const isSwitched = variant && variant !== advisor.variant.value && !isSameSite;
  if (isSwitched) advisor.switchTo(variant);
  const first = { game: advisor.game.value, view: advisor.view.value };

  effect(() => {
    const [{ past, game, future, rules }, view] = [advisor.advice.value, advisor.view.value];
    const pictured = [...screenshots.pictured.value];
    const isUntouched = isSwitched && game.position === first.game.position;
    if (isUntouched && view === first.view) return;
    // A reading that is still in doubt would come back as if it were certain.
    if (!game.doubts && !isUntouched && formatPosition(game.position) !== known) {
      known = formatPosition(game.position);
      stored.change({ boxes: undefined, ...game.position });
    }
    void left.view.set({
      stored: known,
      chosen: chosen() ?? null,
      game,
      history: { past, future, rules },
      view,
      pictured,
    });
  });
  screenshots.latest.subscribe((latest) => void left.screenshot.set(latest));
  return { advisor, screenshots };
}
