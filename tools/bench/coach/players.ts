import { placesFor } from "../../../src/blast/board.ts";
import { dealerFor, startDealing } from "../../../src/blast/dealers.ts";
import type { Move } from "../../../src/blast/plan.ts";
import { type Position, startOf } from "../../../src/blast/position.ts";
import type { Effort, Strategy } from "../../../src/blast/strategy.ts";
import type { Variant } from "../../../src/blast/variant.ts";
import type { GameRecord } from "../../../src/coach/record.ts";
import { endOf, isFinished, type Turn } from "../../../src/coach/turn.ts";
import { formatTurn } from "../../../src/coach/turn-text.ts";
import { pick, type Random, seeded } from "../../../src/random/random.ts";
import type { Solver } from "../../../src/solver/solver.ts";

/** Gives the moves of one deal. */
export type Player = (start: Position, refills: boolean) => readonly Move[];

/** Plays any legal move, for as long as there is one. */
export function randomPlayer(random: Random): Player {
  return function play(start, refills): Move[] {
    const legal = start.pieces.flatMap((shape, piece) =>
      shape ? placesFor(start.board, shape).map((at) => ({ piece, ...at })) : [],
    );
    if (legal.length === 0) return [];
    const moves = [pick(random, legal)];
    return [...moves, ...play(endOf({ start, moves }), refills)];
  };
}

export const solverPlayer =
  (solver: Solver, strategy: Strategy, effort: Effort): Player =>
  (start, refills) =>
    solver.solve({ ...start, strategy, effort, refills, comboRule: "deal" }).moves;

interface Rules {
  readonly variant: Variant;
  readonly seed: number;
  readonly mostDeals: number;
  readonly refills?: boolean;
}

/** A game with Practice's dealer, as it would be recorded. */
export function recordGame(player: Player, { variant, seed, mostDeals, refills = false }: Rules): GameRecord {
  const deal = startDealing(dealerFor(variant, "families"), seeded(seed));
  const turns: Turn[] = [];
  for (let position = startOf(variant); turns.length < mostDeals; ) {
    const start = { ...position, pieces: deal().map((shape, slot) => position.pieces[slot] ?? shape) };
    const turn = { start, moves: player(start, refills).slice(0, refills ? 1 : undefined), refills, aided: false };
    turns.push(turn);
    if (!isFinished(turn)) break;
    position = endOf(turn);
  }
  return { variant, dealt: {}, dropped: 0, turns: turns.map(formatTurn).join(" ") };
}
