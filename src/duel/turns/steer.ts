// The player's turn. Nothing here can be reached in any other phase.
import { cellsAt, type Kind } from "../pieces.ts";
import { canReach, entering, type Step, stepped } from "../steering.ts";
import { isInside } from "../well.ts";
import type { Control, Duel, Steering } from "./state.ts";
import { lockDelayOf } from "./waits.ts";

/** The usual limit, which keeps a piece from being juggled for ever. It does not hold where a lock would lose. */
export const MOST_RESETS = 15;

export type Steered = Duel & { readonly phase: Steering };

export function startSteering(kind: Kind): Steering {
  const piece = entering(kind);
  return { kind: "steering", piece, lowest: piece.row, resets: 0, isPushed: false, held: [] };
}

/** A new ticket starts the fall or the lock delay again. A step through the air leaves the fall's clock running. */
export function step(before: Steered, way: Step): Steered {
  const { game, phase, hint } = before;
  const piece = stepped(game.well, phase.piece, way);
  if (!piece) return way === "down" ? { ...before, phase: { ...phase, isPushed: true } } : before;

  const hinted = hint?.branches[hint.chosen]?.pose;
  const duel = hinted && !canReach(game.well, piece, hinted) ? { ...before, hint: null } : before;
  const moved = { ...phase, piece, isPushed: false };
  if (piece.row > phase.lowest) return { ...duel, ticket: Symbol(), phase: { ...moved, lowest: piece.row, resets: 0 } };
  const isLocking = lockDelayOf(duel, phase) !== null || lockDelayOf(duel, moved) !== null;
  if (isLocking && (phase.resets < MOST_RESETS || !isInside(piece))) {
    return { ...duel, ticket: Symbol(), phase: { ...moved, resets: phase.resets + 1 } };
  }
  return { ...duel, phase: moved };
}

export function release(duel: Steered, control: Control): Steered {
  return { ...duel, phase: { ...duel.phase, held: duel.phase.held.filter((key) => key.step !== control) } };
}

/** Takes the step now, and again while the key stays down. Turns do not repeat. */
export function hold(duel: Steered, way: Step, isRepeating: boolean): Steered {
  const next = step(release(duel, way), way);
  if (way === "clockwise" || way === "anticlockwise") return next;
  const key = { step: way, isRepeating: isRepeating || way === "down", ticket: Symbol() };
  return { ...next, phase: { ...next.phase, held: [...next.phase.held, key] } };
}

/** Slides the piece until its middle is over the column, or something stops it. */
export function slideTo(duel: Steered, col: number): Steered {
  const cols = cellsAt(duel.phase.piece).map((cell) => cell.col);
  const distance = col - Math.floor((Math.min(...cols) + Math.max(...cols)) / 2);
  let slid = duel;
  for (let left = Math.abs(distance); left > 0; left--) slid = step(slid, distance < 0 ? "left" : "right");
  return slid;
}
