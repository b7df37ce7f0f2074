import { keyName } from "../../ui/keys.ts";
import type { Control, Mode } from "../turns/state.ts";
import type { Session } from "./session.ts";

const CONTROLS: Readonly<Record<string, Control | undefined>> = {
  arrowleft: "left",
  arrowright: "right",
  arrowdown: "down",
  arrowup: "clockwise",
  x: "clockwise",
  z: "anticlockwise",
  " ": "drop",
};

const MODES: Readonly<Record<string, Mode | undefined>> = { p: "paused", n: "setup", w: "why", h: "hint" };

/** Opens a mode, or closes it. */
export function toggleMode({ duel, send }: Session, mode: Mode): void {
  send(duel.value.mode === mode ? { kind: "close" } : { kind: "mode", mode });
}

/** The page's tabs keep their arrows, and a focused button its Space. */
const keepsKey = (target: EventTarget | null, key: string): boolean =>
  target instanceof Element && target.matches(key === " " ? "button" : "[role=tab]");

/** Keys work wherever the focus is on the page. The game pauses when the page is hidden. */
export function listen(session: Session, until: AbortSignal): void {
  const { duel, send } = session;
  const options = { signal: until };

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyName(event);
    const { mode, phase } = duel.value;
    const control = mode === "playing" && phase.kind !== "over" && !keepsKey(event.target, key) && CONTROLS[key];
    const wanted = key === "escape" ? (mode === "playing" ? "paused" : mode) : MODES[key];
    // A Space that is still held must not press a button that has taken the focus.
    if (control || (key === " " && event.repeat)) event.preventDefault();
    // The machine repeats held keys itself, and only within a turn.
    if (event.repeat) return;
    if (control) send({ kind: "press", control });
    else if (wanted) toggleMode(session, wanted);
  }

  function onKeyUp(event: KeyboardEvent) {
    const control = CONTROLS[keyName(event)];
    if (control) send({ kind: "release", control });
  }

  function onVisibility() {
    if (document.hidden && duel.value.mode === "playing") send({ kind: "mode", mode: "paused" });
  }

  // A key that comes up in another window is never heard.
  const releaseAll = () => {
    for (const control of ["left", "right", "down"] as const) send({ kind: "release", control });
  };

  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", onKeyUp, options);
  addEventListener("blur", releaseAll, options);
  document.addEventListener("visibilitychange", onVisibility, options);
}
