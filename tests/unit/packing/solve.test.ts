import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { count } from "../../../src/packing/count.ts";
import { PENTOMINOES, TETROMINOES } from "../../../src/packing/library.ts";
import { loadPuzzle } from "../../../src/packing/loaded.ts";
import { firstRefused, isSolution } from "../../../src/packing/moves.ts";
import { areaOf, NO_RULES, openArea, openBoard, plainPiece } from "../../../src/packing/puzzle.ts";
import { solve } from "../../../src/packing/solve.ts";
import { seeded } from "../../../src/random/random.ts";
import { grownPuzzle } from "../../../tools/bench/pack/puzzles.ts";
import { countPlainly, engine, isLegal, NO_LIMIT, puzzleOf, RULE_SETS, smallPuzzles, ticks } from "./plain.ts";

const FREE = { ...NO_RULES, rotate: true, mirror: true };
const onBoard = (height, width, shapes, rules = FREE) => ({
  board: openBoard(height, width),
  pieces: shapes.map(plainPiece),
  rules,
});
const HARD = grownPuzzle({ side: 20, pieces: 45, rotate: false, walls: 0 }, seeded(1));

/** Asks for another solution until there is none. */
function allSolutions(puzzle) {
  const found = [];
  for (;;) {
    const answer = solve(engine, puzzle, NO_LIMIT, {}, found);
    if (answer.status === "impossible") return found;
    expect(isSolution(puzzle, answer.placements)).toBe(true);
    found.push(answer.placements);
  }
}

