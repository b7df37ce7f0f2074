import { BOARD_SIZE } from "../blast/board.ts";
import type { Hand } from "../follow/frame.ts";
import { type CssRect, grown, overlapArea } from "../grid/rect.ts";
import type { Layer } from "./layer.ts";
import type { OverlayState } from "./state.ts";

/** How far a click may miss a piece, or slide, in CSS pixels. */
const SLIP = 12;

const isOn = ({ x, y }: MouseEvent, rect: CssRect, margin: number): boolean =>
  overlapArea(grown(rect, margin), { x, y, width: 1, height: 1 }) > 0;

/**
 * Tells whether the player has a piece in hand, which no picture can prove. It only listens.
 * `onRelease` fires when a move may just have been made.
 */
export function watchHand({ host }: Layer, state: OverlayState, onRelease: () => void, until: AbortSignal) {
  let hand: Hand = "unseen";
  let dragAndDrop = false;
  /** The last press, if it was on a piece of the tray. */
  let grab: MouseEvent | null = null;
  /** A piece has been clicked, which in some games picks it up. */
  let picked = false;
  let presses = 0;

  function press(event: MouseEvent) {
    grab = state.pieceRects.value.some((piece) => isOn(event, piece, SLIP)) ? event : null;
    hand = "holding";
    presses++;
  }

  function release({ x, y }: MouseEvent) {
    dragAndDrop = false;
    if (hand !== "holding") return;
    const hadPiece = picked || grab !== null;
    picked = grab !== null && Math.hypot(x - grab.x, y - grab.y) < SLIP;
    hand = picked ? "unseen" : "free";
    // If this was a move, the next capture shows a tray that the old mark would partly hide.
    if (hadPiece && !picked) state.unmark();
    onRelease();
  }

  function hover(event: MouseEvent) {
    release(event);
    const board = state.board.value;
    if (picked && board) hand = isOn(event, board, board.width / BOARD_SIZE / 2) ? "carrying" : "unseen";
  }

  const listen = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, (event) => event.isTrusted && act(event), { capture: true, passive: true, signal: until });

  listen("pointerdown", (event) => event.target === host || press(event));
  // HTML drag and drop cancels the pointer while the piece is still held.
  listen("dragstart", () => {
    dragAndDrop = true;
    hand = "holding";
  });
  listen("pointercancel", (event) => dragAndDrop || release(event));
  listen("pointermove", (event) => event.buttons === 0 && hover(event));
  for (const type of ["pointerup", "dragend", "drop"] as const) listen(type, release);
  // Keys can pick up, carry and drop a piece too.
  listen("keydown", () => {
    picked = false;
    if (hand !== "holding") hand = "unseen";
  });

  /** A frame keeps its pointer events to itself. */
  function isFramed(): boolean {
    const board = state.board.value;
    const under = board ? document.elementsFromPoint(board.x + board.width / 2, board.y + board.height / 2) : [];
    return under.some((element) => element.matches("iframe, embed, object"));
  }

  return {
    isHolding: () => hand === "holding" && !isFramed(),

    /** Starts a capture. The result gives the hand for it, which is "holding" if it closed at any time since. */
    mark(): () => Hand {
      const before = presses;
      return () => {
        if (isFramed()) return "unseen";
        return presses === before ? hand : "holding";
      };
    },
  };
}
