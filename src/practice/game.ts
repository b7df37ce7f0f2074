import { cellsIn, placesFor } from "../blast/board.ts";
import { dealerFor, type PhoneDealer, startDealing } from "../blast/dealers.ts";
import { groupOf, type PieceGroup } from "../blast/pieces.ts";
import { type Move, playMove, type Step } from "../blast/plan.ts";
import { countPieces, EMPTY_TRAY, type Position, startOf, type Tray } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import { DEFAULT_VARIANT, type Variant, variantOf } from "../blast/variant.ts";
import { type Cell, isFilled, type Shape, sameCell } from "../grid/shape.ts";
import { seeded, seededV1 } from "../random/random.ts";

export const MAX_SEED = 2 ** 32 - 1;

const COMBO_RULE: ComboRule = "deal";

export const PHONE_DEALER: PhoneDealer = "families";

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

export const colourAt = ({ colours, position }: Game, { row, col }: Cell): Colour | null =>
  colours[row * position.board.length + col] ?? null;

/** Deals from the start each time, so that a saved game needs only its seed and a count. */
function dealAfter(variant: Variant, seed: number, deals: number): Tray {
  // Seeds of the 8×8 game were saved and shared under version 1.
  const random = variant === "8" ? seededV1(seed) : seeded(seed);
  const deal = startDealing(dealerFor(variant, PHONE_DEALER), random);
  for (let skipped = 0; skipped < deals; skipped++) deal();
  return deal();
}

export function newGame(seed: number, variant = DEFAULT_VARIANT): Game {
  const position = { ...startOf(variant), pieces: dealAfter(variant, seed, 0) };
  return { seed, deals: 1, position, colours: cellsIn(position.board).map(() => null), score: 0 };
}

/** A game that starts at any position. Its later deals are the seed's, from the second on. */
export function gameFrom(seed: number, start: Position): Game {
  const position = { ...start, pieces: EMPTY_TRAY.map((_, slot) => start.pieces[slot] ?? null) };
  const colours = cellsIn(start.board).map((cell) => (isFilled(start.board, cell) ? "other" : null));
  return { seed, deals: 1, position, colours, score: 0 };
}

/** What a move would do, or null when it is illegal. */
export const tryMove = (game: Game, move: Move): Step | null => playMove(game.position, move, COMBO_RULE);

/** The game after a step that `tryMove` gave, with a new deal if the tray ran out. */
export function advance(game: Game, { after, cells, shape, points }: Step): Game {
  const colours = cellsIn(after.board).map((cell) => {
    if (!isFilled(after.board, cell)) return null;
    return cells.some((placed) => sameCell(placed, cell)) ? colourOf(shape) : colourAt(game, cell);
  });
  const next = { ...game, position: after, colours, score: game.score + points };
  if (countPieces(after.pieces) > 0) return next;
  return {
    ...next,
    deals: game.deals + 1,
    position: { ...after, pieces: dealAfter(variantOf(after), game.seed, game.deals) },
  };
}

export const isOver = ({ position: { board, pieces } }: Game): boolean =>
  pieces.every((shape) => !shape || placesFor(board, shape).length === 0);

/** Null for anything but a whole number from 0 to `MAX_SEED`. */
export const parseSeed = (text: string): number | null =>
  /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
