// Whether accuracy ranks players as their strength does, and how long a review takes.
import { parseArgs } from "node:util";
import { startOf } from "../../src/blast/position.ts";
import { DEFAULT_VARIANT, VARIANTS } from "../../src/blast/variant.ts";
import { type GameRecord, textsOf } from "../../src/coach/record.ts";
import { reviewTurns, summaryOf } from "../../src/coach/review.ts";
import { mean, range, sum } from "../../src/grid/numbers.ts";
import { seeded } from "../../src/random/random.ts";
import { solverFor } from "../engine/solvers.ts";
import { choiceOption, wholeOption } from "../scripts.ts";
import { type Player, randomPlayer, recordGame, solverPlayer } from "./coach/players.ts";

const TIMED_DEALS = 200;

const { values } = parseArgs({
  options: {
    variant: { type: "string" },
    games: { type: "string" },
    deals: { type: "string" },
    deep: { type: "boolean" },
    refills: { type: "boolean" },
  },
});
const variant = choiceOption("variant", values.variant, VARIANTS) ?? DEFAULT_VARIANT;
const games = wholeOption("games", values.games, 1, 100_000) ?? 200;
const mostDeals = wholeOption("deals", values.deals, 1, 5000) ?? 30;
const { refills } = values;

const solver = await solverFor(startOf(variant));
const players: Record<string, Player> = {
  random: randomPlayer(seeded(0)),
  classic: solverPlayer(solver, "classic", "instant"),
  survive: solverPlayer(solver, "survive", values.deep ? "deep" : "instant"),
};

const percent = (share: number) => Number((100 * share).toFixed(1));

/** Of CPU time, for the first deals of these games taken as one. */
function secondsToReview(records: readonly GameRecord[]): number {
  const before = process.cpuUsage();
  let deals = 0;
  for (const record of records) {
    for (const _ of deals < TIMED_DEALS ? reviewTurns(solver, record) : []) deals++;
  }
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1e6 / deals) * TIMED_DEALS;
}

function measure(player: Player) {
  const records = range(1, games + 1).map((seed) => recordGame(player, { variant, seed, mostDeals, refills }));
  const summaries = records.map((record) => summaryOf([...reviewTurns(solver, record)]));
  const accuracies = summaries.flatMap(({ accuracy }) => accuracy ?? []);
  const spread = Math.sqrt(mean(accuracies.map((one) => (one - mean(accuracies)) ** 2)));
  return {
    deals: sum(records.map((record) => textsOf(record).length)),
    "accuracy %": percent(mean(accuracies)),
    "±": percent(spread / Math.sqrt(accuracies.length)),
    mistakes: sum(summaries.map(({ mistakes }) => mistakes)),
    [`s per ${TIMED_DEALS} deals`]: Number(secondsToReview(records).toFixed(2)),
  };
}

console.log(`Variant ${variant}: ${games} games of at most ${mostDeals} deals`);
console.table(Object.fromEntries(Object.entries(players).map(([name, player]) => [name, measure(player)])));
