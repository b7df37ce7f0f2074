// Trains any of the reader's networks.
import { clamp } from "../../../src/grid/numbers.ts";
import { below, type Random } from "../../../src/random/random.ts";
import { chanceOf, type Design, rowOf } from "../../../src/reader/network.ts";
import { packWeights, unpackWeights } from "../../../src/weights/steps.ts";
import { type Lesson, startStudent } from "./student.ts";

export interface Course<Example> {
  readonly design: Design;
  readonly examples: readonly Example[];
  /** May differ each time, as by a turn of the picture. */
  lessonOf(example: Example, random: Random): Lesson;
  /** The lessons of all the training, and of each step. */
  readonly lessons: number;
  readonly batch: number;
  /** Packed weights to go on from. Without them, training starts from nothing. */
  readonly from?: string | undefined;
}

/** A network that goes on from earlier weights takes smaller steps, so that it keeps what it knew. */
const PEAK_RATE = { fresh: 0.004, further: 0.001 };
/** The rate rises over this first share of the steps, and then falls evenly to nothing. */
const WARM_UP = 0.02;
/** Nearly every example becomes easy. One whose last error was below `error` is taken less often, and counts for more. */
const EASY = { error: 0.15, leastChance: 0.15 };
const REPORTS = 10;

/** Trains a network, and gives its packed weights. `report` is told the mean error now and then. */
export async function fit<Example>(
  { design, examples, lessonOf, lessons, batch, from }: Course<Example>,
  random: Random,
  report: (error: number) => void,
): Promise<string> {
  const student = await startStudent(design, random, from === undefined ? undefined : unpackWeights(from));
  const peakRate = PEAK_RATE[from === undefined ? "fresh" : "further"];
  const errors = new Float32Array(examples.length).fill(1);
  let [total, worths] = [0, 0];
  for (let done = 0; done < lessons; ) {
    const index = below(random, examples.length);
    const [example, chance] = [examples[index], clamp((errors[index] ?? 1) / EASY.error, EASY.leastChance, 1)];
    if (!example || random() > chance) continue;
    const error = student.study(lessonOf(example, random), 1 / chance);
    errors[index] = error;
    [total, worths, done] = [total + error / chance, worths + 1 / chance, done + 1];
    if (done % batch === 0) student.step(peakRate * Math.min(done / lessons / WARM_UP, 1 - done / lessons));
    if (done % Math.ceil(lessons / REPORTS) > 0) continue;
    report(total / worths);
    [total, worths] = [0, 0];
  }
  return packWeights(student.weights());
}

/** Writes the slopes of cross-entropy for yes-or-no answers, null where either will do. Gives the largest error. */
export function markAnswers(odds: Float32Array, answers: readonly (boolean | null)[], slopes: Float32Array): number {
  const errors = answers.map((answer, at) => (answer === null ? 0 : chanceOf(odds[at] ?? 0) - Number(answer)));
  slopes.set(errors);
  return Math.max(...errors.map(Math.abs));
}

/** An example for a plain network. */
export interface Question {
  readonly features: Float32Array;
  readonly answers: readonly (boolean | null)[];
}

export const lessonOfQuestion = ({ features, answers }: Question): Lesson => ({
  ...rowOf([features]),
  mark: ({ values }, slopes) => markAnswers(values, answers, slopes),
});
