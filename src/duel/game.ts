import { drawnBefore, type Kind, type Pose, pieceAt } from "./pieces.ts";
import { NO_ROOM_POINTS, PIECE_LIMIT, pointsFor } from "./scoring.ts";
import { canEnter } from "./steering.ts";
import { canDrop, EMPTY_WELL, fullRows, isInside, type Well, withoutFullRows, withPiece } from "./well.ts";

export const SIDES = ["player", "ai"] as const;
export type Side = (typeof SIDES)[number];

export const ENDINGS = ["no-place", "locked-above", "limit"] as const;

export const MAX_SEED = 2 ** 32 - 1;

export interface Game {
  readonly seed: number;
  readonly first: Side;
  /** Pieces played so far. With `first` it decides whose turn it is, so no side can move twice. */
  readonly placed: number;
  readonly well: Well;
  readonly scores: Readonly<Record<Side, number>>;
  /** Clearing turns in a row. */
  readonly chains: Readonly<Record<Side, number>>;
  /** Unless the limit was reached, the side to move is the one without room. */
  readonly ending: (typeof ENDINGS)[number] | null;
}

/** What one locked piece did. */
export interface Lock {
  readonly side: Side;
  readonly pose: Pose;
  /** The well with the piece in it and its full rows still there. */
  readonly well: Well;
  readonly tSpin: boolean;
  readonly points: number;
}

/** What the side to move can know. Pairs list that side first. */
export interface Position {
  readonly well: Well;
  readonly piece: Kind;
  readonly next: Kind;
  /** Pieces known to have left `piece`'s bag before it. */
  readonly drawn: readonly Kind[];
  readonly scores: readonly [number, number];
  readonly chains: readonly [number, number];
  readonly placed: number;
}

export const rivalOf = (side: Side): Side => (side === "player" ? "ai" : "player");
export const moverOf = ({ first, placed }: Game): Side => (placed % 2 === 0 ? first : rivalOf(first));

/** The piece that a side plays now, or else on the next turn. */
export const pieceOf = (game: Game, side: Side): Kind =>
  pieceAt(game.seed, game.placed + (side === moverOf(game) ? 0 : 1));

export function newGame(seed: number, first: Side): Game {
  const none = { player: 0, ai: 0 };
  return { seed, first, placed: 0, well: EMPTY_WELL, scores: none, chains: none, ending: null };
}

export function positionOf(game: Game): Position {
  const { seed, well, scores, chains, placed } = game;
  const mover = moverOf(game);
  const rival = rivalOf(mover);
  return {
    well,
    piece: pieceOf(game, mover),
    next: pieceOf(game, rival),
    drawn: drawnBefore(seed, placed),
    scores: [scores[mover], scores[rival]],
    chains: [chains[mover], chains[rival]],
    placed,
  };
}

export function winnerOf({ scores }: Game): Side | "draw" {
  if (scores.player === scores.ai) return "draw";
  return scores.player > scores.ai ? "player" : "ai";
}

/** The AI only drops straight. The player can also slide and kick a piece into a place. */
export function hasRoom(game: Game): boolean {
  const mover = moverOf(game);
  const kind = pieceOf(game, mover);
  return canDrop(game.well, kind) || (mover === "player" && canEnter(game.well, kind));
}

function outOfRoom(game: Game, ending: Game["ending"]): Game {
  const rival = rivalOf(moverOf(game));
  return { ...game, ending, scores: { ...game.scores, [rival]: game.scores[rival] + NO_ROOM_POINTS } };
}

/** Ends the game if the side to move cannot. */
export function settled(game: Game): Game {
  if (game.ending) return game;
  if (game.placed >= PIECE_LIMIT) return { ...game, ending: "limit" };
  return hasRoom(game) ? game : outOfRoom(game, "no-place");
}

/** Locks the mover's piece where it rests. */
export function play(game: Game, { kind, turns, row, col }: Pose, tSpin = false): { game: Game; lock: Lock } {
  const side = moverOf(game);
  const pose = { kind, turns, row, col };
  if (!isInside(pose)) {
    return { game: outOfRoom(game, "locked-above"), lock: { side, pose, well: game.well, tSpin: false, points: 0 } };
  }
  const well = withPiece(game.well, pose);
  const rows = fullRows(well).length;
  const points = pointsFor(rows, game.chains[side], tSpin);
  const after = {
    ...game,
    placed: game.placed + 1,
    well: withoutFullRows(well),
    scores: { ...game.scores, [side]: game.scores[side] + points },
    chains: { ...game.chains, [side]: rows > 0 ? game.chains[side] + 1 : 0 },
  };
  return { game: settled(after), lock: { side, pose, well, tSpin, points } };
}
