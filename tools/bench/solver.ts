// Each strategy's strength and speed against each blind dealer.
import { EMPTY_BOARD } from "../../src/blast/board.ts";
import { DEALERS, type Dealer, startDealing } from "../../src/blast/dealers.ts";
import { playPlan } from "../../src/blast/plan.ts";
import { NO_COMBO } from "../../src/blast/scoring.ts";
import { STRATEGIES, type Strategy } from "../../src/blast/strategy.ts";
import { seeded } from "../../src/random/random.ts";
import { loadSolver } from "../../src/solver/solver.ts";
import { readFromSource } from "../kernel/files.ts";

const DEATHS = 150;

const solver = await loadSolver(readFromSource);

function measure(strategy: Strategy, dealer: Dealer) {
  const deal = startDealing(dealer, seeded(1));
  let [board, deals, deaths, ms] = [EMPTY_BOARD, 0, 0, 0];
  for (; deaths < DEATHS; deals++) {
    const position = { board, pieces: deal(), combo: NO_COMBO };
    const start = performance.now();
    const { moves } = solver.solve({ ...position, strategy, effort: "instant", comboRule: "deal" });
    ms += performance.now() - start;
    const next = playPlan(position, moves, "deal")?.[2]?.after.board;
    if (!next) deaths++;
    board = next ?? EMPTY_BOARD;
  }
  const mean = (deals - deaths) / deaths;
  const life = `${mean.toFixed(0)} ± ${(mean / Math.sqrt(deaths)).toFixed(0)}`;
  return { strategy, dealer, "deals per death": life, "ms per deal": (ms / deals).toFixed(3) };
}

console.table(STRATEGIES.flatMap((strategy) => DEALERS.map((dealer) => measure(strategy, dealer))));
