// What the position becomes when the screen has won over it: after a stone, a booster, a new game or a misreading.

import { isOver } from "../advice/advice.ts";
import { NOTHING_MARKED } from "../advice/doubts.ts";
import { cellsIn, hasFullLine, inLines, NO_LINES } from "../blast/board.ts";
import { countPieces, EMPTY_TRAY, TRAY_SLOTS } from "../blast/position.ts";
import { NO_COMBO } from "../blast/scoring.ts";
import { type Cell, hasCell, isFilled, withCells } from "../grid/shape.ts";
import { areBoxesGuessed, fieldAsSeen, hasFullBox } from "./boxes.ts";
import { FIRM, isFamiliar, NO_MEMORY } from "./cell-memory.ts";
import type { Evidence } from "./explanations.ts";
import type { FrameReading } from "./frame.ts";
import { contraryTo, MOST_COVERED, misfitsOf } from "./misfits.ts";
import { NOT_SOUGHT, type Watching, withWatch } from "./state.ts";
import { takeGame } from "./take.ts";
import { isPlainDeal } from "./tray-run.ts";

/** Cells that are not firm are asked about. */
function takeScreen(earlier: Watching, evidence: Evidence, reading: FrameReading, isOtherBoard: boolean): Watching {
  const { advice, watch } = earlier;
  const { position, doubts: open = NOTHING_MARKED } = advice.game;
  const contrary = contraryTo(position.board, evidence);
  // A line that was clearing has had its time.
  const opposed = misfitsOf(withWatch(earlier, { clearing: NO_LINES }), evidence);
  const against = ({ row, col }: Cell) => contrary[row * position.board.length + col] ?? 0;
  const isFirm = (cell: Cell) => against(cell) >= FIRM;
  const isMisread = (cell: Cell) => isFilled(reading.board, cell) !== isFilled(position.board, cell);
  const trayStands = position.pieces.every((shape, slot) => !shape || (evidence.slots[slot] ?? 0) >= 0);
  // The last board says nothing of another, so there only a known look outweighs the reader.
  const misfits = cellsIn(position.board).filter(
    (cell) => hasCell(opposed, cell) || ((isOtherBoard || !trayStands) && isMisread(cell) && against(cell) > -FIRM),
  );
  // With no piece gone, a few cells of a strange look are more likely a hint or a banner than blocks.
  const asRead = reading.sure || !trayStands || misfits.length > MOST_COVERED;
  const flips = misfits.filter((cell) => isFirm(cell) || (asRead && isMisread(cell)));
  const unsure = misfits.filter(
    (cell) => !isFirm(cell) && (!hasCell(flips, cell) || hasCell(reading.doubtfulCells, cell)),
  );
  const added = flips.filter((cell) => !isFilled(position.board, cell));
  const board = withCells(withCells(position.board, flips, false), added, true);
  const hasBoxStayed = areBoxesGuessed(earlier) && hasFullBox(board);
  const state = hasBoxStayed ? { ...earlier, seenBoxes: false } : earlier;
  const field = fieldAsSeen(state, board);
  const stones = added.filter((cell) => !hasBoxStayed && inLines(watch.clearing, cell));
  const isSameGame = hasBoxStayed || stones.length === flips.length || (trayStands && countPieces(position.pieces) > 0);
  const pieces = trayStands ? open.pieces : [];
  const cells = [...open.cells.filter((cell) => !hasCell(misfits, cell) && trayStands), ...unsure];
  const game = {
    position: {
      ...field,
      pieces: trayStands ? position.pieces : EMPTY_TRAY,
      combo: isSameGame ? position.combo : NO_COMBO,
    },
    moves: null,
    doubts: cells.length > 0 || pieces.some(Boolean) ? { cells, pieces } : undefined,
    lineStands: hasFullLine(board, field.boxes),
  };
  const isNewLook = !isSameGame && !isFamiliar(evidence.cells);
  return withWatch(takeGame({ ...state, memory: isNewLook ? NO_MEMORY : state.memory }, game), {
    against: [],
    predicted: false,
    stones: isSameGame ? [...watch.stones.filter((cell) => isFilled(board, cell)), ...stones] : [],
    slots: trayStands ? watch.slots : [],
    sought: NOT_SOUGHT,
    trail: isSameGame ? [...watch.trail, advice.game].slice(-TRAY_SLOTS) : [],
  });
}

/** A finished game is usually under a dialog, which is nothing to ask about. It stays over until the next one shows. */
export function overrule(state: Watching, evidence: Evidence, reading: FrameReading, isOtherBoard: boolean): Watching {
  const isNextGame = reading.sure || (isPlainDeal(reading) && evidence.slots.some((odds) => odds < 0));
  return isOver(state.advice) && !isNextGame
    ? withWatch(state, { against: [] })
    : takeScreen(state, evidence, reading, isOtherBoard);
}
