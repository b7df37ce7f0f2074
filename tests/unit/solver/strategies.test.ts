import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startDealing } from "../../../src/blast/dealers.ts";
import { playPlan } from "../../../src/blast/plan.ts";
import { START } from "../../../src/blast/position.ts";
import { COMBO_RULES, MAX_COMBO } from "../../../src/blast/scoring.ts";
import { EFFORTS } from "../../../src/blast/strategy.ts";
import { sameRows } from "../../../src/grid/shape.ts";
import { seeded } from "../../../src/random/random.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { playGame } from "../../../tools/bench/solver/games.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { longestPlans, positions, randomBoard } from "./plain.ts";

const solver = await loadSolver(readFromSource);

const LEARNED = ["survive", "score"];
const rules = fc.constantFrom(...COMBO_RULES);
const combos = fc.record({ count: fc.nat(MAX_COMBO.count), left: fc.nat(MAX_COMBO.left) });

const play = (problem) => playPlan(problem, solver.solve(problem).moves, problem.comboRule);

test("both strategies place the most pieces at both efforts, whatever the combo", () => {
  const placesMost = (position, combo, comboRule) => {
    const [longest] = longestPlans(position);
    for (const strategy of LEARNED) {
      for (const effort of EFFORTS) {
        expect(play({ ...position, combo, comboRule, strategy, effort })).toHaveLength(longest.length);
      }
    }
  };
  fc.assert(fc.property(positions, combos, rules, placesMost), { seed: 3, numRuns: 40 });
});

test("a position gets the same plan whatever was solved before it", async () => {
  const deal = startDealing("iphone", seeded(5));
  const problems = Array.from({ length: 12 }, (_, index) => ({
    board: randomBoard(index, 20),
    pieces: deal(),
    combo: { count: 40 * index, left: 3 },
    comboRule: COMBO_RULES[index % 3 === 0 ? 1 : 0],
    strategy: LEARNED[index % 2],
    effort: index < 8 ? "deep" : "instant",
  }));
  const fresh = await loadSolver(readFromSource);
  expect(problems.toReversed().map(fresh.solve).toReversed()).toEqual(problems.map(solver.solve));
});

describe.each(EFFORTS)("at %s", (effort) => {
  test("score spends the combo's last move on a clear", () => {
    const board = ["........", "........", "........", "#######.", ...START.board.slice(4)];
    const problem = { board, pieces: [["##", "##"], ["#"], ["###"]], combo: { count: 90, left: 1 } };
    const [first] = play({ ...problem, strategy: "score", effort, comboRule: "three-moves" });
    expect(first.after.combo.count).toBe(91);
  });

  test("score takes several lines with one move", () => {
    const board = ["#####...", "####....", "........", "........", ...Array(4).fill("#######.")];
    const problem = { board, pieces: [["#", "#", "#", "#"]], combo: { count: 400, left: 3 } };
    const [only] = play({ ...problem, strategy: "score", effort, comboRule: "deal" });
    expect(only.cleared.rows.length).toBeGreaterThanOrEqual(3);
  });
});

test("of the plans that leave the same board, survive plays the one with the most points", () => {
  const pointsOf = (steps) => steps.reduce((sum, step) => sum + step.points, 0);
  let choices = 0;
  const earnsMost = (crowded) => {
    const position = { ...crowded, combo: { count: 7, left: 1 } };
    const steps = play({ ...position, strategy: "survive", effort: "instant", comboRule: "deal" });
    fc.pre(steps.length > 1);
    const rivals = longestPlans(position).filter((plan) => sameRows(plan.at(-1).after.board, steps.at(-1).after.board));
    expect(pointsOf(steps)).toBe(Math.max(...rivals.map(pointsOf)));
    if (new Set(rivals.map(pointsOf)).size > 1) choices++;
  };
  fc.assert(fc.property(positions, earnsMost), { seed: 4, numRuns: 40 });
  expect(choices).toBeGreaterThan(0);
});

function totalOf(field, strategy, comboRule) {
  const deal = startDealing("families", seeded(6));
  const games = Array.from({ length: 4 }, () =>
    playGame(solver.solve, { strategy, effort: "instant", comboRule }, deal, 250),
  );
  return games.reduce((sum, game) => sum + game[field], 0);
}

test("survive outlives classic", () => {
  expect(totalOf("deals", "survive", "deal")).toBeGreaterThan(4 * totalOf("deals", "classic", "deal"));
});

test.each(COMBO_RULES)("score outscores survive by the %s rule", (rule) => {
  expect(totalOf("points", "score", rule)).toBeGreaterThan(2 * totalOf("points", "survive", rule));
});
