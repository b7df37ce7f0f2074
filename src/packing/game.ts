import type { Shape } from "../grid/shape.ts";
import { withPiece } from "./edit.ts";
import { without } from "./moves.ts";
import { areaOf, areaToCover, type Placement, type Puzzle } from "./puzzle.ts";

/** A puzzle and how far the player has come. A piece's shape is the way that it was last turned. */
export interface Game {
  readonly puzzle: Puzzle;
  /** In playing order. */
  readonly placed: readonly Placement[];
  /** A solution that is known without searching, such as the partition of a generated level. */
  readonly solution: readonly Placement[] | null;
}

export const startGame = (puzzle: Puzzle, solution: Game["solution"] = null): Game => ({
  puzzle,
  placed: [],
  solution,
});

export const isFinished = ({ puzzle, placed }: Game): boolean =>
  placed.length > 0 && areaOf(placed) === areaToCover(puzzle);

/** The piece as it lies on the board or in the tray. */
export const shapeIn = ({ puzzle, placed }: Game, index: number): Shape =>
  placed.find(({ piece }) => piece === index)?.shape ?? puzzle.pieces[index]?.shape ?? [];

/** Placed last, wherever it was before. The caller has checked that it fits. */
export const withPlaced = (game: Game, placement: Placement): Game => ({
  ...game,
  placed: [...without(game.placed, placement.piece), placement],
});

/** In the tray, lying as `shape`. */
export const withInTray = (game: Game, piece: number, shape = shapeIn(game, piece)): Game => ({
  ...game,
  puzzle: withPiece(game.puzzle, piece, { shape }),
  placed: without(game.placed, piece),
});
