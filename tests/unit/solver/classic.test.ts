import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placesFor } from "../../../src/blast/board.ts";
import { playPlan } from "../../../src/blast/plan.ts";
import { START, startOf } from "../../../src/blast/position.ts";
import { hasBoxes, sideOf, VARIANTS } from "../../../src/blast/variant.ts";
import { cellsOf, drawRows, shapeOf, withCells } from "../../../src/grid/shape.ts";
import { pick, seeded } from "../../../src/random/random.ts";
import { KNOWN_SHAPES } from "../../../src/solver/catalog.ts";
import { lazySolvers } from "../../../src/solver/solver.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { boards, classicValue, longestPlans, oddShapesOn, positionsOf } from "./plain.ts";

const solverFor = lazySolvers(readFromSource);
await Promise.all(VARIANTS.map((variant) => solverFor(startOf(variant))));

async function solve(position) {
  const solver = await solverFor(position);
  const { moves } = solver.solve({ ...position, strategy: "classic", effort: "instant", comboRule: "deal" });
  return playPlan(position, moves, "deal");
}

async function expectBest(position) {
  const steps = await solve(position);
  const plans = longestPlans(position);
  expect(steps).toHaveLength(plans[0].length);
  expect(classicValue(position, steps)).toBe(Math.max(...plans.map((plan) => classicValue(position, plan))));
}

describe.each(VARIANTS)("on %s", (variant) => {
  const side = sideOf(variant);

  test("places the most pieces, with the best classic value", () =>
    fc.assert(fc.asyncProperty(positionsOf(variant), expectBest), { seed: 1, numRuns: 30 }));

  test("places a shape of any size on an open board", () => {
    const placesBest = (board, shape) => expectBest({ ...startOf(variant), board, pieces: [shape] });
    return fc.assert(fc.asyncProperty(boards(0, 30, side), oddShapesOn(side), placesBest), { seed: 2, numRuns: 30 });
  });

  test("every known shape is seen to fill each row, column and box that it touches", async () => {
    const random = seeded(3);
    const boxOf = ({ row, col }) => 3 * Math.floor(row / 3) + Math.floor(col / 3);
    const regionKinds = [({ row }) => row, ({ col }) => col, ...(hasBoxes(variant) ? [boxOf] : [])];
    for (const shape of KNOWN_SHAPES) {
      const cells = cellsOf(shape, pick(random, placesFor(startOf(variant).board, shape)));
      for (const regionOf of regionKinds) {
        for (const index of new Set(cells.map(regionOf))) {
          // The other cells are chequered, so a piece shaped like the region fits only once the region has cleared.
          const region = cellsOf(drawRows(side, side, (cell) => regionOf(cell) === index));
          const chequered = drawRows(side, side, ({ row, col }) => (row + col) % 2 === 0);
          const board = withCells(withCells(chequered, region, true), cells, false);
          expect(await solve({ ...startOf(variant), board, pieces: [shape, shapeOf(region)] })).toHaveLength(2);
        }
      }
    }
  });

  test("a piece as large as the board clears every line, three times over", async () => {
    const whole = Array(side).fill("#".repeat(side));
    expect(await solve({ ...startOf(variant), pieces: [whole, whole, whole] })).toHaveLength(3);
  });
});

test("a line that is full already clears with the first move, and not before", async () => {
  const board = ["########", ...Array(7).fill("#.#.#.#.")];
  expect(await solve({ ...START, board, pieces: [["##"]] })).toEqual([]);
  const steps = await solve({ ...START, board, pieces: [["#####"], ["#"]] });
  expect(steps.map(({ move }) => move.piece)).toEqual([1, 0]);
});
