// What each of the tray's networks is trained on. Each learns from what the ones before it make of fresh pictures.
import { type Random, seeded } from "../../../src/random/random.ts";
import { networkOf } from "../../../src/reader/network.ts";
import { FINDER } from "../../../src/reader/tray/finder.ts";
import { JUDGE } from "../../../src/reader/tray/judge.ts";
import { PIECE } from "../../../src/reader/tray/piece.ts";
import { fit, lessonOfQuestion } from "../network/fit.ts";
import { drawTrayExample, type TrayExample } from "./examples.ts";
import { lessonOfWindow, windowsIn } from "./finder-lessons.ts";
import { questionsIn } from "./judge-lessons.ts";
import { closeUpsIn, lessonOfCloseUp } from "./piece-lessons.ts";

interface Training {
  /** The piece network's pictures, and its lessons for each. The other two networks get shares of those. */
  readonly trays: number;
  readonly rounds: number;
  /** The network's earlier weights. The judges are quick to train, and always start from nothing. */
  readonly from?: string | undefined;
}

export type Report = (news: string) => void;

async function gather<Example>(
  firstSeed: number,
  trays: number,
  examplesIn: (example: TrayExample, random: Random) => Example[],
  report: Report,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (let tray = 1; tray <= trays; tray++) {
    examples.push(...examplesIn(await drawTrayExample(firstSeed + tray), seeded(firstSeed + tray)));
    if (tray % 2000 === 0) report(`drew ${tray} of ${Math.floor(trays)} trays`);
  }
  return examples;
}

const errorTo = (report: Report) => (error: number) => report(`mean error ${error.toFixed(4)}`);

// The seeds are far from those of the tests, the benchmark and the board's trainer.

export async function trainFinder({ trays, rounds, from }: Training, report: Report): Promise<string> {
  const examples = await gather(2_000_000, Math.ceil(trays / 3), windowsIn, report);
  const course = { design: FINDER, examples, lessonOf: lessonOfWindow, lessons: 0.15 * trays * rounds, batch: 32 };
  return fit({ ...course, from }, seeded(1), errorTo(report));
}

export async function trainPiece(
  { trays, rounds, from }: Training,
  finderWeights: string,
  report: Report,
): Promise<string> {
  const finder = networkOf(FINDER, finderWeights);
  const examples = await gather(3_000_000, trays, (example, random) => closeUpsIn(example, finder, random), report);
  const course = { design: PIECE, examples, lessonOf: lessonOfCloseUp, lessons: trays * rounds, batch: 128 };
  return fit({ ...course, from }, seeded(2), errorTo(report));
}

const JUDGE_SEEDS = [3, 4, 5, 6];

export async function trainJudges(
  { trays, rounds }: Training,
  finderWeights: string,
  pieceWeights: string,
  report: Report,
): Promise<string[]> {
  const [finder, reader] = [networkOf(FINDER, finderWeights), networkOf(PIECE, pieceWeights)];
  const examples = await gather(
    4_000_000,
    Math.ceil(0.4 * trays),
    (example) => questionsIn(example, finder, reader),
    report,
  );
  const course = { design: JUDGE, examples, lessonOf: lessonOfQuestion, lessons: (trays * rounds) / 6, batch: 256 };
  const judges: string[] = [];
  for (const seed of JUDGE_SEEDS) judges.push(await fit(course, seeded(seed), errorTo(report)));
  return judges;
}
