import * as v from "valibot";
import { loadAi } from "../../../src/duel/ai/ai.ts";
import { LEVELS } from "../../../src/duel/ai/decision.ts";
import { cellsAt, KINDS, type Pose } from "../../../src/duel/pieces.ts";
import { PIECE_LIMIT } from "../../../src/duel/scoring.ts";
import { scoreSchema, upToLimitSchema, wellSchema } from "../../../src/duel/view/saved.ts";
import { check, oneOf } from "../../../src/protocol/check.ts";
import { shortList, wholeNumber } from "../../../src/protocol/limits.ts";
import { readFromBuild } from "../../kernel/files.ts";

const pair = (item: typeof scoreSchema) =>
  v.optional(v.strictTuple([item, item], "must be a list of two numbers"), [0, 0]);

const requestSchema = v.pipe(
  v.object({
    board: wellSchema("#"),
    piece: oneOf(KINDS),
    next: oneOf(KINDS),
    drawn: v.optional(shortList(oneOf(KINDS), 0, KINDS.length - 1, "must be a list of at most 6 pieces"), []),
    scores: pair(scoreSchema),
    chains: pair(upToLimitSchema),
    placed: v.optional(wholeNumber(PIECE_LIMIT - 1), 0),
    level: v.optional(oneOf(LEVELS), "hard"),
  }),
  v.check(
    ({ drawn, piece, placed }) =>
      new Set([...drawn, piece]).size > drawn.length && drawn.length <= placed % KINDS.length,
    "drawn: must be other pieces that have left the present bag, each once",
  ),
);

const ai = await loadAi(readFromBuild);
const cellsOf = (pose: Pose) => cellsAt(pose).map(({ row, col }) => [row, col]);

export function answer(request: unknown): object {
  const checked = check(requestSchema, request);
  if (!checked.ok) return { error: checked.error };
  const { board, level, ...rest } = checked.value;
  const { branches, depth, nodes } = ai.think({ well: board, ...rest }, level);
  const tree = branches.map(({ pose, value, reply }) => ({
    cells: cellsOf(pose),
    value,
    reply: reply && cellsOf(reply),
  }));
  if (!tree[0]) return { error: "piece: has no straight drop inside the well, so the game is over" };
  return { cells: tree[0].cells, branches: tree, depth, nodes };
}
