// The packing solver beside dancing-links. Times include setting up each puzzle.
// Options: the parts to run (few, many, count, fill; all by default), --seed, and --each for the puzzles of each family.

import { parseArgs } from "node:util";
import { sum } from "../../src/grid/numbers.ts";
import { loadEngine } from "../../src/packing/bridge.ts";
import { count } from "../../src/packing/count.ts";
import { PENTOMINOES } from "../../src/packing/library.ts";
import { isSolution } from "../../src/packing/moves.ts";
import { NO_RULES, openBoard, type Puzzle, plainPiece } from "../../src/packing/puzzle.ts";
import { solve } from "../../src/packing/solve.ts";
import { seeded } from "../../src/random/random.ts";
import { readFromSource } from "../kernel/files.ts";
import { wholeOption } from "../scripts.ts";
import { timeFirstFills } from "./pack/first-fill.ts";
import { type Family, grownPuzzle } from "./pack/puzzles.ts";
import { rivalCount, rivalSolves } from "./pack/rival.ts";

const LIMIT_MS = 2000;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string" }, each: { type: "string" } },
  allowPositionals: true,
});
const seed = wholeOption("seed", values.seed, 0, 1e9) ?? 1;
const each = wholeOption("each", values.each, 1, 1000);
const engine = await loadEngine(readFromSource);
const now = () => performance.now();

function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = now();
  return { value: work(), ms: now() - start };
}

function race(puzzle: Puzzle) {
  const { value: answer, ms } = timed(() => solve(engine, puzzle, { limitMs: LIMIT_MS, now }));
  const solved = answer.status === "solved" && isSolution(puzzle, answer.placements);
  if (!solved && answer.status !== "unknown") throw new Error(`A wrong answer to ${JSON.stringify(puzzle)}`);
  return { own: { value: solved, ms }, rival: timed(() => rivalSolves(puzzle, LIMIT_MS)) };
}

function summary(races: readonly ReturnType<typeof race>[]) {
  const figuresOf = (who: "own" | "rival") => {
    const times = races.map((run) => run[who].ms).sort((a, b) => a - b);
    const mean = sum(times) / times.length;
    const p95 = times[Math.ceil(0.95 * times.length) - 1] ?? 0;
    return { solved: races.filter((run) => run[who].value).length, mean, p95 };
  };
  const [own, rival] = [figuresOf("own"), figuresOf("rival")];
  return {
    puzzles: races.length,
    "solved (rival)": `${own.solved} (${rival.solved})`,
    "mean ms": `${own.mean.toFixed(1)} (${rival.mean.toFixed(1)})`,
    "p95 ms": `${own.p95.toFixed(1)} (${rival.p95.toFixed(1)})`,
    "times faster": (rival.mean / own.mean).toFixed(1),
  };
}

/** Each size is [side, pieces, walls], and is run with and without rotation. */
function compare(sizes: readonly (readonly [number, number, number])[], puzzles: number) {
  const random = seeded(seed);
  const families = sizes.flatMap(([side, pieces, walls]) =>
    [false, true].map((rotate): Family => ({ side, pieces, walls, rotate })),
  );
  const rows = families.map((family) => {
    const { side, pieces, walls, rotate } = family;
    const name = `${side}×${side}, ${pieces} pieces${walls ? `, ${walls} walls` : ""}${rotate ? ", turning" : ""}`;
    return { name, races: Array.from({ length: puzzles }, () => race(grownPuzzle(family, random))) };
  });
  const all = { name: "all", races: rows.flatMap(({ races }) => races) };
  console.table(Object.fromEntries([...rows, all].map(({ name, races }) => [name, summary(races)])));
}

function countPentominoes() {
  const rules = { ...NO_RULES, rotate: true, mirror: true };
  const puzzle = { board: openBoard(6, 10), pieces: PENTOMINOES.map(plainPiece), rules };
  const own = timed(() => count(engine, puzzle, { limitMs: Number.POSITIVE_INFINITY, now }).count);
  const rival = timed(() => rivalCount(puzzle));
  const figures = {
    "tilings (rival)": `${own.value} (${rival.value})`,
    ms: `${own.ms.toFixed(0)} (${rival.ms.toFixed(0)})`,
    "times faster": (rival.ms / own.ms).toFixed(1),
  };
  console.table({ "6×10, pentominoes": figures });
}

async function showFirstFills() {
  const random = seeded(seed);
  const family = { side: 20, pieces: 40, rotate: true, walls: 10 };
  const times = await timeFirstFills(Array.from({ length: each ?? 5 }, () => grownPuzzle(family, random)));
  console.table({ "20×20, 40 pieces": { "ms to the first fill": times.map(Math.round).join(", ") } });
}

// biome-ignore format: a size to a column reads better than a size to a line
const PARTS = new Map<string, () => unknown>([
  ["few", () => compare([[10, 10, 0], [12, 12, 0], [15, 12, 0]], each ?? 20)],
  ["many", () => compare([[10, 20, 0], [12, 18, 10], [12, 24, 0], [15, 24, 15], [15, 30, 0], [15, 45, 0]], each ?? 3)],
  ["count", countPentominoes],
  ["fill", showFirstFills],
]);

if (positionals.every((name) => PARTS.has(name))) {
  // The first run of each also compiles it.
  race(grownPuzzle({ side: 10, pieces: 10, rotate: true, walls: 0 }, seeded(0)));
  for (const name of positionals.length > 0 ? positionals : PARTS.keys()) await PARTS.get(name)?.();
} else {
  console.error(`Choose among: ${[...PARTS.keys()].join(", ")}.`);
  process.exitCode = 2;
}
