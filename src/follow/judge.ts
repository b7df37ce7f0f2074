// What one frame means for the followed game.
import { amend, confirmed } from "../advice/advice.ts";
import { countMarks, doubtsOf } from "../advice/doubts.ts";
import { comboOn } from "../advice/game.ts";
import { cellsIn, hasFullLine } from "../blast/board.ts";
import { countPieces, EMPTY_TRAY, TRAY_SLOTS } from "../blast/position.ts";
import { variantOf } from "../blast/variant.ts";
import type { CssRect } from "../grid/rect.ts";
import { type Cell, drawRows, hasCell, isFilled, type Shape, sameRows } from "../grid/shape.ts";
import { isElsewhere, realign } from "./alignment.ts";
import { fieldAsRead } from "./boxes.ts";
import { correctionsIn, FIRM, isFamiliar, NO_MEMORY, remember, weigh } from "./cell-memory.ts";
import { withEarlierPieces } from "./earlier-pieces.ts";
import type { Effect } from "./events.ts";
import { type Frame, type FrameReading, looksSame, type Problem, showsSame } from "./frame.ts";
import type { Point } from "./hand.ts";
import { withHiddenEnds } from "./hidden-end.ts";
import { judgeBoard } from "./judge-board.ts";
import { checkPieces } from "./judge-tray.ts";
import { awaitDeal } from "./new-deal.ts";
import { presenceOf, slotOf } from "./slots.ts";
import { newWatch, type State, type Watching, withWatch } from "./state.ts";
import { takeGame } from "./take.ts";
import { withTraySeen } from "./take-tray.ts";
import { runAfter } from "./tray-run.ts";

/** Takes a reading at its word, but for the cells that the player has corrected. */
export function startWatching(earlier: State, frame: Frame, reading: FrameReading, found: CssRect): [State, Effect[]] {
  const { now, advice } = earlier;
  const side = reading.board.length;
  const isSameSize = side === advice.game.position.board.length;
  const corrections = correctionsIn(isSameSize ? earlier.memory : NO_MEMORY, frame.cells);
  const correctionAt = ({ row, col }: Cell) => corrections.cells[row * side + col];
  const board = drawRows(side, side, (cell) => correctionAt(cell)?.filled ?? isFilled(reading.board, cell));
  const pieces = EMPTY_TRAY.map((_, slot) => reading.pieces[slot]?.shape ?? null);
  const marked = doubtsOf(reading);
  const doubts = {
    cells: marked.cells.filter((cell) => !correctionAt(cell)),
    pieces: reading.pieces.length > 0 ? marked.pieces : EMPTY_TRAY.map(() => []),
  };
  const isSure = reading.sure || (marked.cells.length > 0 && countMarks(doubts) === 0 && !reading.trouble);
  const field = fieldAsRead(earlier, board, reading);
  const game = {
    position: { ...field, pieces, combo: comboOn(board, advice.game, advice.rules.comboRule) },
    moves: null,
    doubts: isSure ? undefined : doubts,
    lineStands: hasFullLine(board, field.boxes),
  };
  // Blocks are learned only once they have stood still, as a game's own hint can look like one for a moment.
  const memory = cellsIn(board).reduce((known, cell, index) => {
    const view = frame.cells[index];
    return view && !isFilled(board, cell) && !hasCell(doubts.cells, cell)
      ? remember(known, index, { ...view, filled: false, corrected: false })
      : known;
  }, corrections);
  const watch = {
    ...newWatch(now),
    contradicted: false,
    stones: (isSameSize && earlier.watch?.stones) || [],
    refills: isSameSize && Boolean(earlier.watch?.refills),
    // A piece that seems used keeps its place, for the player may say that it is only pale.
    slots: [...reading.pieces, ...(reading.usedPieces ?? [])].map(slotOf),
    dealtAt: now,
    trayRun: runAfter(null, reading, now, false),
    last: { frame, time: now, stillSince: now },
    lastRead: { frame, time: now },
  };
  const state = withTraySeen(takeGame({ ...earlier, memory, watch, notice: null }, game), reading.pieces);
  return [state, [{ kind: "align", board: found, keep: reading.pieces.length > 0 }]];
}

export const outOfSight = (state: Watching, cause: Problem, since = state.now): Watching =>
  withWatch(state, { outOfSight: { since: state.watch.outOfSight?.since ?? since, cause }, leader: null });

/** A dialog that dims the whole game leaves its lines, and nothing else to go by. A guess may have started so. */
const isUnderDialog = ({ advice }: Watching, { trouble, doubtfulCells, board }: FrameReading): boolean =>
  !advice.game.doubts && trouble === "covered" && doubtfulCells.length > board.length ** 2 / 2;

