import { stepsOf } from "../advice/game.ts";
import { type Board, cellsIn, inLines, NO_LINES } from "../blast/board.ts";
import { hasCell, isFilled } from "../grid/shape.ts";
import { areBoxesGuessed } from "./boxes.ts";
import { allowingForNotices, FIRM, READER, remember, SLIGHT, showsNotice, touchesUnknown } from "./cell-memory.ts";
import { type Evidence, type Explanation, explain, oppositionTo, outcomeOf } from "./explanations.ts";
import { type Frame, looksSame, showsSame } from "./frame.ts";
import { isCarrying, landed, type Point } from "./hand.ts";
import { accumulate, contraryTo, isContradicted, misfitsOf, OVERRULING, showsOtherBoard } from "./misfits.ts";
import { overhangs } from "./overhang.ts";
import { overrule } from "./overrule.ts";
import { isPlain, PATIENCE, patienceFor } from "./patience.ts";
import { isUnchanged } from "./slots.ts";
import { type Watching, withWatch } from "./state.ts";
import { gameRulesOf, takeMoves } from "./take.ts";

/** A legal move that has lasted is believed with this many cells against it. */
const MOST_CONFLICTS = 2;

/** Readings spent on finding pieces that have shifted. */
const SEEKING_READS = 3;

/** In milliseconds: what stays perfectly still for longer has landed, however it lies on the cells. */
const STEADIEST_HAND = 2500;

interface Seen {
  readonly frame: Frame;
  readonly evidence: Evidence;
  readonly pointer: Point | null;
}

/** Whether what has appeared on the board is known to be a piece in the player's hand. */
function isHeld(state: Watching, { frame, evidence, pointer }: Seen): boolean {
  const { advice, hand, active, watch, now } = state;
  if (isCarrying(hand, pointer)) return true;
  const isAtRest = watch.last && now - watch.last.stillSince >= STEADIEST_HAND && showsSame(frame, watch.last.frame);
  if (hand.grip === "free" || !active || isAtRest) return false;
  const { board } = advice.game.position;
  const added = misfitsOf(state, evidence).filter((cell) => !isFilled(board, cell));
  const ghosts = (stepsOf(advice.game, advice.rules.comboRule) ?? []).flatMap(({ cells }) => cells);
  return overhangs(added, board, frame.cells, ghosts);
}

/** An empty cell beside this one has a strange look, so whatever covers that may cover this too. */
const isUnderNotice = (board: Board, { cells }: Evidence, index: number): boolean =>
  touchesUnknown(cells, index, (other) => board.join("")[other] === ".");

/** Blocks that the reader took for empty cells are learned from the move that put them there. */
function takeExplanation(
  state: Watching,
  { from, undone, steps, position }: Explanation,
  { frame, evidence }: Seen,
): Watching {
  const placed = steps.flatMap(({ cells }) => cells).filter((cell) => isFilled(position.board, cell));
  const memory = placed.reduce((known, { row, col }) => {
    const index = row * position.board.length + col;
    const view = frame.cells[index];
    const isStill =
      view &&
      !isUnderNotice(position.board, evidence, index) &&
      looksSame(view.middle, state.watch.last?.frame.cells[index]?.middle);
    return isStill && view.odds < 0 && state.watch.leader && state.now - state.watch.leader.since >= PATIENCE.faint.free
      ? remember(known, index, { ...view, filled: true, corrected: false })
      : known;
  }, state.memory);
  const hand = landed(state.hand, steps.length === 1 ? (steps[0] ?? null) : null);
  return seekShifted(takeMoves({ ...state, memory, hand }, from, undone, steps), frame);
}

/** A move has just been seen. The pieces that are left may have closed up, and a first move shows whether slots refill. */
function seekShifted(state: Watching, frame: Frame): Watching {
  const slots = state.advice.game.position.pieces.flatMap((shape, slot) =>
    shape && state.watch.slots[slot] && !isUnchanged(state.watch.slots, frame, slot) ? slot : [],
  );
  const reads = slots.length > 0 ? SEEKING_READS : Number(state.watch.played?.length === 1);
  return withWatch(state, { predicted: false, sought: { slots, reads } });
}

