// The record of a followed game, worked out by the rules from the positions that the follower held.
// Nothing is taken on trust: a position that no move explains starts a turn of its own, and so leaves a gap.
import { isEmpty, placesFor } from "../blast/board.ts";
import type { Dealt } from "../blast/dealt.ts";
import { type Move, playMove } from "../blast/plan.ts";
import { countPieces, type Position, type Tray } from "../blast/position.ts";
import { type Variant, variantOf } from "../blast/variant.ts";
import { keyOf, sameRows } from "../grid/shape.ts";
import { endOf, isDeadEnd, isFinished, type Turn } from "./turn.ts";
import { formatTurn, parseTurn } from "./turn-text.ts";

/** A longer game loses its oldest turns. Twenty such games take half of what a browser lets an extension store. */
export const MOST_TURNS = 6000;

/** Moves can be taken back across one deal. */
const OPEN_TURNS = 2;

export interface GameRecord {
  readonly variant: Variant;
  /** The site's counts when the game began, so that the Coach and every later review give the same verdicts. */
  readonly dealt: Dealt;
  /** Turns that were dropped from the start. */
  readonly dropped: number;
  /** The turns' texts, parted by spaces. */
  readonly turns: string;
}

/** A position that the follower held, with no doubt. `aided`: advice was shown for the move that led to it. */
export interface Sighting extends Pick<Turn, "refills" | "aided"> {
  readonly position: Position;
}

export const textsOf = ({ turns }: GameRecord): string[] => turns.split(" ");

/** With `count`, only so many of the last. */
export const turnsOf = (record: GameRecord, count = MOST_TURNS): Turn[] =>
  textsOf(record)
    .slice(-count)
    .flatMap((text) => parseTurn(text, record.variant) ?? []);

/** Trays close up and are read again, so a piece's slot means nothing. */
const keyOfTray = (tray: Tray): string => String(tray.flatMap((shape) => (shape ? keyOf(shape) : [])).sort());

const isSame = (a: Position, b: Position): boolean =>
  sameRows(a.board, b.board) && keyOfTray(a.pieces) === keyOfTray(b.pieces);

function moveBetween(from: Position, to: Position): Move | undefined {
  const left = keyOfTray(to.pieces);
  const piece = from.pieces.findIndex((shape, slot) => shape && keyOfTray(from.pieces.with(slot, null)) === left);
  const shape = from.pieces[piece];
  const moves = shape ? placesFor(from.board, shape).map((at) => ({ piece, ...at })) : [];
  return moves.find((move) => sameRows(playMove(from, move, "deal")?.after.board ?? [], to.board));
}

/** The turns as they were at this position, if they passed through it. */
function rewound(turns: readonly Turn[], position: Position): Turn[] | null {
  const last = turns.at(-1);
  if (!last) return null;
  const earlier = [0, 1, 2, 3].map((count) => ({ ...last, moves: last.moves.slice(0, count) }));
  const found = earlier.find((turn) => isSame(endOf(turn), position));
  return found ? turns.with(-1, found) : rewound(turns.slice(0, -1), position);
}

const turnAt = ({ position, refills }: Sighting): Turn => ({ start: position, moves: [], refills, aided: false });

/** A turn in which nothing was played gives way, as it was either misread or played unseen. */
const begun = (turns: readonly Turn[], sighting: Sighting): Turn[] => [
  ...(turns.at(-1)?.moves.length ? turns : turns.slice(0, -1)),
  turnAt(sighting),
];

/** The turns after a move, new pieces or moves taken back. Null when the position is none of those. */
function continued(turns: readonly Turn[], sighting: Sighting): readonly Turn[] | null {
  const { position, refills, aided } = sighting;
  const last = turns.at(-1);
  if (!last) return null;
  const end = endOf(last);
  const move = moveBetween(end, position);
  if (move) {
    return turns.with(-1, { ...last, moves: [...last.moves, move], refills, aided: last.aided || aided });
  }
  if (!sameRows(end.board, position.board)) return rewound(turns, position);
  if (isSame(end, position) || countPieces(position.pieces) === 0) return turns;
  // That a game refills is first seen when it does.
  return begun(refills ? turns.with(-1, { ...last, refills }) : turns, sighting);
}

export const newRecord = (sighting: Sighting, dealt: Dealt): GameRecord => ({
  variant: variantOf(sighting.position),
  dealt,
  dropped: 0,
  turns: formatTurn(turnAt(sighting)),
});

/**
 * Null when the position is of another game, or follows a gap and `gaps` is off.
 * Sightings that are repeated change nothing.
 */
export function withSighting(record: GameRecord, sighting: Sighting, { gaps }: { gaps: boolean }): GameRecord | null {
  // Whether boxes clear may be learned in the middle of a game.
  const variant = variantOf(sighting.position);
  const open = turnsOf({ ...record, variant }, OPEN_TURNS);
  const last = open.at(-1);
  const mayHaveGap =
    gaps && last && variant === record.variant && !isDeadEnd(last) && !isEmpty(sighting.position.board);
  const turns = continued(open, sighting) ?? (mayHaveGap ? begun(open, sighting) : null);
  if (!turns) return null;
  const texts = [...textsOf(record).slice(0, -OPEN_TURNS), ...turns.map(formatTurn)];
  const excess = Math.max(0, texts.length - MOST_TURNS);
  return { variant, dealt: record.dealt, dropped: record.dropped + excess, turns: texts.slice(excess).join(" ") };
}

/** Whether a whole deal was seen played, or the game's end. A mere look at a game should not push out an older one. */
export function isWorthKeeping(record: GameRecord): boolean {
  const turns = turnsOf(record, OPEN_TURNS);
  const hasPlay = turns.some((turn) => isFinished(turn) || (turn.moves.length > 0 && isDeadEnd(turn)));
  return hasPlay || textsOf(record).length > OPEN_TURNS;
}

export const hasEnded = (record: GameRecord): boolean => turnsOf(record, 1).some(isDeadEnd);
