// Each strategy's strength and speed. A figure after ± is one standard error.

import { parseArgs } from "node:util";
import { ALL_DEALERS, DEALERS, type Dealer, startDealing, USUAL_DEALER } from "../../src/blast/dealers.ts";
import { withDealt } from "../../src/blast/dealt.ts";
import { startOf } from "../../src/blast/position.ts";
import { COMBO_RULES, type ComboRule } from "../../src/blast/scoring.ts";
import { EFFORTS, type Effort, STRATEGIES, type Strategy } from "../../src/blast/strategy.ts";
import { DEFAULT_VARIANT, VARIANTS, type Variant } from "../../src/blast/variant.ts";
import { mean, range, sum } from "../../src/grid/numbers.ts";
import { seeded } from "../../src/random/random.ts";
import { loadSolver, type Problem } from "../../src/solver/solver.ts";
import { readFromSource } from "../kernel/files.ts";
import { choiceOption, wholeOption } from "../scripts.ts";
import { playGame, playRefillingGame, type Style } from "./solver/games.ts";
import { deathsLessLuck } from "./solver/luck.ts";
import { signatureOf } from "./solver/signature.ts";

const SCORED_DEALS = 1000;
const TIMED_DEALS = 300;
/** One deal's luck is partly undone by the next one's, so errors are taken over runs of this many. */
const DEALS_PER_RUN = 100;
/** No three of the game's shapes have more plans on the empty board. */
const WIDEST_TRAY = [["#"], ["##"], ["#", "#"]];
/** Those that end a game soon enough for deaths to be counted. */
const DEADLY_DEALERS: Record<Variant, readonly Dealer[]> = {
  8: DEALERS,
  "9-boxes": ["woodoku-big"],
  9: ["woodoku-big"],
  10: ["1010-big"],
};

const { values } = parseArgs({
  options: {
    deaths: { type: "string" },
    deals: { type: "string" },
    games: { type: "string" },
    seed: { type: "string" },
    variant: { type: "string" },
    dealer: { type: "string" },
    strategy: { type: "string" },
    tell: { type: "string" },
    deep: { type: "boolean" },
    refills: { type: "boolean" },
  },
});
const deaths = wholeOption("deaths", values.deaths, 0, 100_000) ?? 16;
const deals = wholeOption("deals", values.deals, 10 * DEALS_PER_RUN, 100_000_000);
const games = wholeOption("games", values.games, 0, 100_000) ?? 16;
const seed = wholeOption("seed", values.seed, 0, 2 ** 31) ?? 1;
const effort: Effort = values.deep ? "deep" : "instant";
const variant = choiceOption("variant", values.variant, VARIANTS) ?? DEFAULT_VARIANT;
const dealerAsked = choiceOption("dealer", values.dealer, ALL_DEALERS);
const strategyAsked = choiceOption("strategy", values.strategy, STRATEGIES);
const toldDeals = wholeOption("tell", values.tell, 0, 100_000) ?? 0;

const strategies = strategyAsked ? [strategyAsked] : STRATEGIES;
const dealers = dealerAsked ? [dealerAsked] : DEADLY_DEALERS[variant];
const timedDealer = dealerAsked ?? (variant === "8" ? "iphone" : USUAL_DEALER[variant]);
const scoredDealer = dealerAsked ?? (variant === "8" ? "families" : USUAL_DEALER[variant]);
const solver = await loadSolver(readFromSource, variant);

/** The counts that the solver is told are of other deals than it plays. */
function styleFor(strategy: Strategy, dealer: Dealer): Style {
  const pieces = Array.from({ length: toldDeals }, startDealing(dealer, seeded(seed + 1))).flat();
  return { variant, strategy, effort, comboRule: "deal", dealt: withDealt({}, pieces) };
}

const whole = (value: number): string => Math.round(value).toLocaleString("en");

function errorOf(samples: readonly number[]): number {
  const average = mean(samples);
  return Math.sqrt(sum(samples.map((sample) => (sample - average) ** 2)) / (samples.length - 1) / samples.length);
}

