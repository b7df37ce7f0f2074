import { expect, test } from "vitest";
import { mixOf, startDealing } from "../../../src/blast/dealers.ts";
import { playMove, playPlan } from "../../../src/blast/plan.ts";
import { START } from "../../../src/blast/position.ts";
import { range, sum } from "../../../src/grid/numbers.ts";
import { keyOf } from "../../../src/grid/shape.ts";
import { pick, seeded } from "../../../src/random/random.ts";
import { MOST_SHAPES } from "../../../src/solver/catalog.ts";
import { guessedMix, learnedMix } from "../../../src/solver/mixes.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { allPlans, randomBoard } from "./plain.ts";

const solver = await loadSolver(readFromSource);
const STYLE = { strategy: "survive", effort: "instant", comboRule: "deal" };
const RING = "###/#.#/###";
const CROWDED = ["####...#", "#.####.#", "###.####", ".####.##", "##.####.", "###.#.##", ".#####.#", "##.####."];

const chanceOf = (key, dealt) =>
  learnedMix(mixOf("shapes"), dealt).find(({ shape }) => keyOf(shape) === key)?.chance ?? 0;
const countsOf = (mix, pieces) =>
  Object.fromEntries(mix.map(({ shape, chance }) => [keyOf(shape), Math.round(pieces * chance)]));
const dangerOn = (board, dealt) =>
  solver.insight({ ...START, ...STYLE, board, pieces: [["#"]], moves: [], dealt }).plans[0];

function problemsOf(count, percentFilled) {
  const deal = startDealing("shapes", seeded(1));
  return range(0, count)
    .map((seed) => ({ ...START, ...STYLE, board: randomBoard(seed, percentFilled), pieces: deal() }))
    .filter((problem) => solver.solve(problem).moves.length === 3);
}

/** Frames of 4×5 cells, each with its own filling. */
const frames = (count) =>
  Array.from({ length: count }, (_, index) => {
    const inside = index.toString(2).padStart(9, "0").replaceAll("0", ".").replaceAll("1", "#");
    return `#####/#${inside.slice(0, 4)}/${inside.slice(4)}/#####`;
  });

test("few counts move the mix a little, and many decide it", () => {
  expect(learnedMix(mixOf("shapes"), { "#": 0 })).toBe(mixOf("shapes"));
  expect(chanceOf(RING, { [RING]: 1 })).toBeCloseTo(1 / 16);
  expect(chanceOf(RING, { [RING]: 3000, "#": 1000 })).toBeCloseTo(0.75, 2);
});

test("with no counts, a tray of the iPhone game's rare pieces makes more of them expected", () => {
  const diagonalAfter = (...keys) =>
    guessedMix(keys.map((key) => key?.split("/") ?? null)).find(({ shape }) => keyOf(shape) === "#./.#").chance;
  const iphone = mixOf("iphone").find(({ shape }) => keyOf(shape) === "#./.#").chance;
  expect(diagonalAfter("###/###/###", "#####", null)).toBe(iphone);
  expect(diagonalAfter("#./.#", "#", "##")).toBeGreaterThan(3 * iphone);
  expect(diagonalAfter("###/###/###", "#####", RING)).toBeGreaterThan(3 * iphone);
});

test("a plan does not depend on the trays that were solved before it", () => {
  const problems = problemsOf(40, 25);
  const plans = problems.map(solver.solve);
  expect(problems.toReversed().map(solver.solve).toReversed()).toEqual(plans);
});

test("a shape's turns are expected too, until many counts say that they never come", () => {
  expect(chanceOf("###/#.#", { "#.#/###": 2 })).toBeGreaterThan(chanceOf("#.#/###", { "#.#/###": 2 }) / 2);
  expect(chanceOf("###/#.#", { "#.#/###": 5000 })).toBeLessThan(0.001);
});

test("a shape outside the library counts in the exact risk", () => {
  const board = START.board.map((_, row) => (row % 3 === 2 ? "#######." : "........"));
  const danger = dangerOn(board, { [RING]: 1e9 });
  expect(danger).toMatchObject({ worstDeal: Array(3).fill(RING.split("/")) });
  expect(danger.risk).toBeCloseTo(1, 6);
  expect(danger.misfits.map(keyOf)).toContain(RING);
  expect(danger.sampled).toBeUndefined();
});

test("with too many shapes to try, the risk is sampled and says so", () => {
  const rare = Object.fromEntries(frames(200).map((key) => [key, 1]));
  const dealt = { ...countsOf(mixOf("shapes"), 1e8), ...rare };
  expect(learnedMix(mixOf("shapes"), dealt).length).toBeLessThanOrEqual(MOST_SHAPES);
  const { risk, sampled } = dangerOn(CROWDED, dealt);
  expect(sampled).toBe(true);
  expect(risk).toBeCloseTo(dangerOn(CROWDED).risk, 2);
  expect(solver.solve({ ...START, ...STYLE, effort: "deep", pieces: [["##"]], dealt: rare }).moves).toHaveLength(1);
});

test("a solver that is told of a dealer dies less often against it, and forgets it when no longer told", () => {
  const keys = [".#./###/.#.", "#../.#./..#", "#.#/###", "##"];
  function deathsWith(dealt, deals) {
    const random = seeded(1);
    let { board } = START;
    return range(0, deals).filter(() => {
      const problem = {
        ...START,
        ...STYLE,
        board,
        dealt,
        pieces: range(0, 3).map(() => pick(random, keys).split("/")),
      };
      const steps = playPlan(problem, solver.solve(problem).moves, "deal");
      board = steps[2]?.after.board ?? START.board;
      return steps.length < 3;
    });
  }
  const untold = deathsWith(undefined, 4000);
  const told = deathsWith(Object.fromEntries(keys.map((key) => [key, 300])), 4000);
  expect(told.length).toBeLessThan(0.8 * untold.length);
  expect(deathsWith(undefined, 200)).toEqual(untold.filter((deal) => deal < 200));
});

test("where slots refill, the risk is that of the tray after the first move, by the plain rules", () => {
  const question = { ...START, ...STYLE, board: CROWDED, pieces: [["#"], ["##"], ["###"]], refills: true };
  const { moves } = solver.solve(question);
  const { plans } = solver.insight({ ...question, moves });
  expect(plans[0].moves).toEqual(moves);
  expect(new Set(plans.map((plan) => JSON.stringify(plan.moves[0]))).size).toBe(3);
  expect(Math.min(...plans.map(({ risk }) => risk))).toBeGreaterThan(0);
  for (const { moves, risk } of plans) {
    const [first] = moves;
    const { after } = playMove(question, first, "deal");
    const isDeadly = ({ shape }) =>
      !allPlans({ ...after, pieces: after.pieces.with(first.piece, shape) }).some((plan) => plan.length === 3);
    const deadly = mixOf("shapes").filter(isDeadly);
    expect(risk).toBeCloseTo(sum(deadly.map(({ chance }) => chance)), 9);
  }
});

test("where slots refill, a solver that is told so makes safer first moves", () => {
  const riskWith = (refills) =>
    sum(
      problemsOf(12, 15).map((problem) =>
        solver.riskAfter({ ...problem, refills: true }, solver.solve({ ...problem, effort: "deep", refills }).moves),
      ),
    );
  expect(riskWith(true)).toBeLessThan(0.95 * riskWith(false));
});
