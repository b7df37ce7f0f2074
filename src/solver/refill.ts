import { drawIndex, type Mix } from "../blast/dealers.ts";
import { type Move, playMove, type Step } from "../blast/plan.ts";
import { countPieces, type Tray } from "../blast/position.ts";
import type { Effort } from "../blast/strategy.ts";
import { sum } from "../grid/numbers.ts";
import { cellsOf, type Shape } from "../grid/shape.ts";
import { placingOf, rankedPlans } from "./alternatives.ts";
import { type Kernel, setBoard, setTray, unpackMoves } from "./bridge.ts";
import { costOf, type Situation, setSituation } from "./goals.ts";
import { type Danger, misfitsOn } from "./risk.ts";

// In a game that refills a slot at once, only a plan's first move is played before a new piece comes.
// So first moves are judged by the tray that follows: the pieces kept, and each of some new ones.

const BUDGETS: Record<Effort, { shortlist: number; openings: number; newPieces: number }> = {
  instant: { shortlist: 32, openings: 3, newPieces: 4 },
  deep: { shortlist: 128, openings: 12, newPieces: 24 },
};

const refilled = ({ move, after }: Step, shape: Shape): Tray => after.pieces.with(move.piece, shape);

/** Evenly spaced through the mix by size, so that a few stand for it well. */
export function refillSample(mix: Mix, effort: Effort): Shape[] {
  const count = BUDGETS[effort].newPieces;
  const bySize = mix.map((each) => ({ ...each, size: cellsOf(each.shape).length })).sort((a, b) => a.size - b.size);
  return Array.from({ length: count }, (_, index) => bySize[drawIndex(bySize, (index + 0.5) / count)]?.shape ?? []);
}

/** What the tray costs with each of these in the step's slot. The kernel has the board that the step leaves. */
export const costsAfterRefill = (kernel: Kernel, step: Step, shapes: readonly Shape[]): number[] =>
  shapes.map((shape) => {
    setTray(kernel, refilled(step, shape));
    kernel.solveQuickly();
    return kernel.quickCost();
  });

/** The moves of the best plans that can be played first. Many a plan can be played in any order. */
function* openingsOf(situation: Situation, plans: readonly Move[][]): Generator<Step> {
  const seen = new Set<string>();
  for (const move of plans.flat()) {
    const placing = placingOf(situation.pieces, move);
    const step = seen.has(placing) ? null : playMove(situation, move, situation.comboRule);
    seen.add(placing);
    if (step) yield step;
  }
}

/** Plans that place the most pieces, each with another first move, the best first. */
export function refillPlans(kernel: Kernel, situation: Situation, mix: Mix, effort: Effort): Move[][] {
  const { shortlist, openings } = BUDGETS[effort];
  const shapes = refillSample(mix, effort);
  setSituation(kernel, situation);
  const plans = rankedPlans(kernel, shortlist);
  const judged: { moves: Move[]; cost: number }[] = [];
  for (const step of openingsOf(situation, plans)) {
    setSituation(kernel, { ...situation, ...step.after });
    const moves = [step.move, ...unpackMoves(kernel.solveQuickly())];
    if (moves.length < (plans[0]?.length ?? 0)) continue;
    const costs = costsAfterRefill(kernel, step, shapes);
    if (judged.push({ moves, cost: sum(costs) / shapes.length + costOf(situation, step) }) === openings) break;
  }
  return judged.sort((a, b) => a.cost - b.cost).map(({ moves }) => moves);
}

/** The next deal is the tray after the first move. Every new piece is tried. */
export function refillDanger(kernel: Kernel, step: Step, mix: Mix): Danger {
  setBoard(kernel, step.after.board);
  const deadly = mix.filter(({ shape, chance }) => {
    const tray = refilled(step, shape);
    setTray(kernel, tray);
    return chance > 0 && unpackMoves(kernel.solveQuickly()).length < countPieces(tray);
  });
  const [worst] = deadly.toSorted((a, b) => b.chance - a.chance);
  return {
    risk: Math.min(1, sum(deadly.map(({ chance }) => chance))),
    misfits: misfitsOn(step.after.board, mix),
    worstDeal: worst ? refilled(step, worst.shape).filter((shape) => shape !== null) : null,
  };
}
