// What a frame means for the board: a change that the rules explain is taken soon, and any other once it has lasted.
import { isOver } from "../advice/advice.ts";
import { NOTHING_MARKED } from "../advice/doubts.ts";
import { stepsOf } from "../advice/game.ts";
import { type Board, cellsIn, hasFullLine, inLines, NO_LINES } from "../blast/board.ts";
import { countPieces, EMPTY_TRAY, TRAY_SLOTS } from "../blast/position.ts";
import { NO_COMBO } from "../blast/scoring.ts";
import { type Cell, hasCell, isFilled, withCells } from "../grid/shape.ts";
import { areBoxesGuessed, fieldAsSeen, hasFullBox } from "./boxes.ts";
import { FIRM, isFamiliar, NO_MEMORY, READER, remember, SLIGHT } from "./cell-memory.ts";
import { type Evidence, type Explanation, explain, outcomeOf, supportFor, type Weighing } from "./explanations.ts";
import { type Frame, type FrameReading, looksSame } from "./frame.ts";
import { isCarrying, landed, type Point } from "./hand.ts";
import { overhangs } from "./overhang.ts";
import { isUnchanged } from "./slots.ts";
import { NOT_SOUGHT, type Watching, withWatch } from "./state.ts";
import { gameRulesOf, takeGame, takeMoves } from "./take.ts";
import { isPlainDeal } from "./tray-run.ts";

/** How long an explanation must lead, in milliseconds, for each thing that makes it uncertain. */
const PATIENCE = {
  /** With the hand unseen, any piece that is held in line with the cells looks like a move. */
  otherMove: 200,
  /** A game takes a moment to show a drop. */
  undo: 400,
  closeRival: 500,
  /** Its cells have changed, but not into blocks: a preview, or blocks that the reader cannot tell. */
  faint: { free: 250, unseen: 1200 },
};

/** In log odds: the lead that is clear, and the support that shows blocks. */
const CLEAR_LEAD = 2;
const SOLID = 2;

/** In log odds times seconds: what makes the screen win over the position, and what takes a ghost off a cell. */
export const OVERRULING = 5;
const WITHHOLDING = { ghost: 0.6, clearingGhost: 1.4, anyCell: 2.5 };

/** The log odds at which slight evidence counts, and anything that may be a held piece or a clearing line. */
const SLOW_RATE = 2.5;

/** A banner or a hint covers no more cells than this. A legal move is believed with this many cells against it. */
const MOST_COVERED = 12;
const MOST_CONFLICTS = 2;

/** Readings spent on finding pieces that have shifted. */
const SEEKING_READS = 3;

interface Look {
  readonly frame: Frame;
  readonly evidence: Evidence;
  readonly pointer: Point | null;
}

/** The evidence against each cell of a board. It is negative where the screen agrees. */
const contraryTo = (board: Board, { cells }: Evidence): number[] =>
  cellsIn(board).map((cell, index) => (isFilled(board, cell) ? -1 : 1) * (cells[index] ?? 0));

/** The cells that speak against the position. Those that the player is being asked about count only if firm. */
export function misfitsOf({ advice: { game }, watch }: Watching, evidence: Evidence): Cell[] {
  const contrary = contraryTo(game.position.board, evidence);
  return cellsIn(game.position.board).filter((cell, index) => {
    const isExcused = hasCell(game.doubts?.cells ?? [], cell) || inLines(watch.clearing, cell);
    return (contrary[index] ?? 0) >= (isExcused ? FIRM : SLIGHT);
  });
}

/** Whether what has appeared on the board is known to be a piece in the player's hand. */
function isHeld(state: Watching, { frame, evidence, pointer }: Look): boolean {
  const { advice, hand, active } = state;
  if (isCarrying(hand, pointer)) return true;
  if (hand.grip === "free" || !active) return false;
  const { board } = advice.game.position;
  const added = misfitsOf(state, evidence).filter((cell) => !isFilled(board, cell));
  const ghosts = (stepsOf(advice.game, advice.rules.comboRule) ?? []).flatMap(({ cells }) => cells);
  return overhangs(added, board, frame.cells, ghosts);
}

const isFaint = ({ best }: Weighing, evidence: Evidence): boolean =>
  best.steps.length > 0 && supportFor(best, evidence) < SOLID;

const hasCloseRival = ({ best, lead }: Weighing): boolean => lead < CLEAR_LEAD && !best.planned;

