import { serveJobs } from "../../ui/worker.ts";
import { loadAi } from "../ai/ai.ts";
import type { Thought } from "../ai/thought.ts";
import type { Question } from "../turns/state.ts";

const loading = loadAi(async (path) => (await fetch(`/${path}`)).arrayBuffer());

serveJobs<Question, Thought>(async ({ position, level, falling }) => {
  const ai = await loading;
  return falling ? ai.hint(position, falling) : ai.think(position, level);
});