/** Ends the doubts about cells that now look as they were guessed, and the doubt of the whole once a reading is sure. */
function settleDoubts(state: Watching, evidence: readonly number[], reading: FrameReading | null): Watching {
  const { game } = state.advice;
  const { position, doubts } = game;
  if (!doubts) return state;
  const isSettled = (cell: Cell) => {
    const filled = isFilled(position.board, cell);
    const odds = evidence[cell.row * position.board.length + cell.col] ?? 0;
    return odds === (filled ? FIRM : -FIRM) || (reading?.sure && isFilled(reading.board, cell) === filled);
  };
  const left = { ...doubts, cells: doubts.cells.filter((cell) => !isSettled(cell)) };
  const isReadAnew = reading?.sure && !sameRows(reading.board, position.board) && left.cells.length > 0;
  const isVouchedFor =
    reading?.sure && sameRows(reading.board, position.board) && reading.pieces.length === countPieces(position.pieces);
  if (countMarks(left) === 0 && (countMarks(doubts) > 0 || isVouchedFor))
    return { ...state, advice: amend(state.advice, confirmed(game)) };
  if (!isReadAnew)
    return left.cells.length < doubts.cells.length
      ? { ...state, advice: amend(state.advice, { ...game, doubts: left }) }
      : state;
  const side = position.board.length;
  const board = drawRows(side, side, (cell) =>
    isFilled(hasCell(left.cells, cell) ? reading.board : position.board, cell),
  );
  const rest = left.pieces.some(Boolean) ? { ...left, cells: [] } : undefined;
  return takeGame(state, { position: { ...position, board }, moves: null, doubts: rest });
}

/** The pieces of this deal that have left the tray. */
const playedIn = ({ watch, advice }: Watching): Shape[] =>
  watch.trail[0]?.position.pieces.flatMap((shape, slot) =>
    shape && !advice.game.position.pieces[slot] ? [shape] : [],
  ) ?? [];

export function judgeFrame(earlier: Watching, captured: Frame, pointer: Point | null): [State, Effect[]] {
  const { now, capture, watch, advice } = earlier;
  const { board, pieces } = advice.game.position;
  // A reading with our marks off owes nothing to one with them on.
  const pooled = watch.marksOff ? captured.reading : withEarlierPieces(captured, watch.lastRead?.frame);
  const frame = { ...captured, reading: pooled && withHiddenEnds(pooled, pieces, watch) };
  const { reading, found } = frame;
  const isRead = capture.depth !== "compare";
  const [aligned, effects] = isRead ? realign(earlier, frame) : [earlier, []];
  const hasMoved = isElsewhere(frame, board.length);
  // Once the ghosts have followed a board that moved, the tray is looked for again: the whole layout may be new.
  if (hasMoved && effects.length > 0)
    return [withWatch(aligned, { tray: null, trayKnown: false, layouts: {}, contradicted: true }), effects];
  if (hasMoved) return [outOfSight(aligned, "no-board"), []];

  const cells = weigh(earlier.memory, frame.cells);
  // A board whose cells look as known is in view even where its lines are not made out.
  const isInView = reading && (found || isFamiliar(cells));
  if (isRead && !isInView) return [outOfSight(aligned, watch.outOfSight?.cause ?? "no-board"), effects];

  const trayReading =
    reading ?? (looksSame(frame.tray, watch.lastRead?.frame.tray) ? watch.lastRead?.frame.reading : null);
  const evidence = {
    cells,
    slots: presenceOf(
      (watch.trail[0] ?? advice.game).position.pieces.map((shape, slot) => pieces[slot] ?? shape),
      watch.slots,
      watch.edited,
      frame,
    ),
    wholeDeal: trayReading?.pieces.length === TRAY_SLOTS,
    refills: watch.refills,
  };
  const judged = judgeBoard(withWatch(aligned, { outOfSight: null }), { frame, evidence, pointer });
  // The move that ends a game may show only through its dialog.
  const mayBeMove = judged.state.passed.length > 0 || judged.state.watch.leader;
  if (reading && !mayBeMove && !isFamiliar(cells) && isUnderDialog(earlier, reading))
    return [outOfSight(aligned, "no-board"), effects];
  const run =
    reading && runAfter(judged.state.watch.trayRun, reading, now, looksSame(frame.tray, watch.lastRead?.frame.tray));
  let state = judged.agrees ? settleDoubts(judged.state, cells, reading) : judged.state;
  if (run) state = withWatch(state, { trayChecked: judged.agrees });
  if (!judged.agrees) state = withWatch(state, { marksOff: false });
  else if (run && countPieces(state.advice.game.position.pieces) > 0)
    state = checkPieces(state, frame, run, judged.calm);
  else if (run) state = awaitDeal(state, run, judged.calm);

  const { game } = state.advice;
  const isNewDeal = countPieces(game.position.pieces) === TRAY_SLOTS && game.position.pieces !== pieces;
  if (reading && isNewDeal && !game.doubts && sameRows(reading.board, game.position.board))
    effects.push({ kind: "learn", reading, truth: game.position });
  const shapes = state.watch.trail.length === 0 ? playedIn(judged.state) : [];
  if (shapes.length > 0) effects.push({ kind: "dealt", variant: variantOf(game.position), shapes });
  const stillSince = watch.last && showsSame(frame, watch.last.frame) ? watch.last.stillSince : now;
  return [
    withWatch(state, {
      last: { frame, time: now, stillSince },
      ...(isRead && { lastRead: { frame, time: now }, trayRun: run }),
    }),
    effects,
  ];
}
