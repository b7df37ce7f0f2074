// Trains the network that judges cells, on boards that tools/pictures draws. With no options it writes the shipped weights again.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seededV1 } from "../../src/random/random.ts";
import { wholeOption } from "../scripts.ts";
import { drawExample } from "./reader/examples.ts";
import { fit, packWeights } from "./reader/fit.ts";
import { type Lesson, lessonsIn } from "./reader/lessons.ts";

/** Far from the seeds of the tests and the benchmark. */
const FIRST_SEED = 1_000_000;

const { values } = parseArgs({
  options: {
    boards: { type: "string" },
    rounds: { type: "string" },
    out: { type: "string", default: join(import.meta.dirname, "../../src/reader/cells/weights.json") },
  },
});
const boards = wholeOption("boards", values.boards, 1, 50_000) ?? 12_000;
const rounds = wholeOption("rounds", values.rounds, 1, 1000) ?? 10;

const lessons: Lesson[] = [];
for (let board = 1; board <= boards; board++) {
  lessons.push(...lessonsIn(await drawExample(FIRST_SEED + board - 1)));
  if (board % 1000 === 0) console.log(`Drew ${board} of ${boards} boards`);
}
let done = 0;
const weights = fit(lessons, rounds, seededV1(1), (error) =>
  console.log(`Round ${++done} of ${rounds}: mean error ${error.toFixed(4)}`),
);
writeFileSync(values.out, `${JSON.stringify({ packed: packWeights(weights) }, null, 2)}\n`);
console.log(`Wrote ${values.out}`);
