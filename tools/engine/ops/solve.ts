import { check } from "../../../src/protocol/check.ts";
import { solveRequestSchema } from "../../../src/protocol/solve.ts";
import { solverFor } from "../solvers.ts";

export async function answer(request: unknown): Promise<object> {
  const checked = check(solveRequestSchema, request);
  return checked.ok ? (await solverFor(checked.value)).solve(checked.value) : { error: checked.error };
}
