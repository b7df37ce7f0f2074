import { type Kernel, weightsIn } from "../../../src/duel/ai/kernel.ts";
import { FEATURES_SIZE, NETWORK_SIZE } from "../../../src/duel/ai/weights.ts";
import { pick, type Random } from "../../../src/random/random.ts";
import { type Lesson, learn } from "./learn.ts";
import { playGame } from "./self-play.ts";

/** The latest lessons are kept, and each new one pays for a few drawn from them. */
const MEMORY = 50_000;
const REPLAYS = 3;
const FIRST_RATE = 0.02;
const REPORTS = 10;
/** The widths of the first, random weights. */
const SPREAD = { features: 0.1, heads: 0.4 };

/** Temporal-difference learning: the network learns to say what a search of one more ply would. */
export function trainNetwork(kernel: Kernel, games: number, random: Random, report: (line: string) => void): void {
  const weights = weightsIn(kernel).subarray(0, NETWORK_SIZE);
  weights.set(weights.map((_, index) => (random() - 0.5) * SPREAD[index < FEATURES_SIZE ? "features" : "heads"]));

  const lessons: Lesson[] = [];
  let [seen, loss, steps] = [0, 0, 0];
  for (let game = 1; game <= games; game++) {
    const rate = FIRST_RATE * (1 - game / games);
    for (const lesson of playGame(kernel, random)) {
      lessons[seen++ % MEMORY] = lesson;
      for (let replay = 0; replay < REPLAYS; replay++, steps++) loss += learn(weights, pick(random, lessons), rate);
    }
    if (game % Math.ceil(games / REPORTS) !== 0) continue;
    report(`Network, game ${game} of ${games}: squared error ${(loss / steps).toFixed(4)}`);
    [loss, steps] = [0, 0];
  }
}
