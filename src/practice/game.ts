import { ALL_CELLS, BOARD_SIZE, placesFor } from "../blast/board.ts";
import { startDealing } from "../blast/dealers.ts";
import { groupOf, type PieceGroup } from "../blast/pieces.ts";
import { type Move, playMove, type Step } from "../blast/plan.ts";
import { countPieces, type Position, START, type Tray } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import { type Cell, isFilled, type Shape, sameCell } from "../grid/shape.ts";
import { seeded } from "../random/random.ts";

export const MAX_SEED = 2 ** 32 - 1;

const COMBO_RULE: ComboRule = "deal";

export type Colour = PieceGroup | "other";

export interface Game {
  readonly seed: number;
  /** Deals so far, the one in the tray included. */
  readonly deals: number;
  readonly position: Position;
  /** One for each cell, in reading order; null where the board is empty. */
  readonly colours: readonly (Colour | null)[];
  readonly score: number;
}

export const colourOf = (shape: Shape): Colour => groupOf(shape) ?? "other";

export const colourAt = ({ colours }: Game, { row, col }: Cell): Colour | null =>
  colours[row * BOARD_SIZE + col] ?? null;

/** Deals from the start each time, so that a saved game needs only its seed and a count. */
function dealAfter(seed: number, deals: number): Tray {
  const deal = startDealing("families", seeded(seed));
  for (let skipped = 0; skipped < deals; skipped++) deal();
  return deal();
}

export function newGame(seed: number): Game {
  const position = { ...START, pieces: dealAfter(seed, 0) };
  return { seed, deals: 1, position, colours: ALL_CELLS.map(() => null), score: 0 };
}

/** What a move would do, or null when it is illegal. */
export const tryMove = (game: Game, move: Move): Step | null => playMove(game.position, move, COMBO_RULE);

/** The game after a step that `tryMove` gave, with a new deal if the tray ran out. */
export function advance(game: Game, { after, cells, shape, points }: Step): Game {
  const colours = ALL_CELLS.map((cell) => {
    if (!isFilled(after.board, cell)) return null;
    return cells.some((placed) => sameCell(placed, cell)) ? colourOf(shape) : colourAt(game, cell);
  });
  const next = { ...game, position: after, colours, score: game.score + points };
  if (countPieces(after.pieces) > 0) return next;
  return { ...next, deals: game.deals + 1, position: { ...after, pieces: dealAfter(game.seed, game.deals) } };
}

export const isOver = ({ position: { board, pieces } }: Game): boolean =>
  pieces.every((shape) => !shape || placesFor(board, shape).length === 0);

/** Null for anything but a whole number from 0 to `MAX_SEED`. */
export const parseSeed = (text: string): number | null =>
  /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
