import { hasFullLine, isEmpty } from "../blast/board.ts";
import { countPieces, type Position, TRAY_SLOTS } from "../blast/position.ts";
import { type ComboRule, NO_COMBO } from "../blast/scoring.ts";
import { isFilled, sameRows } from "../grid/shape.ts";
import { type Advice, type Explanation, explain, explainPartialClear } from "./explain.ts";
import { type Frame, type Hand, type Stillness, stillnessAfter, UNSEEN } from "./frame.ts";
import {
  boardAgrees,
  differences,
  isDoubtful,
  keyOfSight,
  type Sight,
  showsOtherBoard,
  showsOtherPiece,
  trayAgrees,
  trayOf,
} from "./sight.ts";

/** What a frame means for the advice. */
export type Verdict =
  /** A drag, an animation or a banner: nothing changes. */
  | { readonly kind: "hold" }
  /** The screen shows the known position. */
  | { readonly kind: "same" }
  /** Legal moves explain the screen, which confirms every cell of it. */
  | { readonly kind: "moved"; readonly advice: Advice }
  /** A new deal, a new game or a booster's effect. `ask` is the same, but for the player to check. */
  | { readonly kind: "adopt" | "ask"; readonly position: Position }
  /** The game has been out of sight for a while. */
  | { readonly kind: "lost" };

export interface Follower {
  readonly still: Stillness;
  /** The key of the sight that the position stands for, however the player has corrected it since. */
  readonly accounted: string | null;
  /** False until the screen has been read surely, or the player has checked it. */
  readonly trusted: boolean;
  /** The advice before the last move, in case that was a drag preview after all, or is undone. */
  readonly before: Advice | null;
  /** This game leaves used pieces in the tray, dimmed. */
  readonly dimIsUsed: boolean;
  /** All three pieces of this deal have been known, so none can have been missed. */
  readonly wholeDeal: boolean;
  /** The open question is whether a piece was missed, which the reader can be sure of and yet wrong about. */
  readonly mayBeShort: boolean;
  /** The advice that a question about the sight with this key has put aside. It returns if the screen bears it out. */
  readonly shelved: { readonly advice: Advice; readonly key: string } | null;
}

export const NEW_FOLLOWER: Follower = {
  still: UNSEEN,
  accounted: null,
  trusted: false,
  before: null,
  dimIsUsed: false,
  wholeDeal: false,
  mayBeShort: false,
  shelved: null,
};

/** How long the screen must stand still, in milliseconds, before it is believed on weaker evidence. */
const PATIENCE = { weakMove: 1000, oddTray: 1500, unexplained: 2000, ask: 3000, lost: 2500 };

/** A lifted 3×3 and its preview. */
const MOST_PREVIEW_CELLS = 25;

const HOLD: Verdict = { kind: "hold" };

/** One frame with all that is known when it arrives. */
interface Scene extends Follower {
  readonly sight: Sight;
  readonly hand: Hand;
  readonly rule: ComboRule;
}

const seenPieces = ({ sight, dimIsUsed }: Scene) => countPieces(trayOf(sight, dimIsUsed));

/** The sight taken at its word. An emptied board is a new game, and ends the combo. */
export const positionSeen = ({ dimIsUsed }: Follower, sight: Sight, known: Position): Position => ({
  board: sight.board,
  pieces: trayOf(sight, dimIsUsed),
  combo: isEmpty(sight.board) && !isEmpty(known.board) ? NO_COMBO : known.combo,
});

/** Null for moves that neither the tray nor the exact board bears out. */
function judgeMove(scene: Scene, known: Position, { steps, advice, planned }: Explanation): Verdict | null {
  const { sight, hand, still } = scene;
  const left = countPieces(advice.position.pieces);
  const trayFollows = trayAgrees(sight, advice.position);
  // The piece is still in the tray, so what is on the board is its preview. Three are a deal that has come again.
  const inTray = steps.length < TRAY_SLOTS && !trayFollows && trayAgrees(sight, known);
  if (hand === "carrying" || inTray) return HOLD;
  // An empty tray is also what carrying the last piece looks like; only a new deal rules that out.
  const borneOut = left > 0 ? trayFollows : seenPieces(scene) === TRAY_SLOTS || (trayFollows && hand === "free");
  // Once the piece has been let go, doubts about the planned cells are a score or a sparkle, and no preview.
  const landed = planned && hand === "free" && sameRows(sight.board, advice.position.board);
  const inDoubt = steps.some(({ cells }) => cells.some((cell) => isDoubtful(sight, cell)));
  const faint = !landed && (inDoubt || boardAgrees(sight, known.board));
  if (hand !== "free" && (left === 0 ? !borneOut : faint)) return HOLD;

  const moved: Verdict = { kind: "moved", advice };
  if (borneOut && !faint) return planned || still.frames > 1 || (hand === "free" && sight.sure) ? moved : HOLD;
  if (still.ms < PATIENCE.weakMove) return HOLD;
  if (!borneOut && !sameRows(sight.board, advice.position.board)) return null;
  // Some games refill a slot as soon as it is used.
  const refilled = left > 0 && sight.sure && seenPieces(scene) === TRAY_SLOTS;
  return refilled ? { kind: "adopt", position: { ...advice.position, pieces: trayOf(sight, scene.dimIsUsed) } } : moved;
}

