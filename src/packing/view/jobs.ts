import { jobWorker, type Outcome } from "../../ui/worker.ts";
import type { Tally } from "../count.ts";
import type { Game } from "../game.ts";
import type { Hint } from "../hint.ts";
import type { Placement, Puzzle, Solution } from "../puzzle.ts";
import type { Remedy } from "../remedy.ts";
import type { Answer } from "../solve.ts";

export type Job =
  | { readonly kind: "wake" }
  | { readonly kind: "solve"; readonly puzzle: Puzzle; readonly limitMs: number; readonly watched: boolean }
  | { readonly kind: "next"; readonly puzzle: Puzzle; readonly limitMs: number; readonly known: readonly Solution[] }
  | { readonly kind: "count" | "remedy"; readonly puzzle: Puzzle; readonly limitMs: number }
  | { readonly kind: "hint"; readonly game: Game; readonly limitMs: number; readonly earlier: readonly Placement[] };

export type Result =
  | { readonly kind: "wake" }
  | { readonly kind: "solve"; readonly answer: Answer }
  | { readonly kind: "count"; readonly tally: Tally }
  | { readonly kind: "remedy"; readonly remedy: Remedy | null }
  | { readonly kind: "hint"; readonly hint: Hint };

export type Progress =
  | { readonly kind: "partial" | "step"; readonly placed: readonly Placement[] }
  | { readonly kind: "count"; readonly count: number };

type Run = (job: Job, signal: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<Outcome<Result>>;

/**
 * Runs jobs in turn, so abort one before starting the next. Aborting ends the worker. A "wake" job then loads
 * a new one, so that the next real job does not wait for that.
 */
export function startWorker(until: AbortSignal): Run {
  const worker = jobWorker<Job, Result, Progress>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  until.addEventListener("abort", worker.close);
  const wake = () => worker.run({ kind: "wake" }, { signal: until });
  let idle: Promise<unknown> = wake();
  return (job, signal, onProgress) => {
    const outcome = idle.then(() => worker.run(job, { signal: AbortSignal.any([until, signal]), onProgress }));
    idle = outcome.then(({ kind }) => (kind === "cancelled" ? wake() : null));
    return outcome;
  };
}