test.each(RULE_SETS)("answers and counts match brute force under %s", (_, rules) => {
  const statuses = new Set();
  const property = fc.property(smallPuzzles(rules), (puzzle) => {
    const expected = countPlainly(puzzle);
    expect(count(engine, puzzle, NO_LIMIT)).toEqual({ count: expected, exact: true });
    const answer = solve(engine, puzzle, NO_LIMIT);
    statuses.add(answer.status);
    expect(answer.status).toBe(expected > 0 ? "solved" : "impossible");
    if (expected === 0) return;
    const wanted = rules.spare ? openArea(puzzle.board) : areaOf(puzzle.pieces);
    expect(areaOf(answer.placements)).toBe(wanted);
    if (expected <= 12) expect(allSolutions(puzzle)).toHaveLength(expected);
    expect(isLegal(puzzle, answer.placements)).toBe(true);

    // Small puzzles never get as far as the beam, so it is run alone. It is wide enough to hold every position.
    const loaded = loadPuzzle(engine, puzzle);
    engine.host.poll = () => 1000;
    const isFound = engine.kernel.beam(10_000);
    if (!puzzle.rules.reach) expect(isFound).toBe(1);
    expect(isLegal(puzzle, loaded.laidInOrder())).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(statuses.size).toBe(2);
});

test.each([
  ["pentominoes on 3×20", onBoard(3, 20, PENTOMINOES), 8],
  // Many ways lead to the same free cells here, so a memo that hid solutions would show.
  ["dominoes on 4×5", onBoard(4, 5, Array(10).fill(["##"])), 95],
  ["any of the pentominoes on 3×5", onBoard(3, 5, PENTOMINOES, { ...FREE, spare: true }), 28],
])("steps through every solution of %s once", (_, puzzle, known) => {
  expect(allSolutions(puzzle)).toHaveLength(known);
});

describe("count", () => {
  const holed = openBoard(8, 8).with(3, "...##...").with(4, "...##...");
  test.each([
    ["pentominoes on 3×20", onBoard(3, 20, PENTOMINOES), 8],
    ["pentominoes on 4×15", onBoard(4, 15, PENTOMINOES), 1472],
    ["pentominoes round a hole", { ...onBoard(8, 8, PENTOMINOES), board: holed }, 520],
    ["dominoes on 8×8", onBoard(8, 8, Array(32).fill(["##"])), 12_988_816],
  ])("gives the known number for %s", (_, puzzle, known) => {
    expect(count(engine, puzzle, NO_LIMIT)).toEqual({ count: known, exact: true });
  });

  test("gives a lower bound when time runs out", () => {
    const tally = count(engine, onBoard(6, 10, PENTOMINOES), ticks(30));
    expect(tally.exact).toBe(false);
    expect(tally.count).toBeGreaterThan(0);
    expect(tally.count).toBeLessThan(9356);
  });

  test("does not call a number exact that is too large to hold", () => {
    const tally = count(engine, onBoard(10, 10, Array(50).fill(["#"])), NO_LIMIT);
    expect(tally).toEqual({ count: Number.MAX_SAFE_INTEGER, exact: false });
  });
});

describe("an impossible puzzle has its reason", () => {
  const mutilated = openBoard(8, 8).with(0, "#.......").with(7, ".......#");
  test.each([
    ["area", puzzleOf("../..", "##/## ###"), { kind: "area", excess: 3 }],
    ["a piece too long", puzzleOf(".../...", "## ####"), { kind: "fits-nowhere", piece: 1 }],
    ["a lone cell", puzzleOf(".#...", "## ##"), { kind: "uncoverable", cells: [{ row: 0, col: 0 }] }],
    ["a pocket", puzzleOf("...#.....", "## ## ## ##"), { kind: "pocket", cells: { length: 3 } }],
    [
      "the mutilated chessboard",
      { ...onBoard(8, 8, Array(31).fill(["##"])), board: mutilated },
      { kind: "colouring", checkerboard: true },
    ],
    ["the seven tetrominoes", onBoard(4, 7, TETROMINOES), { kind: "colouring", checkerboard: true }],
    ["bars on 10×10", onBoard(10, 10, Array(25).fill(["####"])), { kind: "colouring", checkerboard: false }],
    ["a walled-in room", puzzleOf("###/#.#/###", "#", { reach: true }), { kind: "fits-nowhere", piece: 0 }],
  ])("%s", (_, puzzle, reason) => {
    expect(solve(engine, puzzle, NO_LIMIT)).toMatchObject({ status: "impossible", reason });
  });
});

test("a ring and its core fit, but cannot slide in", () => {
  const puzzle = (reach) => puzzleOf(".../.../...", "###/#.#/### #", { reach });
  expect(solve(engine, puzzle(false), NO_LIMIT).status).toBe("solved");
  expect(solve(engine, puzzle(true), NO_LIMIT)).toEqual({ status: "impossible", reason: { kind: "exhausted" } });
});

test.each([
  { side: 12, pieces: 24, rotate: true, walls: 0 },
  { side: 15, pieces: 30, rotate: true, walls: 0 },
  { side: 15, pieces: 45, rotate: false, walls: 0 },
  { side: 20, pieces: 100, rotate: true, walls: 0 },
  { side: 32, pieces: 256, rotate: true, walls: 0 },
])("solves $pieces pieces on $side×$side within a budget of steps, the same way each time", (family) => {
  const puzzle = grownPuzzle(family, seeded(2));
  const answer = solve(engine, puzzle, ticks(500));
  expect(isSolution(puzzle, answer.placements)).toBe(true);
  expect(solve(engine, puzzle, ticks(500))).toEqual(answer);
});

test.each([
  [1, 1024],
  [1024, 1],
])("fills a board of %i×%i", (height, width) => {
  const puzzle = onBoard(height, width, [["#".repeat(925)], ...Array(99).fill(["#"])]);
  expect(isSolution(puzzle, solve(engine, puzzle, NO_LIMIT).placements)).toBe(true);
  expect(count(engine, puzzle, NO_LIMIT)).toEqual({ count: 100, exact: true });
});

test.each([0, 40])("out of time after %i ticks, it gives the best of its ever better fills", (limit) => {
  const fills = [];
  const answer = solve(engine, HARD, ticks(limit), { onPartial: (fill) => fills.push(fill) });
  expect(answer).toEqual({ status: "unknown", partial: fills.at(-1) });
  expect(fills.map(areaOf)).toEqual([...new Set(fills.map(areaOf))].sort((a, b) => a - b));
  expect(areaOf(answer.partial)).toBeGreaterThan(300);
  expect(firstRefused(HARD, answer.partial)).toBeNull();
});

test("an onlooker is shown legal steps from the first piece on", () => {
  const puzzle = onBoard(3, 20, PENTOMINOES);
  const steps = [];
  expect(solve(engine, puzzle, NO_LIMIT, { onStep: (laid) => steps.push(laid) }).status).toBe("solved");
  expect(steps[0]).toHaveLength(1);
  expect(steps.length).toBeLessThan(400);
  expect(steps.slice(0, 10).every((laid) => isLegal(puzzle, laid))).toBe(true);
});
