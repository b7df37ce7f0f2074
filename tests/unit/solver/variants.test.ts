import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mixOf, startDealing, USUAL_DEALER } from "../../../src/blast/dealers.ts";
import { playPlan } from "../../../src/blast/plan.ts";
import { startOf } from "../../../src/blast/position.ts";
import { hasBoxes, sideOf } from "../../../src/blast/variant.ts";
import { range, sum } from "../../../src/grid/numbers.ts";
import { orientations, sameRows } from "../../../src/grid/shape.ts";
import { seeded } from "../../../src/random/random.ts";
import { setBoard, setTray, startKernel, weightsOf } from "../../../src/solver/bridge.ts";
import { KNOWN_SHAPES } from "../../../src/solver/catalog.ts";
import { lazySolvers, loadSolver } from "../../../src/solver/solver.ts";
import { weightsFormat } from "../../../src/solver/weights.ts";
import { openWeights } from "../../../src/weights/file.ts";
import { playGame } from "../../../tools/bench/solver/games.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { longestPlans, positionsOf, withoutFullLines } from "./plain.ts";

const wasm = await readFromSource("solver.wide.wasm");
const STYLE = { strategy: "survive", effort: "instant", comboRule: "deal" };
const pointsOf = (steps) => sum(steps.map(({ points }) => points));

describe.each(["9-boxes", "9", "10"])("on %s", async (variant) => {
  const solver = await loadSolver(readFromSource, variant);
  const kernel = await startKernel(wasm, variant);
  const [format, weights] = [weightsFormat(variant), weightsOf(kernel)];
  weights.set(new Uint8Array(openWeights(format, await readFromSource(format.path), weights.length)));
  const play = (problem) => playPlan(problem, solver.solve(problem).moves, "deal");

  test("the most pieces are placed, for the most points that leave that board", () => {
    const placesMost = (position) => {
      const plans = longestPlans(position);
      const steps = play({ ...position, ...STYLE, strategy: "score" });
      expect(steps).toHaveLength(plans[0].length);
      expect(play({ ...position, ...STYLE, refills: true })).toHaveLength(steps.length);
      if (steps.length === 0) return;
      const rivals = plans.filter((plan) => sameRows(plan.at(-1).after.board, steps.at(-1).after.board));
      expect(pointsOf(steps)).toBe(Math.max(...rivals.map(pointsOf)));
    };
    fc.assert(fc.property(positionsOf(variant), placesMost), { seed: 11, numRuns: 25 });
  });

  test("a deal is placed whole when it needs a place that the thinned search skips", () => {
    const side = sideOf(variant);
    const gaps = "##.###.###".slice(0, side);
    const board = range(0, side).map((row) =>
      row === 4 ? gaps : row % 2 ? "#".padEnd(side, ".") : "#".padStart(side, "."),
    );
    expect(play({ ...startOf(variant), ...STYLE, board, pieces: [["#"], ["#"], ["#".repeat(side)]] })).toHaveLength(3);
  });

  test("a board has the same risk in all its turns and mirrors", () => {
    const side = sideOf(variant);
    const board = range(0, side).map((row) => (["####.##", "##.#", ".#"][row] ?? "").padEnd(side, "."));
    const riskOf = (rows) => {
      setBoard(kernel, rows);
      return kernel.boardRisk();
    };
    const turns = orientations(board, { rotate: true, mirror: true });
    expect(turns).toHaveLength(8);
    expect(new Set(turns.map(riskOf)).size).toBe(1);
    expect(riskOf(board)).toBeGreaterThan(riskOf(startOf(variant).board));
  });

  test("the quick proof that a deal fits agrees with the search", () => {
    const shapes = fc.noBias(fc.nat(KNOWN_SHAPES.length - 1));
    const answers = new Set();
    const agree = ({ board, ...position }, deal) => {
      const problem = {
        ...position,
        board: withoutFullLines(board, hasBoxes(variant)),
        pieces: deal.map((index) => KNOWN_SHAPES[index]),
      };
      const fits = solver.solve({ ...problem, ...STYLE, strategy: "classic" }).moves.length === 3;
      setBoard(kernel, problem.board);
      expect(kernel.canPlaceShapes(...deal)).toBe(Number(fits));
      answers.add(fits);
    };
    fc.assert(fc.property(positionsOf(variant), fc.tuple(shapes, shapes, shapes), agree), { seed: 12, numRuns: 200 });
    expect(answers.size).toBe(2);
  });

  test("moves that clear nothing are counted in one order", () => {
    const cells = sideOf(variant) ** 2;
    setBoard(kernel, startOf(variant).board);
    setTray(kernel, [["#"], ["#"], ["#"]]);
    expect(kernel.countAllPlans()).toBe((cells * (cells - 1) * (cells - 2)) / 6);
  });

  test("survive outlasts 100 of the usual deals", () => {
    const deal = startDealing(USUAL_DEALER[variant], seeded(13));
    expect(playGame(solver.solve, { ...STYLE, variant }, deal, 100).died).toBe(false);
  });

  test("risks count the variant's usual pieces", () => {
    const board = startOf(variant).board.map((row) => "#".repeat(row.length));
    const [{ risk, misfits }] = solver.insight({
      ...startOf(variant),
      ...STYLE,
      board,
      pieces: [["#"]],
      moves: [],
    }).plans;
    expect(risk).toBeCloseTo(1, 9);
    expect(misfits.toSorted()).toEqual(
      mixOf(USUAL_DEALER[variant])
        .map(({ shape }) => shape)
        .toSorted(),
    );
  });

  test("another variant's position is refused", () => {
    expect(() => solver.solve({ ...startOf("8"), ...STYLE, pieces: [["#"]] })).toThrow(`variant ${variant}, not 8`);
  });
});

test("a variant's files are read once, when it is first played, and again after a failure", async () => {
  const read = [];
  const solverFor = lazySolvers((path) =>
    read.push(path) === 1 ? Promise.reject(new Error("busy")) : readFromSource(path),
  );
  await expect(solverFor(startOf("10"))).rejects.toThrow("busy");
  expect(await solverFor(startOf("10"))).toBe(await solverFor(startOf("10")));
  expect(read).toEqual(Array(2).fill(["solver.wide.wasm", "weights/solver-10.bin"]).flat());
});