/** Learns the cells that stand still, from a frame that shows the position and nothing else. */
function learnCells(state: Watching, { frame, evidence }: Seen): Watching {
  const { advice, watch } = state;
  const { position, doubts } = advice.game;
  const contrary = contraryTo(position.board, evidence);
  const memory = cellsIn(position.board).reduce((known, cell, index) => {
    if (isFilled(position.board, cell) && isUnderNotice(position.board, evidence, index)) return known;
    const view = frame.cells[index];
    // A new look that barely agrees is that of a block that has just landed, or else of something over the cell.
    const least = known.cells[index]?.filled === isFilled(position.board, cell) ? SLIGHT : 0;
    const isAgreed = !hasCell(doubts?.cells ?? [], cell) && (contrary[index] ?? 0) < -least;
    return view && isAgreed && looksSame(view.middle, watch.last?.frame.cells[index]?.middle)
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

export function judgeBoard(earlier: Watching, seen: Seen): BoardVerdict {
  const { evidence, frame } = seen;
  const known = { ...earlier.watch, game: earlier.advice.game, boxesGuessed: areBoxesGuessed(earlier) };
  const weighing = explain(known, evidence, gameRulesOf(earlier));
  const { best, unchanged } = weighing;
  const cautious = { ...evidence, cells: allowingForNotices(earlier.memory, evidence.cells) };
  const { conflicts, worst } = oppositionTo(best, cautious);
  // Some run of moves always fits a new game or theme best, and would teach wrong looks if it were taken.
  const isOtherBoard = showsOtherBoard(best.position.board, best.clearing, evidence, frame);
  const held = !isOtherBoard && isHeld(earlier, seen);
  const isChange = best !== unchanged && !held && !isOtherBoard;
  // A score that pops up can pass for a block, which holds up any change but the planned one.
  const isUnopposed = best.planned ? conflicts === 0 : worst <= READER;
  const outcome = isChange && isUnopposed ? outcomeOf(best) : null;
  const since = outcome === earlier.watch.leader?.outcome ? earlier.watch.leader.since : earlier.now;
  const plain = isPlain(weighing, evidence);
  const leader = outcome === null ? null : { outcome, since, plain };
  const hasNotice = best === unchanged && !isOtherBoard && showsNotice(earlier.memory, evidence.cells);
  let state = withWatch(accumulate(earlier, cautious, held, hasNotice), { leader });

  const isOverruled = Math.max(0, ...state.watch.against) >= OVERRULING;
  const isRipe = leader && (plain || frame.reading) && state.now - since >= patienceFor(weighing, state, evidence);
  const isTaken = Boolean(isRipe) || (isChange && isOverruled && conflicts <= MOST_CONFLICTS);
  if (isTaken) state = takeExplanation(state, best, seen);
  // The screen has stood for a while, so what its tray has read as still counts.
  if (isOverruled) state = withWatch(state, { trayRun: earlier.watch.trayRun });
  // Only a search proves that the board is still here, and that this is not another game a little out of line.
  const isOverturned = isOverruled && state.capture.depth === "search" && misfitsOf(state, cautious).length > 0;
  if (isOverturned && frame.reading) state = overrule(state, cautious, frame.reading, isOtherBoard);

  const { board } = state.advice.game.position;
  const misfits = misfitsOf(state, cautious);
  const isAsKnown = best === unchanged && conflicts === 0 && !held && !isOtherBoard;
  const agrees = isTaken || isAsKnown || misfits.length === 0;
  if (agrees && state.watch.predicted && !state.watch.leader) state = seekShifted(state, frame);
  if (misfits.length === 0 && !state.watch.leader) state = settle(learnCells(state, seen), evidence);
  return {
    state: withWatch(state, { contradicted: (isOtherBoard && !agrees) || isContradicted(state, cautious) }),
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
