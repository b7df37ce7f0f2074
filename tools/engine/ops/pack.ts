import { loadEngine } from "../../../src/packing/bridge.ts";
import { covered, type Placement } from "../../../src/packing/puzzle.ts";
import { solve } from "../../../src/packing/solve.ts";
import { check } from "../../../src/protocol/check.ts";
import { readFromBuild } from "../../kernel/files.ts";
import { packRequestSchema } from "../pack/request.ts";

const USUAL_LIMIT_MS = 2000;

const engine = await loadEngine(readFromBuild);

export function answer(request: unknown): object {
  const checked = check(packRequestSchema, request);
  if (!checked.ok) return { error: checked.error };
  const { puzzle, limitMs = USUAL_LIMIT_MS } = checked.value;
  const found = solve(engine, puzzle, { limitMs, now: () => performance.now() });
  if (found.status === "impossible") return found;

  const byPiece = (placements: readonly Placement[]) =>
    puzzle.pieces.map((_, index) => {
      const placement = placements.find(({ piece }) => piece === index);
      return placement ? covered(placement).map(({ row, col }) => [row, col]) : null;
    });
  if (found.status === "unknown") return { status: found.status, partial: byPiece(found.partial) };
  return {
    status: found.status,
    placements: byPiece(found.placements),
    order: found.placements.map(({ piece }) => piece),
  };
}
