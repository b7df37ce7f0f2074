import fc from "fast-check";
import { expect, test } from "vitest";
import { place, placesFor } from "../../../src/blast/board.ts";
import { DEALERS, shapeChances } from "../../../src/blast/dealers.ts";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { playPlan } from "../../../src/blast/plan.ts";
import { countPieces, START } from "../../../src/blast/position.ts";
import { STRATEGIES } from "../../../src/blast/strategy.ts";
import { keyOf } from "../../../src/grid/shape.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { positions } from "./plain.ts";

const solver = await loadSolver(readFromSource);

const ASKED = { ...START, pieces: [["#"]], strategy: "survive", comboRule: "deal", dealer: "shapes", moves: [] };
const dangerOn = (board, dealer) => solver.insight({ ...ASKED, board, dealer }).plans[0];
const nameOf = (deal) => deal.toSorted((a, b) => a - b).join();

/** By the plain rules, the names of the deals that can be placed. */
function placeableDeals(board, placed = [], found = new Set()) {
  for (const [index, shape] of SHAPES.entries()) {
    const deal = [...placed, index];
    if (deal.length === 3 && found.has(nameOf(deal))) continue;
    for (const at of placesFor(board, shape)) {
      if (deal.length === 3) found.add(nameOf(deal));
      else placeableDeals(place(board, shape, at).board, deal, found);
    }
  }
  return found;
}

test("the risk and the worst deal are those of the plain rules, for each dealer", () => {
  const board = ["####...#", "#.####.#", "###.####", ".####.##", "##.####.", "###.#.##", ".#####.#", "##.####."];
  const placeable = placeableDeals(board);
  const indexes = [...SHAPES.keys()];
  const deals = indexes.flatMap((a) => indexes.flatMap((b) => indexes.map((c) => [a, b, c])));
  const deadly = deals.filter((deal) => !placeable.has(nameOf(deal)));
  for (const dealer of DEALERS) {
    const chances = shapeChances(dealer);
    const byName = new Map();
    for (const [a, b, c] of deadly) {
      const name = nameOf([a, b, c]);
      byName.set(name, (byName.get(name) ?? 0) + chances[a] * chances[b] * chances[c]);
    }
    const { risk, worstDeal } = dangerOn(board, dealer);
    expect(risk).toBeCloseTo(
      [...byName.values()].reduce((sum, chance) => sum + chance),
      9,
    );
    expect(risk).toBeLessThan(0.99);
    const worst = byName.get(nameOf(worstDeal.map((shape) => SHAPES.indexOf(shape))));
    expect(worst).toBeCloseTo(Math.max(...byName.values()), 12);
  }
});

test("the empty board has no risk", () => {
  expect(dangerOn(START.board, "iphone")).toEqual({ moves: [], risk: 0, misfits: [], worstDeal: null });
});

test("only the dot and the diagonals fit a chequered board", () => {
  const board = START.board.map((_, row) => (row % 2 ? "#.#.#.#." : ".#.#.#.#"));
  const { misfits } = dangerOn(board, "shapes");
  const fitting = SHAPES.filter((shape) => !misfits.includes(shape)).map(keyOf);
  expect(fitting.toSorted()).toEqual(["#", "#./.#", ".#/#.", "#../.#./..#", "..#/.#./#.."].toSorted());
});

test("the shown plan comes first, and the others place every piece and leave other boards", () => {
  const offersOthers = (position, strategy) => {
    const question = { ...ASKED, ...position, strategy };
    const { moves } = solver.solve({ ...question, effort: "instant" });
    const { plans } = solver.insight({ ...question, moves });
    expect(plans[0].moves).toEqual(moves);
    const played = plans.map((plan) => playPlan(position, plan.moves, "deal"));
    for (const steps of played.slice(1)) expect(steps).toHaveLength(countPieces(position.pieces));
    expect(new Set(played.map((steps) => steps.at(-1)?.after.board.join())).size).toBe(plans.length);
  };
  fc.assert(fc.property(positions, fc.constantFrom(...STRATEGIES), offersOthers), { seed: 7, numRuns: 25 });
});

test("an open board has three plans, and no two put more than one piece in the same place", () => {
  const question = { ...ASKED, pieces: [["###"], ["##", "##"], ["###", "#.."]] };
  const { plans } = solver.insight({ ...question, ...solver.solve({ ...question, effort: "instant" }) });
  const [a, b, c] = plans.map(({ moves }) => moves.map((move) => JSON.stringify(move)));
  expect(plans).toHaveLength(3);
  for (const both of [
    [...a, ...b],
    [...a, ...c],
    [...b, ...c],
  ])
    expect(new Set(both).size).toBeGreaterThanOrEqual(5);
});

test("a plan that cannot be played is refused", () => {
  expect(() => solver.insight({ ...ASKED, moves: [{ piece: 1, row: 0, col: 0 }] })).toThrow("moves: must be a plan");
});
