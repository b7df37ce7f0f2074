// What the player's pointer says about the game, which no picture can prove.
import type { Step } from "../blast/plan.ts";
import { best, mean, median } from "../grid/numbers.ts";
import { type BoardRect, grown, middleDistance, overlapArea, WHOLE_BOARD } from "../grid/rect.ts";
import { heightOf, widthOf } from "../grid/shape.ts";

/** In widths of the board, from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Touch {
  readonly at: Point;
  /** The slot of the piece in hand, if any. */
  readonly slot: number | null;
}

/** Along one axis, in cells: where the pointer let go, and where the piece then started and how long it was. */
interface Landing {
  readonly pointer: number;
  readonly start: number;
  readonly length: number;
}

export interface Hand {
  /**
   * `picked`: a piece was clicked, and some games then carry it with no button held.
   * `unseen`: the game is in an iframe, which keeps its events, or is played with keys.
   */
  readonly grip: "free" | "holding" | "picked" | "unseen";
  readonly press: Touch | null;
  /** The last release, until the move that it made has been seen. */
  readonly drop: Touch | null;
  /** The latest drops whose moves were seen, across and down. */
  readonly landings: readonly (readonly [Landing, Landing])[];
}

export const NO_HAND: Hand = { grip: "unseen", press: null, drop: null, landings: [] };

/** In board widths: how far a click may slide, and how far from a piece a game's slot still takes a press. */
const SLIP = 0.03;
const REACH = 0.2;

const isIn = (at: Point, rect: BoardRect): boolean => overlapArea(rect, { ...at, width: 1e-6, height: 1e-6 }) > 0;

/** `pieces` has the place of each slot's piece. */
export function pressed(hand: Hand, at: Point, pieces: readonly (BoardRect | null)[]): Hand {
  const near = pieces.flatMap((rect, slot) => (rect && isIn(at, grown(rect, REACH)) ? [{ rect, slot }] : []));
  const nearest = best(near, ({ rect }) => -middleDistance(rect, { ...at, width: 0, height: 0 }));
  const carried = hand.grip === "picked" ? hand.press?.slot : null;
  return { ...hand, grip: "holding", press: { at, slot: (isIn(at, WHOLE_BOARD) ? carried : nearest?.slot) ?? null } };
}

export function released(hand: Hand, at: Point): Hand {
  const { grip, press } = hand;
  if (grip !== "holding" || !press) return hand;
  const isClick = Math.hypot(at.x - press.at.x, at.y - press.at.y) < SLIP;
  if (isClick && press.slot !== null && !isIn(at, WHOLE_BOARD)) return { ...hand, grip: "picked", drop: null };
  return { ...hand, grip: "free", drop: { at, slot: press.slot } };
}

/** A picked piece follows the pointer, and shows its preview while that is over the board. */
export const isCarrying = ({ grip }: Hand, pointer: Point | null): boolean =>
  grip === "picked" && pointer !== null && isIn(pointer, grown(WHOLE_BOARD, REACH / 3));

const MOST_LANDINGS = 9;

const landingOf = ({ x, y }: Point, { move, shape, after }: Step): [Landing, Landing] => [
  { pointer: x * after.board.length, start: move.col, length: widthOf(shape) },
  { pointer: y * after.board.length, start: move.row, length: heightOf(shape) },
];

/** The screen has shown the move that the last drop made. */
export function landed(hand: Hand, step: Step | null): Hand {
  const { drop, landings } = hand;
  if (!step || drop?.slot !== step.move.piece) return { ...hand, drop: null };
  return { ...hand, drop: null, landings: [landingOf(drop.at, step), ...landings].slice(0, MOST_LANDINGS) };
}

/** Games hang a piece from the pointer by its start, its middle, its middle cell or its end, at some fixed distance. */
const ANCHORS: ((length: number) => number)[] = [() => 0, (all) => all / 2, (all) => all >> 1, (all) => all];

/**
 * In cells. A drop lands in the nearest cell, so true offsets stray by a quarter of a cell on average, at most.
 * Anchors that fit within `TIE` of the best are still in the running.
 */
const MOST_SCATTER = 0.3;
const TIE = 0.08;
const MOST_MISS = 0.45;
const LEAST_LANDINGS = 2;

/** Whether each way of hanging a piece that fits the earlier landings, and at least one does, puts it there. */
function isOnTarget(earlier: readonly Landing[], target: Landing): boolean {
  const fits = ANCHORS.map((anchor) => {
    const offsetOf = ({ pointer, start, length }: Landing) => pointer - start - anchor(length);
    const offsets = earlier.map(offsetOf);
    const usual = median(offsets);
    const scatter = mean(offsets.map((offset) => Math.abs(offset - usual)));
    return { scatter, miss: Math.abs(offsetOf(target) - usual) };
  });
  const least = Math.min(...fits.map(({ scatter }) => scatter));
  return least <= MOST_SCATTER && fits.every(({ scatter, miss }) => scatter > least + TIE || miss < MOST_MISS);
}

/** Whether the last drop was this step, going by where this game has put earlier drops. */
export function droppedOn({ drop, landings }: Hand, step: Step): boolean {
  if (drop?.slot !== step.move.piece || landings.length < LEAST_LANDINGS) return false;
  return landingOf(drop.at, step).every((target, axis) =>
    isOnTarget(
      landings.flatMap((landing) => landing[axis] ?? []),
      target,
    ),
  );
}
