import type { Timer } from "../live/timer.ts";

/** A page in the background has its timers slowed to one a second or fewer, and a worker does not. */
export const workerTimer: Timer = (ring, until) => {
  const worker = new Worker(new URL("./workers/timer.ts", import.meta.url), { type: "module" });
  worker.onmessage = ring;
  until.addEventListener("abort", () => worker.terminate());
  return (ms) => worker.postMessage(ms);
};
