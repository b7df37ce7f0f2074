import { useLayoutEffect, useRef } from "preact/hooks";

/** A click or a Space this soon, in milliseconds, after the result shows or after another such, was meant for a piece. */
const LATE_MS = 800;
/** In pixels, between the pointer and a card that has moved out of its way. */
const CLEARANCE = 24;

/**
 * Keeps a player who is still dropping pieces from pressing the result's buttons. `pointer` is the last that was seen
 * of the pointer on the well. Gives the props for the card.
 */
export function useLateInputGuard(pointer: PointerEvent | null) {
  const ref = useRef<HTMLElement>(null);
  const wasOnWell = useRef(pointer !== null);
  const last = useRef(performance.now());

  useLayoutEffect(() => {
    const [card, firstButton] = [ref.current, ref.current?.querySelector("button")];
    if (!card || !firstButton || !pointer) return;
    const { bottom } = card.getBoundingClientRect();
    const isOverButtons = pointer.clientY > firstButton.getBoundingClientRect().top - CLEARANCE;
    if (isOverButtons) card.style.marginBottom = `${Math.max(0, bottom - pointer.clientY + CLEARANCE)}px`;
  }, []);

  function refuseIfLate(event: Event) {
    if (event.timeStamp - last.current >= LATE_MS) return;
    last.current = event.timeStamp;
    event.preventDefault();
    event.stopPropagation();
  }
  return {
    ref,
    // Enter clicks with a count of 0, and never drops a piece.
    onClickCapture: (event: MouseEvent) => wasOnWell.current && event.detail > 0 && refuseIfLate(event),
    onKeyDownCapture: (event: KeyboardEvent) => event.key === " " && refuseIfLate(event),
  };
}
