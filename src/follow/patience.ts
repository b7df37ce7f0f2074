import { type Evidence, supportFor, type Weighing } from "./explanations.ts";
import type { Watching } from "./state.ts";

/** How long an explanation must lead, in milliseconds, for each thing that makes it uncertain. */
export const PATIENCE = {
  /** With the hand unseen, any piece that is held in line with the cells looks like a move. */
  otherMove: 200,
  /** A game takes a moment to show a drop. */
  undo: 400,
  closeRival: 500,
  /** Its cells have changed, but not into blocks: a preview, or blocks that the reader cannot tell. */
  faint: { free: 250, unseen: 1200 },
};

/** In log odds: the lead that is clear, and the support that shows blocks. */
const CLEAR_LEAD = 2;
export const SOLID = 2;

const isFaint = ({ best }: Weighing, evidence: Evidence): boolean =>
  best.steps.length > 0 && supportFor(best, evidence) < SOLID;

const hasCloseRival = ({ best, lead }: Weighing): boolean => lead < CLEAR_LEAD && !best.planned;

/** In milliseconds. */
export function patienceFor(weighing: Weighing, { hand }: Watching, evidence: Evidence): number {
  const isFree = hand.grip === "free";
  return Math.max(
    weighing.best.planned || isFree ? 0 : PATIENCE.otherMove,
    weighing.best.undone > 0 ? PATIENCE.undo : 0,
    hasCloseRival(weighing) ? PATIENCE.closeRival : 0,
    isFaint(weighing, evidence) ? PATIENCE.faint[isFree ? "free" : "unseen"] : 0,
  );
}

/** A piece that has only shifted looks gone until the tray is read, and a banner then passes for its cells. */
export const isPlain = (weighing: Weighing, evidence: Evidence): boolean =>
  !isFaint(weighing, evidence) && !hasCloseRival(weighing);
