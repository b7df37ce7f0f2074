import { positionOf } from "../game.ts";
import { stepped } from "../steering.ts";
import { isInside } from "../well.ts";
import type { Duel, Gravity, Question, Steering, Ticket } from "./state.ts";

const ROW_MS: Readonly<Record<Gravity, number | null>> = { off: null, slow: 1200, medium: 500, fast: 150 };
export const LOCK_DELAY_MS = 500;
/** Above the well a lock loses, and on a tall stack a piece rests there before its player has had a look. */
const LOCK_DELAY_ABOVE_MS = 5000;
const FIRST_REPEAT_MS = 170;
const REPEAT_MS = 45;
const AI_STEP_MS = 70;
const AI_FALL_MS = 170;
const LANDING_MS = 140;
const CLEARING_MS = 520;

export type Wait = { readonly ticket: Ticket } & (
  | { readonly kind: "time"; readonly ms: number }
  | { readonly kind: "answer"; readonly question: Question }
);

/** The time that a resting piece has left. Null while it can fall, and without gravity until it is pushed. */
export function lockDelayOf({ game, gravity }: Duel, { piece, isPushed }: Steering): number | null {
  if (stepped(game.well, piece, "down") || (gravity === "off" && !isPushed)) return null;
  return isInside(piece) ? LOCK_DELAY_MS : LOCK_DELAY_ABOVE_MS;
}

/** What ends the state unless the player does. Each wait is to be started once, when its ticket first shows. */
export function waitsOf(duel: Duel): Wait[] {
  const { game, phase, mode, ticket } = duel;
  const after = (ms: number | null, named = ticket): Wait[] =>
    ms === null ? [] : [{ kind: "time", ticket: named, ms }];
  const ask = (question: Omit<Question, "position">): Wait[] => [
    { kind: "answer", ticket, question: { position: positionOf(game), ...question } },
  ];
  if (mode === "hint" && phase.kind === "steering" && !duel.hint) return ask({ level: "hard", falling: phase.piece });
  if (mode !== "playing") return [];

  switch (phase.kind) {
    case "steering": {
      // Of left and right, the later one repeats.
      const sideways = phase.held.findLast(({ step }) => step !== "down");
      const repeats = phase.held
        .filter((key) => key === sideways || key.step === "down")
        .flatMap((key) => after(key.isRepeating ? REPEAT_MS : FIRST_REPEAT_MS, key.ticket));
      return [...after(lockDelayOf(duel, phase) ?? ROW_MS[duel.gravity]), ...repeats];
    }
    case "thinking":
      return ask({ level: duel.level });
    case "moving":
      return after(phase.piece.row === phase.target.row ? AI_FALL_MS : AI_STEP_MS);
    case "landed":
      return after(phase.lock.points > 0 || game.ending ? CLEARING_MS : LANDING_MS);
    case "over":
      return [];
  }
}
