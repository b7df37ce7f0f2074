import { serveJobs } from "../../ui/worker.ts";
import { loadEngine } from "../bridge.ts";
import { count } from "../count.ts";
import { hint } from "../hint.ts";
import { findRemedy } from "../remedy.ts";
import { type Onlooker, solve } from "../solve.ts";
import type { Job, Progress, Result } from "./jobs.ts";

const COUNT_REPORT_MS = 100;

const loading = loadEngine(async (path) => (await fetch(`/${path}`)).arrayBuffer());
const now = () => performance.now();

serveJobs<Job, Result, Progress>(async (job, report) => {
  const engine = await loading;
  if (job.kind === "wake") return job;
  const budget = { limitMs: job.limitMs, now };
  switch (job.kind) {
    case "solve": {
      const onlooker: Onlooker = {
        onPartial: (placed) => report({ kind: "partial", placed }),
        onStep: job.watched ? (placed) => report({ kind: "step", placed }) : undefined,
      };
      return { kind: "solve", answer: solve(engine, job.puzzle, budget, onlooker) };
    }
    case "next":
      return { kind: "solve", answer: solve(engine, job.puzzle, budget, {}, job.known) };
    case "remedy":
      return { kind: "remedy", remedy: findRemedy(engine, job.puzzle, budget) };
    case "count": {
      let reported = now();
      const tally = count(engine, job.puzzle, budget, (soFar) => {
        if (now() - reported < COUNT_REPORT_MS) return;
        reported = now();
        report({ kind: "count", count: soFar });
      });
      return { kind: "count", tally };
    }
    case "hint":
      return { kind: "hint", hint: hint(engine, job.game, budget, job.earlier) };
  }
});