/** The board is as it was, and the tray is not. */
function judgeTray(scene: Scene, known: Position): Verdict {
  const { sight, still } = scene;
  const had = countPieces(known.pieces);
  // No piece of a new deal has been used, however it is drawn.
  const isDeal = had === 0 && sight.pieces.some(({ dim }) => !dim);
  const position = { ...known, pieces: trayOf(sight, scene.dimIsUsed && !isDeal) };
  const seen = countPieces(position.pieces);
  const clear =
    seen === TRAY_SLOTS && sight.doubtfulPieces.length === 0 && (sight.trouble ?? "unsettled") === "unsettled";
  // One piece short is a piece in the player's hand.
  if (seen === 0 || seen === had - 1) return HOLD;
  // Pieces that grow or slide into place are misread on the way, so a deal is seen twice.
  if (had === 0 && clear) return still.frames > 1 ? { kind: "adopt", position } : HOLD;
  if (still.ms < PATIENCE.oddTray || sight.trouble) return HOLD;
  if (clear) return { kind: "adopt", position };
  // Pieces that the rules say are left outweigh a reader in doubt.
  return had === 0 || sight.sure ? { kind: "ask", position } : HOLD;
}

function looksLikeDrag(scene: Scene, known: Position): boolean {
  if (scene.hand === "free" && scene.sight.sure) return false;
  const changed = differences(scene.sight.board, known.board);
  const onlyAdds = changed.length <= MOST_PREVIEW_CELLS && changed.every((cell) => !isFilled(known.board, cell));
  const carried = scene.hand !== "free" && seenPieces(scene) === countPieces(known.pieces) - 1;
  return onlyAdds && (carried || trayAgrees(scene.sight, known));
}

function judgeUnexplained(scene: Scene, known: Position): Verdict {
  const { sight, still, trusted, hand } = scene;
  // A reading in trouble never replaces the position. Only a drag may last for ever.
  const mayBeDrag = sight.trouble === "unsettled" && hand !== "free";
  if (sight.trouble) return !mayBeDrag && still.ms >= PATIENCE.ask ? { kind: "lost" } : HOLD;
  const position = positionSeen(scene, sight, known);
  const settled = !trusted || isEmpty(sight.board) ? still.frames > 1 : still.ms >= PATIENCE.unexplained;
  if (sight.sure && settled) return { kind: "adopt", position };
  return still.ms >= PATIENCE.ask ? { kind: "ask", position } : HOLD;
}

/** Null when this advice has nothing to do with the sight. */
function judgeAgainst(scene: Scene, advice: Advice): Verdict | null {
  const { sight, rule } = scene;
  const known = advice.position;
  const boardStands = boardAgrees(sight, known.board);
  if (sameRows(sight.board, known.board) && trayAgrees(sight, known)) return { kind: "same" };
  const explanation = sameRows(sight.board, known.board) ? null : explain(advice, sight, rule);
  if (explanation && !(boardStands && !trayAgrees(sight, explanation.advice.position)))
    return judgeMove(scene, known, explanation);
  if (!boardStands) return null;
  return trayAgrees(sight, known) ? { kind: "same" } : judgeTray(scene, known);
}

function judge(scene: Scene, advice: Advice): Verdict {
  const { sight, still, hand, before } = scene;
  const { position } = advice;
  if (still.key === scene.accounted) {
    // What made the reader ask may pass, as a new deal's glow does.
    const whole = sight.sure && (!scene.mayBeShort || seenPieces(scene) === TRAY_SLOTS);
    const answered = !scene.trusted && whole && boardAgrees(sight, position.board) && trayAgrees(sight, position);
    return answered ? { kind: "adopt", position } : { kind: "same" };
  }
  const patient = still.ms >= PATIENCE.weakMove;
  // With the hand known to be free, a screen that stays "unsettled" is not a drag. Nor is a line that was full before.
  const moving = sight.trouble === "unsettled" && !(patient && (hand === "free" || hasFullLine(position.board)));
  if (!scene.trusted) return moving ? HOLD : judgeUnexplained(scene, position);
  const partial = patient && hand !== "carrying" && explainPartialClear(position, sight, scene.rule);
  if (partial) return { kind: "moved", advice: partial };
  const verdict = moving ? HOLD : judgeAgainst(scene, advice);
  if (verdict) return verdict;

  const revised = before && judgeAgainst(scene, before);
  if (before && revised?.kind === "same") return still.frames > 1 ? { kind: "moved", advice: before } : HOLD;
  if (revised?.kind === "moved" || revised?.kind === "hold") return revised;
  return looksLikeDrag(scene, position) ? HOLD : judgeUnexplained(scene, position);
}

