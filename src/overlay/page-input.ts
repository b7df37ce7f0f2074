import type { Input } from "../follow/events.ts";
import type { Point } from "../follow/hand.ts";
import { type CssRect, toBoardUnits } from "../grid/rect.ts";

/** A press inside an iframe sends the page no event, but does activate it. In milliseconds. */
const ACTIVITY_POLL = 100;

interface Needs {
  readonly host: Element;
  board(): CssRect | null;
  send(input: Input): void;
}

/** An iframe keeps its pointer events to itself. */
const isInIframe = ({ x, y, width, height }: CssRect): boolean =>
  document.elementsFromPoint(x + width / 2, y + height / 2).some((under) => under.matches("iframe, embed, object"));

/** Turns the player's real input on the page into events. It only listens. The result gives the pointer's place. */
export function listenToPage({ host, board, send }: Needs, until: AbortSignal): () => Point | null {
  let pointer: MouseEvent | null = null;
  let holding: "no" | "button" | "drag-and-drop" = "no";

  function pointOf(event: MouseEvent | null): Point | null {
    const rect = board();
    if (!event || !rect) return null;
    const { x, y } = toBoardUnits({ x: event.x, y: event.y, width: 0, height: 0 }, rect);
    return { x, y };
  }

  function loseTrack(): void {
    holding = "no";
    send({ kind: "unseen-input" });
  }

  function press(event: MouseEvent): void {
    const [rect, at] = [board(), pointOf(event)];
    if (!rect || !at || isInIframe(rect)) {
      loseTrack();
      return;
    }
    holding = "button";
    send({ kind: "press", at });
  }

  function release(event: MouseEvent): void {
    pointer = event;
    if (holding === "no") return;
    const at = pointOf(event);
    holding = "no";
    send(at ? { kind: "release", at } : { kind: "unseen-input" });
  }

  const listen = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, (event) => event.isTrusted && act(event), { capture: true, passive: true, signal: until });

  listen("pointerdown", (event) => event.target === host || press(event));
  // HTML drag and drop cancels the pointer while the piece is still held.
  listen("dragstart", () => {
    if (holding === "button") holding = "drag-and-drop";
  });
  listen("pointercancel", () => holding === "button" && loseTrack());
  listen("pointermove", (event) => event.buttons === 0 && release(event));
  for (const type of ["pointerup", "dragend", "drop"] as const) listen(type, release);
  // Keys can pick up, carry and drop a piece too.
  listen("keydown", ({ target }) => holding === "no" && target !== host && loseTrack());
  listen("blur", ({ target }) => target === window && loseTrack());
  for (const type of ["resize", "wheel"] as const) listen(type, () => send({ kind: "page-moved" }));

  let active = false;
  const poll = setInterval(() => {
    if (navigator.userActivation.isActive === active) return;
    active = !active;
    send({ kind: "activity", active });
  }, ACTIVITY_POLL);
  until.addEventListener("abort", () => clearInterval(poll));

  return () => pointOf(pointer);
}
