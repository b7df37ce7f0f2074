import { stepsOf } from "../advice/game.ts";
import { type Board, cellsIn, inLines, type Lines } from "../blast/board.ts";
import { type Cell, hasCell, isFilled } from "../grid/shape.ts";
import { FIRM, READER, READER_SURE, SLIGHT } from "./cell-memory.ts";
import type { Evidence } from "./explanations.ts";
import type { Frame } from "./frame.ts";
import { SOLID } from "./patience.ts";
import { type Watching, withWatch } from "./state.ts";

/** In log odds times seconds: what makes the screen win over the position, and what takes a ghost off a cell. */
export const OVERRULING = 5;
const WITHHOLDING = { ghost: 0.6, clearingGhost: 1.4, anyCell: 2.5 };

/** The log odds at which slight evidence counts, and anything that may be a held piece or a clearing line. */
const SLOW_RATE = 2.5;

/** The same for slight evidence while a notice shows, which may take several seconds to go. */
const NOTICE_RATE = 0.7;

/** The evidence against each cell of a board. It is negative where the screen agrees. */
export const contraryTo = (board: Board, { cells }: Evidence): number[] =>
  cellsIn(board).map((cell, index) => (isFilled(board, cell) ? -1 : 1) * (cells[index] ?? 0));

/** The cells that speak against the position. Those that the player is being asked about count only if firm. */
export function misfitsOf({ advice: { game }, watch }: Watching, evidence: Evidence): Cell[] {
  const contrary = contraryTo(game.position.board, evidence);
  return cellsIn(game.position.board).filter((cell, index) => {
    const isExcused = hasCell(game.doubts?.cells ?? [], cell) || inLines(watch.clearing, cell);
    return (contrary[index] ?? 0) >= (isExcused ? FIRM : SLIGHT);
  });
}

/** A banner or a hint covers no more cells than this. */
export const MOST_COVERED = 12;

/** Whether more cells than a banner covers are plainly unlike this board: by a known look, or else to the reader. */
export function showsOtherBoard(board: Board, clearing: Lines, evidence: Evidence, { cells }: Frame): boolean {
  const contrary = contraryTo(board, evidence);
  const unlike = cellsIn(board).filter((cell, index) => {
    const [known, read] = [contrary[index] ?? 0, (isFilled(board, cell) ? -1 : 1) * (cells[index]?.odds ?? 0)];
    return !inLines(clearing, cell) && (Math.abs(known) >= FIRM ? known > 0 : read > READER_SURE);
  });
  return unlike.length > MOST_COVERED;
}

/** Adds this frame's share to what is held against each cell. A firm agreement wipes it out. */
export function accumulate(state: Watching, evidence: Evidence, held: boolean, hasNotice: boolean): Watching {
  const { advice, watch, hand, now } = state;
  const { board } = advice.game.position;
  const [misfits, contrary] = [misfitsOf(state, evidence), contraryTo(board, evidence)];
  const seconds = (now - Math.max(watch.last?.time ?? now, watch.changedAt)) / 1000;
  const mayBeHeld = hand.grip !== "free" && misfits.every((cell) => !isFilled(board, cell));
  const against = cellsIn(board).map((cell, index) => {
    const [before, odds] = [watch.against[index] ?? 0, contrary[index] ?? 0];
    if (odds <= -SOLID || (held && !isFilled(board, cell))) return 0;
    if (!hasCell(misfits, cell)) return Math.max(0, before - SLOW_RATE * seconds);
    const usualRate = mayBeHeld || inLines(watch.clearing, cell) ? SLOW_RATE : Math.max(SLOW_RATE, odds);
    const rate = hasNotice && odds <= READER ? NOTICE_RATE : usualRate;
    // The first frame that shows a change does not say since when it has been there.
    return before === 0 ? Number.MIN_VALUE : before + rate * seconds;
  });
  return withWatch(state, { against });
}

/** Whether the first ghost lies on a block, or the board is plainly another. */
export function isContradicted({ advice, watch }: Watching, evidence: Evidence): boolean {
  const { board } = advice.game.position;
  const ghost = stepsOf(advice.game, advice.rules.comboRule)?.[0]?.cells ?? [];
  const contrary = contraryTo(board, evidence);
  return cellsIn(board).some((cell, index) => {
    const [odds, against] = [contrary[index] ?? 0, watch.against[index] ?? 0];
    if (!hasCell(ghost, cell))
      return odds >= FIRM && against >= (isFilled(board, cell) ? WITHHOLDING.anyCell : OVERRULING);
    if (inLines(watch.clearing, cell)) return odds >= FIRM && against >= WITHHOLDING.clearingGhost;
    // A block of a colour not seen before is never firm.
    return odds > READER + SLIGHT && against >= WITHHOLDING.ghost;
  });
}