/** A hold has outlasted any animation, and no drag accounts for the screen: the position itself may be wrong. */
function isAdrift(scene: Scene, known: Position): boolean {
  const { sight, still, hand, wholeDeal } = scene;
  if (still.ms < PATIENCE.ask || sight.trouble) return false;
  const otherBoard = showsOtherBoard(sight, known.board);
  const otherPiece = showsOtherPiece(sight, known.pieces);
  if (hand === "free") return otherBoard || otherPiece || (sight.sure && !trayAgrees(sight, known));
  // Some games leave a dragged piece in its slot, so a tray that has lost none proves nothing by itself.
  return otherBoard && seenPieces(scene) >= countPieces(known.pieces) && (otherPiece || !wholeDeal);
}

/** The follower once the position stands for this sight: after a scan, or a verdict that took it up. */
export const accountFor = (follower: Follower, sight: Sight, trusted: boolean): Follower => ({
  ...follower,
  accounted: keyOfSight(sight),
  trusted,
  before: null,
  wholeDeal: false,
  mayBeShort: false,
  shelved: null,
});

/** The follower once the player has stepped on by hand. If the screen still shows where they were, it wins. */
export const afterStep = (follower: Follower, from: Advice): Follower => ({
  ...follower,
  still: UNSEEN,
  accounted: null,
  before: follower.accounted === null ? (follower.before ?? from) : from,
});

function remember(scene: Scene, follower: Follower, advice: Advice, verdict: Verdict): Follower {
  const { sight, before } = scene;
  if (verdict.kind === "adopt") return accountFor(follower, sight, true);
  if (verdict.kind === "ask")
    return {
      ...accountFor(follower, sight, false),
      mayBeShort: sight.sure || countPieces(advice.position.pieces) === 0,
    };
  if (verdict.kind === "same") return { ...follower, accounted: follower.still.key };
  if (verdict.kind !== "moved") return follower;
  const { position } = verdict.advice;
  const left = countPieces(position.pieces);
  return {
    ...follower,
    // A new deal in the same frame is still to be judged.
    accounted: left > 0 ? follower.still.key : null,
    // A move that replaces the last one starts from the same place.
    before: verdict.advice === before ? null : left < countPieces(advice.position.pieces) ? advice : before,
    dimIsUsed: follower.dimIsUsed || (left > 0 && sight.pieces.length > left && trayAgrees(sight, position)),
  };
}

/** Takes the ghosts down and asks, but gives nothing up: a hint or a long banner looks the same, and passes. */
function shelve(scene: Scene, follower: Follower, advice: Advice): [Follower, Verdict] {
  const { sight, still, shelved } = scene;
  if (shelved?.key === still.key) return [follower, { kind: "same" }];
  if (!isAdrift(scene, advice.position)) return [follower, HOLD];
  const position = positionSeen(scene, sight, advice.position);
  return [
    { ...follower, shelved: { advice, key: still.key } },
    { kind: "ask", position },
  ];
}

/** Decides what the next frame means. Pure: the same frames always give the same verdicts. */
export function follow(earlier: Follower, shown: Advice, frame: Frame, rule: ComboRule): [Follower, Verdict] {
  const advice = earlier.shelved?.advice ?? shown;
  const wholeDeal = earlier.wholeDeal || countPieces(advice.position.pieces) === TRAY_SLOTS;
  const follower = { ...earlier, wholeDeal, still: stillnessAfter(earlier.still, frame) };
  const { sight, hand } = frame;
  if (hand === "holding") return [follower, HOLD];
  if (!sight) return [follower, follower.still.ms >= PATIENCE.lost ? { kind: "lost" } : HOLD];
  const scene = { ...follower, sight, hand, rule };
  const verdict = judge(scene, advice);
  if (verdict.kind === "hold") return shelve(scene, follower, advice);
  if (verdict.kind === "lost") return [follower, verdict];
  const next = remember(scene, { ...follower, shelved: null }, advice, verdict);
  return [next, verdict.kind === "same" && earlier.shelved ? { kind: "moved", advice } : verdict];
}
