import type { Hand } from "../follow/frame.ts";
import type { CssRect } from "../grid/rect.ts";

/**
 * Tells whether the player is holding a piece, which no picture can prove. It only listens.
 * `onRelease` fires when a move may just have been made.
 */
export function watchHand(overlay: Element, onRelease: () => void, until: AbortSignal) {
  let hand: Hand = "unseen";
  let dragAndDrop = false;

  function release() {
    dragAndDrop = false;
    if (hand !== "holding") return;
    hand = "free";
    onRelease();
  }

  const listen = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, (event) => event.isTrusted && act(event), { capture: true, passive: true, signal: until });

  listen("pointerdown", ({ target }) => {
    if (target !== overlay) hand = "holding";
  });
  // HTML drag and drop cancels the pointer while the piece is still held.
  listen("dragstart", () => {
    dragAndDrop = true;
    hand = "holding";
  });
  listen("pointercancel", () => dragAndDrop || release());
  listen("pointermove", ({ buttons }) => buttons === 0 && release());
  for (const type of ["pointerup", "dragend", "drop"] as const) listen(type, release);

  /** A frame keeps its pointer events to itself. */
  return (board: CssRect | null): Hand => {
    const under = board ? document.elementsFromPoint(board.x + board.width / 2, board.y + board.height / 2) : [];
    return under.some((element) => element.matches("iframe, embed, object")) ? "unseen" : hand;
  };
}
