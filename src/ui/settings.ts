import { effect } from "@preact/signals";
import { SETTINGS } from "../protocol/settings.ts";
import { storedSignal } from "./stored-signal.ts";

const stored = storedSignal(SETTINGS);

export const settings = stored.current;
export const changeSettings = stored.change;

/** Loads the settings, and keeps the theme and the ghosts' look applied to `root`. */
export async function followSettings(root = document.documentElement, until?: AbortSignal): Promise<void> {
  await stored.follow(until);
  const stop = effect(() => {
    const { theme, ghostColours, ghostOpacity } = settings.value;
    Object.assign(root.dataset, { theme, ghostColours });
    root.style.setProperty("--ghost-opacity", String(ghostOpacity));
  });
  until?.addEventListener("abort", stop);
}
