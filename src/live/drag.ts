import type { TargetedPointerEvent } from "preact";

export type Press = TargetedPointerEvent<HTMLElement>;

/** Follows the pointer that went down, reporting how far it is from there, in CSS pixels. */
export function followDrag(down: Press, onMove: (dx: number, dy: number) => void, onEnd?: () => void): void {
  const handle = down.currentTarget;
  if (down.button !== 0) return;
  // Capture keeps the moves coming while the pointer is over a game's iframe.
  handle.setPointerCapture(down.pointerId);
  const drag = new AbortController();
  const listen = (type: "pointermove" | "lostpointercapture", act: (event: PointerEvent) => void) =>
    handle.addEventListener(type, (event) => event.isTrusted && event.pointerId === down.pointerId && act(event), {
      signal: drag.signal,
    });
  listen("pointermove", ({ clientX, clientY }) => onMove(clientX - down.clientX, clientY - down.clientY));
  listen("lostpointercapture", () => {
    drag.abort();
    onEnd?.();
  });
}