function patienceFor(weighing: Weighing, { hand }: Watching, evidence: Evidence): number {
  const isFree = hand.grip === "free";
  return Math.max(
    weighing.best.planned || isFree ? 0 : PATIENCE.otherMove,
    weighing.best.undone > 0 ? PATIENCE.undo : 0,
    hasCloseRival(weighing) ? PATIENCE.closeRival : 0,
    isFaint(weighing, evidence) ? PATIENCE.faint[isFree ? "free" : "unseen"] : 0,
  );
}

/** Blocks that the reader took for empty cells are learned from the move that put them there. */
function takeExplanation(state: Watching, { from, undone, steps, position }: Explanation, { frame }: Look): Watching {
  const placed = steps.flatMap(({ cells }) => cells).filter((cell) => isFilled(position.board, cell));
  const memory = placed.reduce((known, { row, col }) => {
    const index = row * position.board.length + col;
    const view = frame.cells[index];
    const isStill = view && looksSame(view.middle, state.watch.last?.frame.cells[index]?.middle);
    return isStill && view.odds < 0 && state.watch.leader && state.now - state.watch.leader.since >= PATIENCE.faint.free
      ? remember(known, index, { ...view, filled: true, corrected: false })
      : known;
  }, state.memory);
  const hand = landed(state.hand, steps.length === 1 ? (steps[0] ?? null) : null);
  return seekShifted(takeMoves({ ...state, memory, hand }, from, undone, steps), frame);
}

/** A move has just been seen. The pieces that are left may have closed up. */
function seekShifted(state: Watching, frame: Frame): Watching {
  const slots = state.advice.game.position.pieces.flatMap((shape, slot) =>
    shape && state.watch.slots[slot] && !isUnchanged(state.watch.slots, frame, slot) ? slot : [],
  );
  return withWatch(state, { predicted: false, sought: { slots, reads: slots.length > 0 ? SEEKING_READS : 0 } });
}

/** Adds this frame's share to what is held against each cell. A firm agreement wipes it out. */
function accumulate(state: Watching, { evidence }: Look, held: boolean): Watching {
  const { advice, watch, hand, now } = state;
  const { board } = advice.game.position;
  const [misfits, contrary] = [misfitsOf(state, evidence), contraryTo(board, evidence)];
  const seconds = (now - Math.max(watch.last?.time ?? now, watch.changedAt)) / 1000;
  const mayBeHeld = hand.grip !== "free" && misfits.every((cell) => !isFilled(board, cell));
  const against = cellsIn(board).map((cell, index) => {
    const [before, odds] = [watch.against[index] ?? 0, contrary[index] ?? 0];
    if (odds <= -SOLID || (held && !isFilled(board, cell))) return 0;
    if (!hasCell(misfits, cell)) return Math.max(0, before - SLOW_RATE * seconds);
    const rate = mayBeHeld || inLines(watch.clearing, cell) ? SLOW_RATE : Math.max(SLOW_RATE, odds);
    // The first frame that shows a change does not say since when it has been there.
    return before === 0 ? Number.MIN_VALUE : before + rate * seconds;
  });
  return withWatch(state, { against });
}

