import { type Cell, keyOf, shapeOf } from "../grid/shape.ts";
import { BOXES, byKind, cellsAt, type Kind, type Pose } from "./pieces.ts";

export const WIDTH = 10;
export const HEIGHT = 20;

/** Rows above the well, numbered from -1 up: enough to turn any piece in. A piece that locks there loses. */
export const HEADROOM = 4;

/** Rows from the top. A cell is "." or, when filled, any other mark: in a game, the letter of its piece. */
export type Well = readonly string[];

const EMPTY_ROW = ".".repeat(WIDTH);
export const EMPTY_WELL: Well = Array(HEIGHT).fill(EMPTY_ROW);

/** Walls and floor block, and the air above the well does not. */
export const isBlocked = (well: Well, { row, col }: Cell): boolean =>
  col < 0 || col >= WIDTH || (row >= 0 && well[row]?.[col] !== ".");

export const fits = (well: Well, pose: Pose): boolean => !cellsAt(pose).some((cell) => isBlocked(well, cell));

export const isInside = (pose: Pose): boolean => cellsAt(pose).every(({ row }) => row >= 0);

/** Where the piece comes to rest if it falls straight down. */
export function landing(well: Well, pose: Pose): Pose {
  const cells = cellsAt(pose);
  let fall = 0;
  while (!cells.some(({ row, col }) => isBlocked(well, { row: row + fall + 1, col }))) fall++;
  return { ...pose, row: pose.row + fall };
}

/** Where a piece enters: in the middle, and high enough to turn freely above a full well. */
export const entryOf = (kind: Kind): Pose => ({
  kind,
  turns: 0,
  row: kind === "I" ? -HEADROOM : 1 - HEADROOM,
  col: Math.floor((WIDTH - BOXES[kind].length) / 2),
});

/** Every distinct way to hold each piece between the walls, wholly above the well. */
export const AIMS = byKind((kind): readonly Pose[] => {
  const found = new Map<string, Pose>();
  // One turn back comes before two turns on, so that each aim takes the fewest turns.
  for (const turns of [0, 1, 3, 2]) {
    for (let col = -2; col < WIDTH; col++) {
      const pose = { ...entryOf(kind), turns, col };
      const cells = cellsAt(pose);
      const key = `${keyOf(shapeOf(cells))} ${cells[0]?.col}`;
      if (fits(EMPTY_WELL, pose) && !found.has(key)) found.set(key, pose);
    }
  }
  return [...found.values()];
});

/** Whether some straight drop rests wholly inside the well. */
export const canDrop = (well: Well, kind: Kind): boolean => AIMS[kind].some((aim) => isInside(landing(well, aim)));

/** The well with the piece in it, before full rows go. */
export function withPiece(well: Well, pose: Pose): Well {
  const rows = [...well];
  for (const { row, col } of cellsAt(pose)) {
    const text = rows[row];
    if (text) rows[row] = text.slice(0, col) + pose.kind + text.slice(col + 1);
  }
  return rows;
}

export const fullRows = (well: Well): number[] => well.flatMap((text, row) => (text.includes(".") ? [] : [row]));

/** The well as a locked piece leaves it. */
export const wellAfter = (well: Well, pose: Pose): Well => withoutFullRows(withPiece(well, pose));

export function withoutFullRows(well: Well): Well {
  const kept = well.filter((row) => row.includes("."));
  return [...EMPTY_WELL.slice(kept.length), ...kept];
}

/** The rows from the floor to the top of each column. */
export const heightsOf = (well: Well): number[] =>
  [...EMPTY_ROW].map((_, col) => well.toReversed().findLastIndex((text) => text[col] !== ".") + 1);
