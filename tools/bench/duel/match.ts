import { search } from "../../../src/duel/ai/ai.ts";
import { beginSearch, type Kernel, poseOf } from "../../../src/duel/ai/kernel.ts";
import { FOR_LAST_MOVE, type SearchSettings } from "../../../src/duel/ai/searches.ts";
import { type Game, moverOf, newGame, type Position, play, positionOf, type Side } from "../../../src/duel/game.ts";
import type { Pose } from "../../../src/duel/pieces.ts";
import { entryOf } from "../../../src/duel/well.ts";

/** Gives null when the piece has no straight drop. */
export type Contestant = (position: Position) => Pose | null;

export const searching =
  (kernel: Kernel, settingsFor: (position: Position) => SearchSettings): Contestant =>
  (position) =>
    search(kernel, position, settingsFor(position)).branches[0]?.pose ?? null;

/** Wins if it can, takes what it can, hands over as little as it can, and otherwise stacks tidily. */
export const wary =
  (kernel: Kernel): Contestant =>
  (position) => {
    const moves = beginSearch(kernel, position, FOR_LAST_MOVE, FOR_LAST_MOVE.nodes);
    const appeals = moves.map((move) => kernel.appealOfMove(move));
    return poseOf(position.well, moves[appeals.indexOf(Math.max(...appeals))] ?? -1);
  };

/** Game number `index` of a match of straight drops, in which each seed is played from both seats. */
export function playOut(index: number, seats: Record<Side, Contestant>, isDecided?: (game: Game) => boolean): Game {
  let game = newGame(index >> 1, index & 1 ? "ai" : "player");
  while (!game.ending && !isDecided?.(game)) {
    const position = positionOf(game);
    // Without a straight drop the piece stays above the well, which loses as having no place does.
    game = play(game, seats[moverOf(game)](position) ?? entryOf(position.piece)).game;
  }
  return game;
}
