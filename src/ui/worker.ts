import { causeOf } from "../protocol/check.ts";

export type Outcome<Answer> =
  | { readonly kind: "answered"; readonly answer: Answer }
  | { readonly kind: "cancelled" }
  | { readonly kind: "failed"; readonly cause: string };

type Reply<Answer, Progress> = Outcome<Answer> | { readonly kind: "progress"; readonly progress: Progress };

export interface JobWorker<Job, Answer, Progress> {
  /** Cancels the job before it, if that still runs. Never rejects, and reports nothing once it has settled. */
  run(
    job: Job,
    options?: { signal?: AbortSignal; onProgress?: (progress: Progress) => void },
  ): Promise<Outcome<Answer>>;
  /** Cancels the running job and frees the worker. A later job starts a new one. */
  close(): void;
}

/** Runs one job at a time in a worker that calls `serveJobs`. The worker stays warm between jobs. */
export function jobWorker<Job, Answer, Progress = never>(start: () => Worker): JobWorker<Job, Answer, Progress> {
  let worker: Worker | undefined;
  let settleRunning: ((outcome: Outcome<Answer>) => void) | undefined;

  // A busy worker hears no message, so ending it is the only way to stop its job.
  function stop(outcome: Outcome<Answer>) {
    worker?.terminate();
    worker = undefined;
    settleRunning?.(outcome);
  }
  const close = () => stop({ kind: "cancelled" });

  return {
    close,
    run(job, { signal, onProgress } = {}) {
      if (signal?.aborted) return Promise.resolve({ kind: "cancelled" });
      if (settleRunning) close();
      worker ??= start();
      const busy = worker;
      // Not `close` itself, which the caller may have put on the same signal.
      const cancel = () => close();
      return new Promise((resolve) => {
        settleRunning = (outcome) => {
          settleRunning = undefined;
          busy.onmessage = null;
          busy.onerror = null;
          signal?.removeEventListener("abort", cancel);
          resolve(outcome);
        };
        signal?.addEventListener("abort", cancel);
        busy.onmessage = ({ data }: MessageEvent<Reply<Answer, Progress>>) =>
          data.kind === "progress" ? onProgress?.(data.progress) : settleRunning?.(data);
        busy.onerror = ({ message }) => stop({ kind: "failed", cause: message ?? "The worker did not load." });
        busy.postMessage(job);
      });
    },
  };
}

/** The worker's side of `jobWorker`. */
export function serveJobs<Job, Answer, Progress = never>(
  work: (job: Job, report: (progress: Progress) => void) => Answer | Promise<Answer>,
): void {
  const reply = (message: Reply<Answer, Progress>) => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent<Job>) => {
    try {
      reply({ kind: "answered", answer: await work(data, (progress) => reply({ kind: "progress", progress })) });
    } catch (error) {
      reply({ kind: "failed", cause: causeOf(error) });
    }
  });
}
