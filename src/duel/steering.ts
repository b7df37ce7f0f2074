import { cellsAt, type Kind, type Pose } from "./pieces.ts";
import { entryOf, fits, fullRows, HEADROOM, isBlocked, isInside, landing, type Well, withPiece } from "./well.ts";

/** A piece that the player steers. */
export interface Falling extends Pose {
  /** Its last movement was a turn. */
  readonly spun: boolean;
}

export const STEPS = ["left", "right", "down", "clockwise", "anticlockwise"] as const;
export type Step = (typeof STEPS)[number];

type Kick = readonly [right: number, up: number];

// The Super Rotation System's kicks for a clockwise turn out of each state. A turn back uses their opposites.
// biome-ignore format: a table
const KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// biome-ignore format: a table
const I_KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

export const entering = (kind: Kind): Falling => ({ ...entryOf(kind), spun: false });

function shifts(piece: Falling, rows: number, cols: number): Falling[] {
  return [{ ...piece, row: piece.row + rows, col: piece.col + cols, spun: false }];
}

function kicks(piece: Falling, way: 1 | -1): Falling[] {
  const turns = (piece.turns + way + 4) % 4;
  const table = (piece.kind === "I" ? I_KICKS : KICKS)[way === 1 ? piece.turns : turns] ?? [];
  return table.map(([right, up]) => ({
    ...piece,
    turns,
    row: piece.row - way * up,
    col: piece.col + way * right,
    spun: true,
  }));
}

const TRIES: Readonly<Record<Step, (piece: Falling) => Falling[]>> = {
  left: (piece) => shifts(piece, 0, -1),
  right: (piece) => shifts(piece, 0, 1),
  down: (piece) => shifts(piece, 1, 0),
  clockwise: (piece) => kicks(piece, 1),
  anticlockwise: (piece) => kicks(piece, -1),
};

/** Null when the step is blocked. */
export const stepped = (well: Well, piece: Falling, step: Step): Falling | null =>
  TRIES[step](piece).find((tried) => fits(well, tried)) ?? null;

export function dropped(well: Well, piece: Falling): Falling {
  const { row } = landing(well, piece);
  return row === piece.row ? piece : { ...piece, row, spun: false };
}

/** The three-corner rule: a T that was turned into place, with three corners of its box blocked. */
export function isTSpin(well: Well, { kind, spun, row, col }: Falling): boolean {
  const corners = [0, 2].flatMap((down) => [0, 2].map((right) => ({ row: row + down, col: col + right })));
  return kind === "T" && spun && corners.filter((corner) => isBlocked(well, corner)).length >= 3;
}

/** Where a steered piece can lock. */
export interface Place {
  readonly pose: Pose;
  /** It can be turned in so that it clears rows as a T-spin. */
  readonly tSpin: boolean;
}

const cellsKey = (pose: Pose): string => JSON.stringify(cellsAt(pose));

/** Every place inside the well that steering can still reach, slides and kicks included. The nearest come first. */
export function placesFrom(well: Well, start: Falling): Place[] {
  const places = new Map<string, Place>();
  const reached = new Map([["start", start]]);
  for (const piece of reached.values()) {
    for (const step of STEPS) {
      const next = stepped(well, piece, step);
      // Only a T scores for its last movement.
      if (next) reached.set(`${next.turns} ${next.row} ${next.col} ${next.kind === "T" && next.spun}`, next);
    }
    if (stepped(well, piece, "down") || !isInside(piece)) continue;
    const { spun, ...pose } = piece;
    const tSpin = isTSpin(well, piece) && fullRows(withPiece(well, pose)).length > 0;
    if (tSpin || !places.has(cellsKey(pose))) places.set(cellsKey(pose), { pose, tSpin });
  }
  return [...places.values()];
}

export const canReach = (well: Well, piece: Falling, target: Pose): boolean =>
  placesFrom(well, piece).some(({ pose }) => cellsKey(pose) === cellsKey(target));

/** Whether any steering gets a new piece wholly inside the well. */
export const canEnter = (well: Well, kind: Kind): boolean => placesFrom(well, entering(kind)).length > 0;

/** Whether the place lies under part of the stack, where no straight drop gets. */
export const isUnderStack = (well: Well, pose: Pose): boolean =>
  landing(well, { ...pose, row: -HEADROOM }).row !== pose.row;
