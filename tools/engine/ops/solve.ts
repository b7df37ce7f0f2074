import { check } from "../../../src/protocol/check.ts";
import { solveRequestSchema } from "../../../src/protocol/solve.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { readFromBuild } from "../../kernel/files.ts";

const solver = await loadSolver(readFromBuild);

export function answer(request: unknown): object {
  const checked = check(solveRequestSchema, request);
  return checked.ok ? solver.solve(checked.value) : { error: checked.error };
}
