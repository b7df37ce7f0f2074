import { type Kernel, weightsIn } from "../../../src/duel/ai/kernel.ts";
import { FOR_ROWS, SAFE_LEAD, SEARCHES } from "../../../src/duel/ai/searches.ts";
import { FAULTS, NETWORK_SIZE } from "../../../src/duel/ai/weights.ts";
import { type Game, moverOf } from "../../../src/duel/game.ts";
import { NO_ROOM_POINTS } from "../../../src/duel/scoring.ts";
import { mean } from "../../../src/grid/numbers.ts";
import type { Random } from "../../../src/random/random.ts";
import { playOut, searching } from "../../bench/duel/match.ts";

const CANDIDATES = 16;
const ELITE = 5;
const GAMES = 30;
/** For each fault, in hundreds of points: where the search starts, and how far it first looks each way. */
const START = [0.4, 0.4, 0.1, 0.05];
const NARROWING = 0.8;

const leadOf = ({ scores }: Game): number => scores.ai - scores.player;

/** The lead from rows alone, which is far less noisy than who won. */
function harvestOf(game: Game): number {
  const bonus = game.ending && game.ending !== "limit" ? NO_ROOM_POINTS * (moverOf(game) === "ai" ? -1 : 1) : 0;
  return Math.min(leadOf(game) - bonus, SAFE_LEAD);
}

/** Tunes the costs of a mess by the cross-entropy method, in games against Classic. */
export function tuneMess(kernel: Kernel, rounds: number, random: Random, report: (line: string) => void): void {
  const weights = weightsIn(kernel).subarray(NETWORK_SIZE);
  const seats = {
    ai: searching(kernel, () => ({ ...FOR_ROWS, depth: 2, lines: 1 })),
    player: searching(kernel, (position) => ({ ...SEARCHES.classic(position), lines: 1 })),
  };
  let centre = START;
  for (let round = 0, reach = 1; round < rounds; round++, reach *= NARROWING) {
    const tried = Array.from({ length: CANDIDATES }, () => {
      const costs = centre.map((cost, fault) => cost + (2 * random() - 1) * reach * (START[fault] ?? 0));
      weights.set(costs);
      const games = Array.from({ length: GAMES }, (_, game) =>
        playOut(round * GAMES + game, seats, (played) => leadOf(played) >= SAFE_LEAD),
      );
      return { costs, harvest: mean(games.map(harvestOf)) };
    });
    const elite = tried.sort((a, b) => b.harvest - a.harvest).slice(0, ELITE);
    centre = FAULTS.map((_, fault) => mean(elite.map(({ costs }) => costs[fault] ?? 0)));
    const costs = FAULTS.map((name, fault) => `${name} ${centre[fault]?.toFixed(2)}`).join(", ");
    report(
      `Mess, round ${round + 1} of ${rounds}: lead ${mean(tried.map(({ harvest }) => harvest)).toFixed(0)}; ${costs}`,
    );
  }
  weights.set(centre);
}
