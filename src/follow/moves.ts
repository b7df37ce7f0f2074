// What a run of moves makes of a followed game.
import { type Game, stepsOf } from "../advice/game.ts";
import { hasFullLine } from "../blast/board.ts";
import { type Move, playMove, playPlan, type Step } from "../blast/plan.ts";
import type { Position } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import { type Cell, sameCell, sameRows, withCells } from "../grid/shape.ts";

export interface GameRules {
  readonly comboRule: ComboRule;
  /** Cells that have been seen to stay when their line clears. */
  readonly stones: readonly Cell[];
}

export function playOn(position: Position, move: Move, { comboRule, stones }: GameRules): Step | null {
  const step = playMove(position, move, comboRule);
  if (!step || stones.length === 0) return step;
  return { ...step, after: { ...step.after, board: withCells(step.after.board, stones, true) } };
}

export const isSamePlacement = (a: Step, b: Step): boolean => sameCell(a.move, b.move) && sameRows(a.shape, b.shape);

/** The plan's other moves, if these steps are some of it, in any order, and it still ends on the same board. */
function restOf(plan: readonly Step[], steps: readonly Step[], after: Position, rule: ComboRule): Move[] | null {
  const left = plan.filter((planned) => !steps.some((step) => isSamePlacement(step, planned)));
  if (left.length === 0 || left.length + steps.length !== plan.length) return null;
  // The player may have taken the other of two equal pieces.
  const pieces = [...after.pieces];
  const moves = left.map(({ move, shape }) => {
    const piece = pieces[move.piece] ? move.piece : pieces.findIndex((other) => other && sameRows(other, shape));
    pieces[piece] = null;
    return { ...move, piece };
  });
  const end = playPlan(after, moves, rule)?.at(-1)?.after.board;
  return end && sameRows(end, plan.at(-1)?.after.board ?? []) ? moves : null;
}

/** Playing on takes the board as read. Only doubts about the pieces that are left remain. */
export function gameAfter(game: Game, steps: readonly Step[], { comboRule }: GameRules): Game {
  const position = steps.at(-1)?.after;
  if (!position) return game;
  const pieces = position.pieces.map((shape, slot) => (shape && game.doubts?.pieces[slot]) ?? null);
  return {
    position,
    moves: game.lineStands ? null : restOf(stepsOf(game, comboRule) ?? [], steps, position, comboRule),
    doubts: pieces.some(Boolean) ? { cells: [], pieces } : undefined,
    lineStands: hasFullLine(position.board, position.boxes),
  };
}
