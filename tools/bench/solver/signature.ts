import { createHash } from "node:crypto";
import { startDealing } from "../../../src/blast/dealers.ts";
import { COMBO_RULES } from "../../../src/blast/scoring.ts";
import { EFFORTS, STRATEGIES } from "../../../src/blast/strategy.ts";
import type { Variant } from "../../../src/blast/variant.ts";
import { seededV1 } from "../../../src/random/random.ts";
import type { Problem, Solver } from "../../../src/solver/solver.ts";
import { playGame } from "./games.ts";

const DEALS = { instant: 30, deep: 2 };

/** A digest of every move in a short game of each kind. It is the same on all machines, and changes when play does. */
export function signatureOf(solver: Solver, variant: Variant): string {
  const hash = createHash("sha256");
  const recorded = (problem: Problem) => {
    const reply = solver.solve(problem);
    hash.update(JSON.stringify(reply.moves));
    return reply;
  };
  const deal = startDealing("iphone", seededV1(0));
  for (const strategy of STRATEGIES) {
    for (const effort of EFFORTS) {
      for (const comboRule of COMBO_RULES)
        playGame(recorded, { variant, strategy, effort, comboRule }, deal, DEALS[effort]);
    }
  }
  return hash.digest("hex").slice(0, 12);
}
