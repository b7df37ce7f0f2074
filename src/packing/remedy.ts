import type { Engine } from "./bridge.ts";
import { areaReason } from "./obstacles.ts";
import type { Puzzle, Rule } from "./puzzle.ts";
import { type Budget, solve } from "./solve.ts";

/** Rules to turn on. */
export type Remedy = readonly Extract<Rule, "rotate" | "mirror" | "spare">[];

const MORE_MOVES: readonly Remedy[] = [[], ["mirror"], ["rotate"], ["rotate", "mirror"]];

export const withRemedy = (puzzle: Puzzle, remedy: Remedy): Puzzle => ({
  ...puzzle,
  rules: { ...puzzle.rules, ...Object.fromEntries(remedy.map((rule) => [rule, true])) },
});

/** The fewest rules with which an impossible puzzle was solved in time, or null. */
export function findRemedy(engine: Engine, puzzle: Puzzle, { limitMs, now }: Budget): Remedy | null {
  const needed: Remedy = areaReason(puzzle)?.kind === "area" ? ["spare"] : [];
  const remedies = MORE_MOVES.map((moves) => [...needed, ...moves]).filter(
    (remedy) => remedy.length > 0 && remedy.every((rule) => !puzzle.rules[rule]),
  );
  const share = { limitMs: limitMs / remedies.length, now };
  return remedies.find((remedy) => solve(engine, withRemedy(puzzle, remedy), share).status === "solved") ?? null;
}
