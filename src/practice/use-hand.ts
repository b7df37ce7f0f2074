import { useSignal } from "@preact/signals";
import type { RefObject, TargetedPointerEvent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ARROWS } from "../ui/arrows.ts";
import { isOver } from "./game.ts";
import { carry, gripOn, type Hand, pickUp, steer } from "./hand.ts";
import type { Session } from "./session.ts";

/** What a slot of the tray reports. */
export interface SlotInput {
  press(piece: number, event: TargetedPointerEvent<HTMLElement>): void;
  drag(event: PointerEvent): void;
  release(event: PointerEvent): void;
  lose(event: PointerEvent): void;
  /** Enter or Space: picks the piece up, or drops it. */
  activate(piece: number): void;
  leave(piece: number): void;
}

/** Turns pointer and key input into a held piece, and a dropped piece into a move. */
export function useHand(session: Session, stage: RefObject<HTMLElement | null>): [Hand | null, SlotInput] {
  const hand = useSignal<Hand | null>(null);
  const boardRect = () => stage.current?.querySelector(".practice-board")?.getBoundingClientRect();
  const side = () => session.game.value.position.board.length;
  const focusSlot = (piece: number) => stage.current?.querySelectorAll<HTMLElement>(".practice-slot")[piece]?.focus();
  const playable = (piece: number) => (isOver(session.game.value) ? null : session.game.value.position.pieces[piece]);
  const draggedBy = ({ pointerId }: PointerEvent) =>
    hand.value?.kind === "dragged" && hand.value.pointerId === pointerId ? hand.value : null;

  const take = (piece: number) => {
    const shape = playable(piece);
    if (!shape || hand.value?.kind === "dragged") return;
    focusSlot(piece);
    hand.value = pickUp(session.game.value.position.board, shape, piece);
  };

  const input: SlotInput = {
    press(piece, event) {
      const shape = playable(piece);
      const board = boardRect();
      const drawn = event.currentTarget.firstElementChild?.getBoundingClientRect();
      if (!shape || !board || !drawn || event.button !== 0 || hand.value?.kind === "dragged") return;
      // Focus goes to the stage and not the slot, so that no focus ring is left in the tray.
      event.preventDefault();
      stage.current?.focus({ preventScroll: true });
      const { pointerId, pointerType } = event;
      event.currentTarget.setPointerCapture(pointerId);
      const grip = gripOn(shape, drawn, event, pointerType === "touch");
      hand.value = { kind: "dragged", shape, pointerId, grip, ...carry(piece, grip, event, board, side()) };
    },
    drag(event) {
      const held = draggedBy(event);
      const board = boardRect();
      if (held && board) hand.value = { ...held, ...carry(held.move.piece, held.grip, event, board, side()) };
    },
    release(event) {
      const held = draggedBy(event);
      if (held) session.play(held.move);
      input.lose(event);
    },
    lose(event) {
      if (draggedBy(event)) hand.value = null;
    },
    activate(piece) {
      const held = hand.value;
      if (held?.kind !== "steered" || held.move.piece !== piece) return take(piece);
      if (session.play(held.move)) focusSlot(session.game.value.position.pieces.findIndex((shape) => shape !== null));
    },
    leave(piece) {
      if (hand.value?.kind === "steered" && hand.value.move.piece === piece) hand.value = null;
    },
  };

  // A move or a new game ends the hold: the held piece may no longer be in the tray.
  useLayoutEffect(
    () =>
      session.game.subscribe(() => {
        hand.value = null;
      }),
    [session],
  );

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const { key, target } = event;
      const forGame = target === document.body || (target instanceof Node && stage.current?.contains(target));
      if (!forGame || event.altKey || event.ctrlKey || event.metaKey) return;
      const arrow = ARROWS[key];
      if (/^[1-3]$/.test(key)) take(Number(key) - 1);
      else if (key === "Escape" && hand.value) hand.value = null;
      else if (arrow && hand.value?.kind === "steered") hand.value = steer(hand.value, arrow, side());
      // A held Enter would play piece after piece, and then start a new game.
      else if (!(key === "Enter" && event.repeat)) return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [session]);

  return [hand.value, input];
}
