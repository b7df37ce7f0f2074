// Reviews run here and not in the background, where a ghost would have to wait for them.
import { startOf } from "../blast/position.ts";
import type { GameRecord } from "../coach/record.ts";
import { type ReviewedTurn, reviewTurns } from "../coach/review.ts";
import { lazySolvers } from "../solver/solver.ts";
import { serveJobs } from "../ui/worker.ts";

const TURNS_PER_REPORT = 10;

const solverFor = lazySolvers(async (path) => (await fetch(`/${path}`)).arrayBuffer());

serveJobs<GameRecord, ReviewedTurn[], number>(async (record, report) => {
  const turns: ReviewedTurn[] = [];
  for (const turn of reviewTurns(await solverFor(startOf(record.variant)), record)) {
    if (turns.push(turn) % TURNS_PER_REPORT === 0) report(turns.length);
  }
  return turns;
});
