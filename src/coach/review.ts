// A whole game, judged deal by deal.
import { countPieces } from "../blast/position.ts";
import { mean } from "../grid/numbers.ts";
import { type GameRecord, textsOf } from "./record.ts";
import { leadsTo, type Turn } from "./turn.ts";
import { parseTurn } from "./turn-text.ts";
import { accuracyOf, addedRisk, isFault, isMistake, type Judge, type Verdict, verdictOn } from "./verdict.ts";

export interface ReviewedTurn extends Turn {
  /** Counts the turns that were seen, from 1. */
  readonly number: number;
  /** Something was missed or misread after this turn's start, so it has no verdict. */
  readonly gap: boolean;
  readonly verdict: Verdict | null;
}

/** Accuracies are from 0 to 1, and null where no deal counts. */
export interface Summary {
  readonly accuracy: number | null;
  /** Over the deals that were played with no ghost and no hint. */
  readonly ownAccuracy: number | null;
  readonly mistakes: number;
}

/** Yields each turn as it is judged, so that a caller can show its progress. */
export function* reviewTurns(judge: Judge, record: GameRecord): Generator<ReviewedTurn> {
  const turns = textsOf(record).map((text) => parseTurn(text, record.variant));
  for (const [index, turn] of turns.entries()) {
    if (!turn || countPieces(turn.start.pieces) === 0) continue;
    const next = turns[index + 1];
    const gap = next !== undefined && !(next && leadsTo(turn, next));
    const verdict = gap ? null : verdictOn(judge, turn, record.dealt);
    yield { ...turn, number: record.dropped + index + 1, gap, verdict };
  }
}

function meanAccuracy(turns: readonly ReviewedTurn[]): number | null {
  const scores = turns.flatMap(({ verdict }) => (verdict && accuracyOf(verdict)) ?? []);
  return scores.length > 0 ? mean(scores) : null;
}

export const summaryOf = (turns: readonly ReviewedTurn[]): Summary => ({
  accuracy: meanAccuracy(turns),
  ownAccuracy: meanAccuracy(turns.filter(({ aided }) => !aided)),
  mistakes: turns.filter(({ verdict }) => verdict && isMistake(verdict)).length,
});

/** The turns that were worse than the best, those that added the most risk first. */
export function faultsOf(turns: readonly ReviewedTurn[]): ReviewedTurn[] {
  const added = ({ verdict }: ReviewedTurn) => (verdict && isFault(verdict) ? addedRisk(verdict) : 0);
  return turns.filter((turn) => added(turn) > 0).sort((a, b) => added(b) - added(a));
}

/** `missed`: the last deal could have been placed. `open`: the game was not seen to end. */
export function endingOf(last: ReviewedTurn): "doomed" | "missed" | "open" {
  if (last.verdict?.risk !== 1) return "open";
  return last.verdict.grade === "blunder" ? "missed" : "doomed";
}
