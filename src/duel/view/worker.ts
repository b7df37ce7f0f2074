import { serveJobs } from "../../ui/worker.ts";
import { loadAi } from "../ai/ai.ts";
import type { Decision } from "../ai/decision.ts";
import type { Question } from "../turns/state.ts";

const loading = loadAi(async (path) => (await fetch(`/${path}`)).arrayBuffer());

serveJobs<Question, Decision>(async ({ position, level, falling }) => {
  const ai = await loading;
  return falling ? ai.hint(position, falling) : ai.think(position, level);
});
