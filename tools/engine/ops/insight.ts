import { check } from "../../../src/protocol/check.ts";
import { insightRequestSchema } from "../../../src/protocol/insight.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { readFromBuild } from "../../kernel/files.ts";

const solver = await loadSolver(readFromBuild);

export function answer(request: unknown): object {
  const checked = check(insightRequestSchema, request);
  return checked.ok ? solver.insight(checked.value) : { error: checked.error };
}
