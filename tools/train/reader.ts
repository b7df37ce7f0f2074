// Trains the network that judges cells, on boards that tools/pictures draws.
import { object, string } from "valibot";
import { seeded } from "../../src/random/random.ts";
import { CELL } from "../../src/reader/cells/features.ts";
import { earlierWeights, writeWeights } from "./files.ts";
import { fit, lessonOfQuestion, type Question } from "./network/fit.ts";
import { trainingOptions } from "./options.ts";
import { drawExample } from "./reader/examples.ts";
import { lessonsIn } from "./reader/lessons.ts";

/** Far from the seeds of the tests and the benchmark. */
const FIRST_SEED = 1_000_000;
const BATCH = 256;

const { out, from, boards, rounds } = trainingOptions(
  "src/reader/cells/weights.json",
  {
    boards: { usual: 12_000, least: 1, most: 50_000 },
    rounds: { usual: 3, least: 1, most: 1000 },
  },
  ["from"],
);
const earlier = earlierWeights(from, object({ packed: string() }));

const examples: Question[] = [];
for (let board = 1; board <= boards; board++) {
  examples.push(...lessonsIn(await drawExample(FIRST_SEED + board - 1)));
  if (board % 1000 === 0) console.log(`Drew ${board} of ${boards} boards`);
}
const course = {
  design: CELL,
  examples,
  lessonOf: lessonOfQuestion,
  lessons: rounds * examples.length,
  batch: BATCH,
  from: earlier?.packed,
};
const packed = await fit(course, seeded(1), (error) => console.log(`Mean error ${error.toFixed(4)}`));
writeWeights(out, `${JSON.stringify({ packed }, null, 2)}\n`);
