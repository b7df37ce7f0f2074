import { render } from "preact";
import type { Variant } from "../blast/variant.ts";
import { ask } from "../platform/messages.ts";
import { load, save } from "../platform/storage.ts";
import { POPUP_POSITION } from "../protocol/game.ts";
import { createAdvisor } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { currentSite } from "./current-tab.ts";
import { Popup } from "./popup.tsx";
import { createScreenshots } from "./screenshot.ts";
import "./popup.css";

export async function mountPopup(root: HTMLElement, { inTab }: { inTab: boolean }): Promise<void> {
  const [saved, site] = await Promise.all([load(POPUP_POSITION), currentSite(), followSettings()]);
  const onSwitch = (variant: Variant) => site?.change({ variant });
  const advisor = createAdvisor({ position: saved, moves: null }, { settings, solve: ask, onSwitch });
  // The saved position may be of another site's game. It stays saved until the next change, and Undo brings it back.
  const chosen = site?.current.value.variant;
  if (chosen && chosen !== advisor.variant.value) advisor.switchTo(chosen);
  let kept = advisor.position.value;
  // A popup gets no warning that it is closing, so every change is saved.
  advisor.game.subscribe(({ position, doubts }) => {
    // A reading that is still in doubt would come back as if it were certain.
    if (doubts || position === kept) return;
    kept = position;
    void save(POPUP_POSITION, position);
  });
  const screenshots = createScreenshots(advisor, () => site?.current.value.variant);
  addEventListener("paste", ({ clipboardData }) => screenshots.open(clipboardData?.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void screenshots.open(event.dataTransfer.files[0]);
  });
  render(<Popup advisor={advisor} screenshots={screenshots} inTab={inTab} />, root);
  // Copy, paste and undo are heard where the focus is.
  root.querySelector<HTMLElement>(".board-input button")?.focus({ focusVisible: false });
}
