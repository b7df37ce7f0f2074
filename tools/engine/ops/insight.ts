import { check } from "../../../src/protocol/check.ts";
import { insightRequestSchema } from "../../../src/protocol/insight.ts";
import { solverFor } from "../solvers.ts";

export async function answer(request: unknown): Promise<object> {
  const checked = check(insightRequestSchema, request);
  return checked.ok ? (await solverFor(checked.value)).insight(checked.value) : { error: checked.error };
}
