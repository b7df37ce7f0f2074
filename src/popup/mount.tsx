import { render } from "preact";
import { ask } from "../platform/messages.ts";
import { load, save } from "../platform/storage.ts";
import { POPUP_POSITION } from "../protocol/game.ts";
import { createAdvisor } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { Popup } from "./popup.tsx";
import "./popup.css";

export async function mountPopup(root: HTMLElement): Promise<void> {
  const [saved] = await Promise.all([load(POPUP_POSITION), followSettings()]);
  const advisor = createAdvisor({ position: saved, moves: null }, { settings, solve: ask });
  // A popup gets no warning that it is closing, so every change is saved.
  advisor.position.subscribe((position) => {
    if (advisor.canUndo.peek() || advisor.canRedo.peek()) void save(POPUP_POSITION, position);
  });
  render(<Popup advisor={advisor} />, root);
}
