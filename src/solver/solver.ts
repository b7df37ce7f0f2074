import { type Dealer, type Mix, mixOf, USUAL_DEALER } from "../blast/dealers.ts";
import type { Dealt } from "../blast/dealt.ts";
import { type Move, playPlan, type Step } from "../blast/plan.ts";
import { countPieces, type Position } from "../blast/position.ts";
import type { Effort } from "../blast/strategy.ts";
import { DEFAULT_VARIANT, type Field, type Variant, variantOf } from "../blast/variant.ts";
import type { Openings } from "../coach/verdict.ts";
import { sameRows } from "../grid/shape.ts";
import { openWeights } from "../weights/file.ts";
import { mostlyDiffer, rankedPlans } from "./alternatives.ts";
import { countOpenings, dealRisk, refillRisk } from "./appraisal.ts";
import {
  type Kernel,
  kernelPath,
  type ReadBuildFile,
  setDealer,
  startKernel,
  unpackMoves,
  weightsOf,
} from "./bridge.ts";
import { type Situation, setSituation } from "./goals.ts";
import { cautious, guessedMix, learnedMix, usualMix } from "./mixes.ts";
import { refillDanger, refillPlans } from "./refill.ts";
import { type Danger, dangerOf } from "./risk.ts";
import { weightsFormat } from "./weights.ts";

interface Game extends Situation {
  readonly dealt?: Dealt;
  /** A slot gets a new piece as soon as its piece is played. */
  readonly refills?: boolean;
}

export interface Problem extends Game {
  readonly effort: Effort;
}

export interface Question extends Game {
  /** The plan being shown. */
  readonly moves: readonly Move[];
  /** Whose deals the risks count, until `dealt` shows otherwise. The variant's usual one if absent. */
  readonly dealer?: Dealer;
}

export interface PlanInsight extends Danger {
  readonly moves: readonly Move[];
}

export interface Solver {
  /** The best plan among those that place the most pieces. A problem always gets the same plan. */
  solve(problem: Problem): { moves: Move[] };
  /** The shown plan, then up to two really different ones that place every piece. Throws if the shown one is illegal. */
  insight(question: Question): { plans: PlanInsight[] };
  /** How likely the game is to end within about ten deals of these moves. 1 when they leave it lost. */
  riskAfter(game: Game, moves: readonly Move[]): number;
  countOpenings(position: Position): Openings;
}

const MOST_PLANS = 3;
const SURVEYED_PLANS = 256;

/** The combo's risks were learned mostly against the usual dealer, so only `survive` gains by a guess. */
const guessesDealer = (game: Game): boolean =>
  variantOf(game) === "8" && game.strategy === "survive" && !Object.values(game.dealt ?? {}).some(Boolean);

function solve(kernel: Kernel, problem: Problem, expected: Mix): Move[] {
  if (problem.refills && problem.strategy !== "classic")
    return refillPlans(kernel, problem, expected, problem.effort)[0] ?? [];
  setSituation(kernel, problem);
  if (problem.strategy === "classic") return unpackMoves(kernel.solveClassic());
  return unpackMoves(problem.effort === "deep" ? kernel.solveDeep() : kernel.solveInstant());
}

function stepsOf(situation: Situation, moves: readonly Move[]): Step[] {
  const steps = playPlan(situation, moves, situation.comboRule);
  if (!steps) throw new Error("moves: must be a plan that can be played in this position");
  return steps;
}

/** The shown plan, then those that differ from it and from each other in what is played before new pieces come. */
function plansFor(kernel: Kernel, question: Question, expected: Mix): Step[][] {
  const { pieces, refills } = question;
  const played = (moves: readonly Move[]) => (refills ? moves.slice(0, 1) : moves);
  const boardAfter = (moves: readonly Move[]) => stepsOf(question, played(moves)).at(-1)?.after.board ?? question.board;
  const plans = [question.moves];
  setSituation(kernel, question);
  for (const moves of refills ? refillPlans(kernel, question, expected, "deep") : rankedPlans(kernel, SURVEYED_PLANS)) {
    if (plans.length === MOST_PLANS || moves.length < countPieces(pieces)) break;
    if (!plans.every((other) => mostlyDiffer(pieces, played(moves), played(other)))) continue;
    if (!plans.some((other) => sameRows(boardAfter(moves), boardAfter(other)))) plans.push(moves);
  }
  return plans.map((moves) => stepsOf(question, moves));
}

function explain(kernel: Kernel, question: Question, plans: readonly Step[][]): PlanInsight[] {
  const dealer = mixOf(question.dealer ?? USUAL_DEALER[variantOf(question)]);
  const catalog = setDealer(kernel, learnedMix(dealer, question.dealt));
  return plans.map((steps) => ({
    moves: steps.map(({ move }) => move),
    ...(question.refills && steps[0]
      ? refillDanger(kernel, steps[0], catalog)
      : dangerOf(kernel, steps.at(-1)?.after.board ?? question.board, catalog)),
  }));
}

/** A solver for one variant, which throws when it is asked about another. */
export async function loadSolver(read: ReadBuildFile, variant: Variant = DEFAULT_VARIANT): Promise<Solver> {
  const format = weightsFormat(variant);
  const [wasm, file] = await Promise.all([read(kernelPath(variant)), read(format.path)]);
  const kernel = await startKernel(wasm, variant);
  const weights = weightsOf(kernel);
  weights.set(new Uint8Array(openWeights(format, file, weights.length)));
  const usual = usualMix(variant);
  /** Working a mix out takes as long as a search, and the counts seldom change. */
  let learned: { counts: string; mix: Mix } | undefined;
  /** The kernel's dealer. */
  let held: Mix | undefined;

  function learnedFrom(dealt: Dealt = {}): Mix {
    const counts = JSON.stringify(dealt);
    if (learned?.counts !== counts) learned = { counts, mix: cautious(learnedMix(usual, dealt), variant) };
    return learned.mix;
  }

  function prepareFor(game: Game, mix = learnedFrom(game.dealt)): Mix {
    if (variantOf(game) !== variant)
      throw new RangeError(`This solver is for the variant ${variant}, not ${variantOf(game)}.`);
    if (mix !== held) setDealer(kernel, mix);
    held = mix;
    return mix;
  }

  return {
    solve(problem) {
      const mix = prepareFor(problem, guessesDealer(problem) ? guessedMix(problem.pieces) : undefined);
      return { moves: solve(kernel, problem, mix) };
    },
    riskAfter(game, moves) {
      const [mix, steps] = [prepareFor(game), stepsOf(game, moves)];
      return game.refills ? refillRisk(kernel, game, steps[0], mix) : dealRisk(kernel, steps.at(-1));
    },
    countOpenings: (position) => countOpenings(kernel, position),
    insight(question) {
      const plans = plansFor(kernel, question, prepareFor(question));
      held = undefined;
      return { plans: explain(kernel, question, plans) };
    },
  };
}

/** Gives the solver for any position. Each is loaded when it is first wanted, and again if that failed. */
export function lazySolvers(read: ReadBuildFile): (field: Field) => Promise<Solver> {
  const solvers = new Map<Variant, Promise<Solver>>();
  return (field) => {
    const variant = variantOf(field);
    const solver =
      solvers.get(variant) ??
      loadSolver(read, variant).catch((error) => {
        solvers.delete(variant);
        throw error;
      });
    solvers.set(variant, solver);
    return solver;
  };
}
