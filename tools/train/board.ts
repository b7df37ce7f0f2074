// Trains the network that sees a whole board's pixels, on boards that tools/pictures draws.
import { object, string } from "valibot";
import { seeded } from "../../src/random/random.ts";
import { BOARD } from "../../src/reader/cells/board-view.ts";
import { earlierWeights, writeWeights } from "./files.ts";
import { fit } from "./network/fit.ts";
import { trainingOptions } from "./options.ts";
import { lessonOfBoard, type ViewedBoard, viewedBoardOf } from "./reader/board-lessons.ts";
import { drawExample } from "./reader/examples.ts";

/** Far from the seeds of the tests, the benchmark and the other trainers. */
const FIRST_SEED = { fresh: 5_000_000, further: 5_500_000 };
const BATCH = 24;

const { out, from, boards, rounds } = trainingOptions(
  "src/reader/cells/board-weights.json",
  {
    boards: { usual: 40_000, least: 1, most: 100_000 },
    rounds: { usual: 10, least: 1, most: 1000 },
  },
  ["from"],
);
const earlier = earlierWeights(from, object({ packed: string() }));

const random = seeded(1);
const examples: ViewedBoard[] = [];
for (let board = 1; board <= boards; board++) {
  examples.push(viewedBoardOf(await drawExample(FIRST_SEED[earlier ? "further" : "fresh"] + board), random));
  if (board % 2000 === 0) console.log(`Drew ${board} of ${boards} boards`);
}
const course = { design: BOARD, examples, lessonOf: lessonOfBoard, lessons: rounds * boards, batch: BATCH };
const packed = await fit({ ...course, from: earlier?.packed }, random, (error) =>
  console.log(`Mean error ${error.toFixed(4)}`),
);
writeWeights(out, `${JSON.stringify({ packed }, null, 2)}\n`);
