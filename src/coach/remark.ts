// What the Coach has to say at the end of a record.
import { countPieces } from "../blast/position.ts";
import { type GameRecord, turnsOf } from "./record.ts";
import { endOf, isFinished, leadsTo } from "./turn.ts";
import { type Judge, type Openings, type Verdict, verdictOn } from "./verdict.ts";

/** A warning is due when at most this share of the first moves is safe. */
const FEW = 1 / 4;

export interface Remark {
  readonly warning: Openings | null;
  /** On this deal if it is lost, or else on the one before, until the next move. */
  readonly verdict: Verdict | null;
}

export function remarkOn(judge: Judge, record: GameRecord): Remark {
  const [turn, before] = turnsOf(record, 2).reverse();
  // A finished deal waits for the next one, whose board bears its moves out.
  if (!turn || isFinished(turn)) return { warning: null, verdict: null };
  const end = endOf(turn);
  const openings = countPieces(end.pieces) > 1 ? judge.countOpenings(end) : null;
  const hasJustEnded = before && turn.moves.length === 0 && leadsTo(before, turn);
  return {
    warning: openings && openings.safe > 0 && openings.safe <= FEW * openings.all ? openings : null,
    verdict: verdictOn(judge, turn, record.dealt) ?? (hasJustEnded ? verdictOn(judge, before, record.dealt) : null),
  };
}
