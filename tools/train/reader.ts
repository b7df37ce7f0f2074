// Trains the network that judges cells, on boards that tools/pictures draws. With no options it writes the shipped weights again.
import { seededV1 } from "../../src/random/random.ts";
import { CELL_WIDTHS } from "../../src/reader/cells/features.ts";
import { packWeights } from "../../src/weights/steps.ts";
import { writeWeights } from "./files.ts";
import { fit, type Lesson } from "./fit.ts";
import { trainingOptions } from "./options.ts";
import { drawExample } from "./reader/examples.ts";
import { lessonsIn } from "./reader/lessons.ts";

/** Far from the seeds of the tests and the benchmark. */
const FIRST_SEED = 1_000_000;

const { out, boards, rounds } = trainingOptions("src/reader/cells/weights.json", {
  boards: { usual: 12_000, least: 1, most: 50_000 },
  rounds: { usual: 10, least: 1, most: 1000 },
});

const lessons: Lesson[] = [];
for (let board = 1; board <= boards; board++) {
  lessons.push(...lessonsIn(await drawExample(FIRST_SEED + board - 1)));
  if (board % 1000 === 0) console.log(`Drew ${board} of ${boards} boards`);
}
let done = 0;
const weights = fit(CELL_WIDTHS, lessons, rounds, seededV1(1), (error) =>
  console.log(`Round ${++done} of ${rounds}: mean error ${error.toFixed(4)}`),
);
writeWeights(out, `${JSON.stringify({ packed: packWeights(weights) }, null, 2)}\n`);
