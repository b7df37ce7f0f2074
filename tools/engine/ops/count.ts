import { loadEngine } from "../../../src/packing/bridge.ts";
import { count } from "../../../src/packing/count.ts";
import { check } from "../../../src/protocol/check.ts";
import { readFromBuild } from "../../kernel/files.ts";
import { packRequestSchema } from "../pack/request.ts";

const engine = await loadEngine(readFromBuild);

export function answer(request: unknown): object {
  const checked = check(packRequestSchema, request);
  if (!checked.ok) return { error: checked.error };
  const { puzzle, limitMs = Number.POSITIVE_INFINITY } = checked.value;
  const tally = count(engine, puzzle, { limitMs, now: () => performance.now() });
  return tally.exact ? { count: tally.count } : { count: null, atLeast: tally.count };
}
