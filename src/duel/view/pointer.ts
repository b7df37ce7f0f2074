import { useLayoutEffect, useRef } from "preact/hooks";
import type { Control } from "../turns/state.ts";
import { WIDTH } from "../well.ts";
import type { Send } from "./session.ts";

/** A finger that moves less, in pixels, has tapped. */
const TAP_SLOP = 10;
/** A finger that moves this far down, and hardly sideways, drops the piece. */
const SWIPE = 70;

type On<Input> = Input & { readonly currentTarget: Element };

function columnUnder({ clientX, currentTarget }: On<MouseEvent>): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.floor(((clientX - left) / width) * WIDTH);
}

/** A mouse aims by hovering, drops with a click and turns with a right click. A finger drags, taps and swipes. */
export function usePointer(send: Send, isSteering: boolean) {
  const touch = useRef<PointerEvent | null>(null);

  // After a click the next piece starts under the mouse, so that its ghost shows where another click would drop it.
  // A mouse that only lies on the well leaves a keyboard player's pieces alone.
  const aim = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (!isSteering || aim.current === null) return;
    send({ kind: "point", col: aim.current });
    aim.current = null;
  }, [isSteering, send]);

  function point(event: On<MouseEvent>) {
    if (aim.current !== null) aim.current = columnUnder(event);
    send({ kind: "point", col: columnUnder(event) });
  }
  const tap = (control: Control) => send({ kind: "press", control });
  const travel = (from: PointerEvent, to: PointerEvent) => ({
    across: Math.abs(to.clientX - from.clientX),
    down: to.clientY - from.clientY,
  });

  return {
    onPointerDown(event: On<PointerEvent>) {
      if (event.pointerType === "mouse") return;
      // No mouse events are to follow.
      event.preventDefault();
      touch.current = event;
    },
    onPointerMove(event: On<PointerEvent>) {
      if (event.pointerType === "mouse") return point(event);
      const moved = touch.current && travel(touch.current, event);
      if (moved && moved.across > Math.max(TAP_SLOP, moved.down)) point(event);
    },
    onPointerUp(event: On<PointerEvent>) {
      const moved = touch.current && travel(touch.current, event);
      touch.current = null;
      if (!moved) return;
      if (Math.hypot(moved.across, moved.down) < TAP_SLOP) tap("clockwise");
      else if (moved.down > Math.max(SWIPE, 2 * moved.across)) tap("drop");
    },
    onMouseDown(event: On<MouseEvent>) {
      if (event.button === 2) tap("clockwise");
      // The second click of a double click was meant for whatever the first one closed.
      if (event.button === 1 || (event.button === 0 && event.detail > 1)) return;
      point(event);
      if (event.button !== 0) return;
      aim.current = columnUnder(event);
      tap("drop");
    },
    onPointerLeave() {
      aim.current = null;
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
}