/** The screen has won: a stone, a booster, a new game or a misreading. Cells that are not firm are asked about. */
function takeScreen(earlier: Watching, evidence: Evidence, reading: FrameReading): Watching {
  const { advice, watch } = earlier;
  const { position, doubts: open = NOTHING_MARKED } = advice.game;
  const contrary = contraryTo(position.board, evidence);
  // A line that was clearing has had its time.
  const misfits = misfitsOf(withWatch(earlier, { clearing: NO_LINES }), evidence);
  const isFirm = ({ row, col }: Cell) => (contrary[row * position.board.length + col] ?? 0) >= FIRM;
  const isMisread = (cell: Cell) => isFilled(reading.board, cell) !== isFilled(position.board, cell);
  const trayStands = position.pieces.every((shape, slot) => !shape || (evidence.slots[slot] ?? 0) >= 0);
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

/** Whether the first ghost lies on a block, or the board is plainly another. */
function isContradicted({ advice, watch }: Watching, evidence: Evidence): boolean {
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

/** Learns the cells that stand still, from a frame that shows the position and nothing else. */
function learnCells(state: Watching, { frame, evidence }: Look): Watching {
  const { advice, watch } = state;
  const { position, doubts } = advice.game;
  const contrary = contraryTo(position.board, evidence);
  const memory = cellsIn(position.board).reduce((known, cell, index) => {
    const view = frame.cells[index];
    const isPlain = !hasCell(doubts?.cells ?? [], cell) && (contrary[index] ?? 0) < 0;
    return view && isPlain && looksSame(view.middle, watch.last?.frame.cells[index]?.middle)
      ? remember(known, index, { ...view, filled: isFilled(position.board, cell), corrected: false })
      : known;
  }, state.memory);
  return { ...state, memory };
}

export interface BoardVerdict {
  readonly state: Watching;
  /** The frame shows that state's board, as far as can be told. */
  readonly agrees: boolean;
  /** Every empty cell is bare, so no sparks are flying. */
  readonly calm: boolean;
}

export function judgeBoard(earlier: Watching, look: Look): BoardVerdict {
  const { evidence, frame } = look;
  const known = { ...earlier.watch, game: earlier.advice.game, boxesGuessed: areBoxesGuessed(earlier) };
  const weighing = explain(known, evidence, gameRulesOf(earlier));
  const { best, unchanged } = weighing;
  const held = isHeld(earlier, look);
  const isChange = best !== unchanged && !held;
  // A score that pops up can pass for a block, which holds up any change but the planned one.
  const isUnopposed = best.planned ? best.conflicts === 0 : best.worst <= READER;
  const outcome = isChange && isUnopposed ? outcomeOf(best) : null;
  const since = outcome === earlier.watch.leader?.outcome ? earlier.watch.leader.since : earlier.now;
  // A piece that has only shifted looks gone until the tray is read, and a banner then passes for its cells.
  const plain = !isFaint(weighing, evidence) && !hasCloseRival(weighing);
  const leader = outcome === null ? null : { outcome, since, plain };
  let state = withWatch(accumulate(earlier, look, held), { leader });

  const isOverruled = Math.max(0, ...state.watch.against) >= OVERRULING;
  const isRipe = leader && (plain || frame.reading) && state.now - since >= patienceFor(weighing, state, evidence);
  const isTaken = Boolean(isRipe) || (isChange && isOverruled && best.conflicts <= MOST_CONFLICTS);
  if (isTaken) state = takeExplanation(state, best, look);
  // The screen has stood for a while, so what its tray has read as still counts.
  if (isOverruled) state = withWatch(state, { trayRun: earlier.watch.trayRun });
  // Only a search proves that the board is still here, and that this is not another game a little out of line.
  const isOverturned = isOverruled && state.capture.depth === "search" && misfitsOf(state, evidence).length > 0;
  if (isOverturned && frame.reading) {
    // A finished game is usually under a dialog, which is nothing to ask about.
    const isNextGame = frame.reading.sure || (isPlainDeal(frame.reading) && evidence.slots.some((odds) => odds < 0));
    const staysOver = isOver(state.advice) && !isNextGame;
    state = staysOver ? withWatch(state, { against: [] }) : takeScreen(state, evidence, frame.reading);
  }

  const { board } = state.advice.game.position;
  const misfits = misfitsOf(state, evidence);
  const agrees = isTaken || (best === unchanged && best.conflicts === 0 && !held) || misfits.length === 0;
  if (agrees && state.watch.predicted && !state.watch.leader) state = seekShifted(state, frame);
  if (misfits.length === 0 && !state.watch.leader) state = settle(learnCells(state, look), evidence);
  return {
    state: withWatch(state, { contradicted: isContradicted(state, evidence) }),
    agrees: agrees && !state.watch.leader,
    calm: cellsIn(board).every((cell, index) => isFilled(board, cell) || evidence.cells[index] === -FIRM),
  };
}

/** Ends a clear once its lines are seen to be empty. */
function settle(state: Watching, evidence: Evidence): Watching {
  const { board } = state.advice.game.position;
  const contrary = contraryTo(board, evidence);
  const isGone = cellsIn(board).every(
    (cell, index) => !inLines(state.watch.clearing, cell) || (contrary[index] ?? 0) < 0,
  );
  if (!isGone) return state;
  const seenBoxes = state.watch.clearing.boxes?.length ? true : state.seenBoxes;
  return withWatch({ ...state, seenBoxes }, { clearing: NO_LINES });
}
