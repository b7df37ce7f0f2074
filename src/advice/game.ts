import { type Board, countLines, fullLines, type Lines, NO_LINES } from "../blast/board.ts";
import { type Move, playPlan, type Step } from "../blast/plan.ts";
import { countPieces, type Position, START, startOf } from "../blast/position.ts";
import { type Combo, type ComboRule, NO_COMBO } from "../blast/scoring.ts";
import { hasBoxes, sideOf, type Variant } from "../blast/variant.ts";
import { sameRows } from "../grid/shape.ts";
import type { Doubts } from "./doubts.ts";

/** What a surface advises on. */
export interface Game {
  readonly position: Position;
  /** The plan for this very position, or null while there is none. */
  readonly moves: readonly Move[] | null;
  /** Present while a position read from a picture waits for the player's check. Any plan is a guess until then. */
  readonly doubts?: Doubts;
  /** The game has left a full line on its board. Only the plan's first move can then be relied on. */
  readonly lineStands?: boolean;
}

export const NEW_GAME: Game = { position: START, moves: null };

/** The edit that switches variant. A board of the same size keeps its painting and its pieces. */
export const switchTo = (variant: Variant, { board }: Position): Partial<Position> =>
  board.length === sideOf(variant) ? { boxes: hasBoxes(variant), combo: NO_COMBO } : startOf(variant);

/** Null while there is no plan. Empty when no piece fits. */
export const stepsOf = ({ position, moves }: Game, rule: ComboRule): Step[] | null =>
  moves && playPlan(position, moves, rule);

/** Full lines that the player must mend, as no game would show them. */
export const impossibleLines = ({ position, lineStands }: Game): Lines =>
  lineStands ? NO_LINES : fullLines(position.board, position.boxes);

export const isSolvable = (game: Game): boolean =>
  countPieces(game.position.pieces) > 0 && countLines(impossibleLines(game)) === 0;

/** A combo goes on only where a picture shows the known board, or one that its plan leads to. */
export function comboOn(board: Board, game: Game, rule: ComboRule): Combo {
  const known = [game.position, ...(stepsOf(game, rule) ?? []).map(({ after }) => after)];
  return known.find((one) => sameRows(one.board, board))?.combo ?? NO_COMBO;
}
