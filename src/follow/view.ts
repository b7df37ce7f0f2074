// What the player is shown of a state.
import { isOver } from "../advice/advice.ts";
import { inLines } from "../blast/board.ts";
import type { Step } from "../blast/plan.ts";
import type { BoardRect } from "../grid/rect.ts";
import { areBoxesGuessed, hasFullBox } from "./boxes.ts";
import { layoutFor } from "./layout.ts";
import { awaitsRefill } from "./refill.ts";
import { isUnchanged } from "./slots.ts";
import type { State } from "./state.ts";

export type Phase = "idle" | "following" | "predicted" | "asking" | "lost" | "over";

/** How long the game is out of sight, in milliseconds, before its ghosts go, and before it is called lost. */
const OUT_OF_SIGHT = { ghosts: 800, lost: 1800 };

const unseenFor = ({ watch, now }: State): number => (watch?.outOfSight ? now - watch.outOfSight.since : -1);

export function phaseOf(state: State): Phase {
  const { watch, advice } = state;
  if (!watch) return "idle";
  const isLost = unseenFor(state) >= (watch.last ? OUT_OF_SIGHT.lost : 0);
  if (advice.game.doubts) return isLost ? "lost" : "asking";
  if (watch.last && isOver(advice) && !awaitsRefill(state)) return "over";
  if (isLost) return "lost";
  return watch.predicted ? "predicted" : "following";
}

/** Whether anything may be drawn on the game. A scan reads it bare. */
export function showsAdvice(state: State): boolean {
  const { watch, scanning } = state;
  return !watch || !(scanning || watch.contradicted || awaitsRefill(state) || unseenFor(state) >= OUT_OF_SIGHT.ghosts);
}

/** Whether the game may not go on from this step as the solver expects. */
function endsPlan(state: State, { cleared, after }: Step): boolean {
  if (!state.watch) return false;
  const fillsBox = Boolean(cleared.boxes?.length) || hasFullBox(after.board);
  const { stones, refills } = state.watch;
  return refills || (fillsBox && areBoxesGuessed(state)) || stones.some((cell) => inLines(cleared, cell));
}

/** What makes one piece doubtful may hide part of another, so only the next move is shown then. */
export function ghostsOf(state: State, plan: readonly Step[]): readonly Step[] {
  const isDoubtful = state.advice.game.doubts?.pieces.some(Boolean);
  const last = plan.findIndex((step) => isDoubtful || endsPlan(state, step));
  return showsAdvice(state) ? plan.slice(0, last < 0 ? undefined : last + 1) : [];
}

/** Where the piece of each ghost lies in the tray. Steps count from 1. */
export function marksOf({ watch, advice }: State, ghosts: readonly Step[]): { step: number; rect: BoardRect }[] {
  const isAdrift = watch?.reflows && !layoutFor(watch.layouts, advice.game.position.pieces);
  return ghosts.flatMap(({ move: { piece } }, index) => {
    const rect = watch?.slots[piece]?.rect;
    return rect && !watch.marksOff && !(isAdrift && (watch.predicted || watch.sought.slots.includes(piece)))
      ? [{ step: index + 1, rect }]
      : [];
  });
}

/** The places of the pieces that have no ghost, which no mark may cover. */
export const unmarkedOf = ({ watch, advice }: State, ghosts: readonly Step[]): BoardRect[] =>
  advice.game.position.pieces.flatMap((shape, slot) =>
    shape && !ghosts.some(({ move }) => move.piece === slot) ? (watch?.slots[slot]?.rect ?? []) : [],
  );

/** Whether a piece may be in the player's hand. Nothing on the board may then take the pointer, or it could take the drop. */
export function mayBeDragging({ hand, active, watch, advice }: State): boolean {
  const isLifted = (slot: number) =>
    !!watch?.last && !!watch.slots[slot] && !isUnchanged(watch.slots, watch.last.frame, slot);
  const isUnseenDrag =
    hand.grip === "unseen" && active && advice.game.position.pieces.some((shape, slot) => shape && isLifted(slot));
  return hand.grip === "holding" || isUnseenDrag;
}