const meanWithError = (samples: readonly number[]): string =>
  samples.length === 1 ? whole(mean(samples)) : `${whole(mean(samples))} ± ${whole(errorOf(samples))}`;

async function lifeLessLuck(strategy: Strategy, dealer: Dealer, count: number): Promise<string> {
  const deaths = await deathsLessLuck(solver.solve, styleFor(strategy, dealer), dealer, seed, count);
  const runs = range(0, Math.floor(count / DEALS_PER_RUN)).map((run) =>
    mean(deaths.slice(run * DEALS_PER_RUN, (run + 1) * DEALS_PER_RUN)),
  );
  return `${whole(1 / mean(runs))} ± ${whole(errorOf(runs) / mean(runs) ** 2)}`;
}

function life(strategy: Strategy, dealer: Dealer): string {
  const deal = startDealing(dealer, seeded(seed));
  const play = () => playGame(solver.solve, styleFor(strategy, dealer), deal, Infinity).deals;
  return meanWithError(Array.from({ length: deaths }, play));
}

function refillingLife(strategy: Strategy, dealer: Dealer, refills: boolean): string {
  const deal = startDealing(dealer, seeded(seed));
  const play = () => playRefillingGame(solver.solve, { ...styleFor(strategy, dealer), refills }, deal, Infinity);
  return meanWithError(Array.from({ length: deaths }, play));
}

function score(strategy: Strategy, comboRule: ComboRule): string {
  const deal = startDealing(scoredDealer, seeded(seed));
  const play = () =>
    playGame(solver.solve, { ...styleFor(strategy, scoredDealer), comboRule }, deal, SCORED_DEALS).points;
  return meanWithError(Array.from({ length: games }, play));
}

function speed(strategy: Strategy, effort: Effort): Record<string, number> {
  const times: number[] = [];
  const timed = (problem: Problem) => {
    const start = performance.now();
    const reply = solver.solve(problem);
    times.push(Number((performance.now() - start).toPrecision(2)));
    return reply;
  };
  const style = { ...styleFor(strategy, timedDealer), effort };
  const deal = startDealing(timedDealer, seeded(seed));
  while (times.length < TIMED_DEALS) playGame(timed, style, deal, TIMED_DEALS - times.length);
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  timed({ ...startOf(variant), pieces: WIDEST_TRAY, ...style });
  return { median: at(0.5), p95: at(0.95), longest: at(1), "widest search": times.at(-1) ?? 0 };
}

const byName = <Name extends string, Value>(names: readonly Name[], measure: (name: Name) => Value) =>
  Object.fromEntries(names.map((name) => [name, measure(name)]));

console.log(`Signature ${signatureOf(solver, variant)}`);
for (const each of EFFORTS) {
  console.log(`\nMilliseconds per deal at ${each}, over ${TIMED_DEALS} deals of the ${timedDealer} dealer`);
  console.table(byName(strategies, (strategy) => speed(strategy, each)));
}
if (deaths > 0 && values.refills) {
  for (const strategy of strategies) {
    console.log(`\nMoves per death of ${strategy} at ${effort} where slots refill, over ${deaths} deaths`);
    const lives = (refills: boolean) => byName(dealers, (dealer) => refillingLife(strategy, dealer, refills));
    console.table({ "with refills": lives(true), without: lives(false) });
  }
} else if (deaths > 0) {
  console.log(`\nDeals per death at ${effort}, over ${deaths} deaths, by dealer`);
  console.table(byName(strategies, (strategy) => byName(dealers, (dealer) => life(strategy, dealer))));
}
if (deals) {
  console.log(`\nDeals per death at ${effort}, from ${whole(deals)} deals with their luck taken off`);
  for (const strategy of strategies)
    for (const dealer of dealers) console.log(`${strategy}, ${dealer}: ${await lifeLessLuck(strategy, dealer, deals)}`);
}
if (games > 0) {
  console.log(`\nMean score at ${effort}, over ${games} games of at most ${whole(SCORED_DEALS)} deals, by combo rule`);
  console.table(
    byName(strategies, (strategy) =>
      byName(variant === "8" ? COMBO_RULES : COMBO_RULES.slice(0, 1), (rule) => score(strategy, rule)),
    ),
  );
}
