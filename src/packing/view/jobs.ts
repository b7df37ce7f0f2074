import { type JobWorker, jobWorker } from "../../ui/worker.ts";
import type { Tally } from "../count.ts";
import type { Game } from "../game.ts";
import type { Hint } from "../hint.ts";
import type { Placement, Puzzle } from "../puzzle.ts";
import type { Answer } from "../solve.ts";

export type Job =
  | { readonly kind: "wake" }
  | { readonly kind: "solve"; readonly puzzle: Puzzle; readonly limitMs: number; readonly watched: boolean }
  | { readonly kind: "count"; readonly puzzle: Puzzle; readonly limitMs: number }
  | { readonly kind: "hint"; readonly game: Game; readonly limitMs: number; readonly earlier: readonly Placement[] };

export type Result =
  | { readonly kind: "wake" }
  | { readonly kind: "solve"; readonly answer: Answer }
  | { readonly kind: "count"; readonly tally: Tally }
  | { readonly kind: "hint"; readonly hint: Hint };

export type Progress =
  | { readonly kind: "partial" | "step"; readonly placed: readonly Placement[] }
  | { readonly kind: "count"; readonly count: number };

/** A worker that starts at once, so that its first job does not wait for it to load. */
export function startWorker(until: AbortSignal): JobWorker<Job, Result, Progress> {
  const worker = jobWorker<Job, Result, Progress>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  void worker.run({ kind: "wake" });
  until.addEventListener("abort", worker.close);
  return worker;
}
