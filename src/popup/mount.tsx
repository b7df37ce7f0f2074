import { render } from "preact";
import { ask } from "../platform/messages.ts";
import { load, save } from "../platform/storage.ts";
import { POPUP_GAME } from "../protocol/game.ts";
import { createAdvisor } from "../ui/advisor/advisor.ts";
import { followSettings, settings } from "../ui/settings.ts";
import { Popup } from "./popup.tsx";
import "./popup.css";

export async function mountPopup(root: HTMLElement): Promise<void> {
  const [game] = await Promise.all([load(POPUP_GAME), followSettings()]);
  // The settings may have changed since the plan was made.
  const advisor = createAdvisor({ ...game, moves: null }, { settings, solve: ask });
  // A popup gets no warning that it is closing, so every change is saved.
  advisor.game.subscribe((changed) => void save(POPUP_GAME, changed));
  render(<Popup advisor={advisor} />, root);
}
