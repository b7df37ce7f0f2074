import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_BOARD } from "../../../src/blast/board.ts";
import { playPlan } from "../../../src/blast/plan.ts";
import { NO_COMBO } from "../../../src/blast/scoring.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { boards, classicValue, longestPlans, oddShapes, positions } from "./plain.ts";

const solver = await loadSolver(readFromSource);

function solve(position) {
  const { moves } = solver.solve({ ...position, strategy: "classic", effort: "instant", comboRule: "deal" });
  return playPlan(position, moves, "deal");
}

function expectBest(position) {
  const steps = solve(position);
  const plans = longestPlans(position);
  expect(steps).toHaveLength(plans[0].length);
  expect(classicValue(position, steps)).toBe(Math.max(...plans.map((plan) => classicValue(position, plan))));
}

test("places the most pieces, with the best classic value", () => {
  fc.assert(fc.property(positions, expectBest), { seed: 1, numRuns: 60 });
});

test("places a shape of any size on an open board", () => {
  const open = fc.record({ board: boards(0, 30), pieces: fc.tuple(oddShapes), combo: fc.constant(NO_COMBO) });
  fc.assert(fc.property(open, expectBest), { seed: 2, numRuns: 60 });
});

test("a piece as large as the board clears all 16 lines, three times over", () => {
  const whole = Array(8).fill("########");
  expect(solve({ board: EMPTY_BOARD, pieces: [whole, whole, whole], combo: NO_COMBO })).toHaveLength(3);
});

test("a line that is full already clears with the first move, and not before", () => {
  const board = ["########", ...Array(7).fill("#.#.#.#.")];
  expect(solve({ board, pieces: [["##"]], combo: NO_COMBO })).toEqual([]);
  const steps = solve({ board, pieces: [["#####"], ["#"]], combo: NO_COMBO });
  expect(steps.map(({ move }) => move.piece)).toEqual([1, 0]);
});
