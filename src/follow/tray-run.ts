// Readings in a row that gave the same tray. Pieces are misread while they grow, slide or lie under sparks.
import { TRAY_SLOTS } from "../blast/position.ts";
import { edgeDistance } from "../grid/rect.ts";
import { sameRows } from "../grid/shape.ts";
import type { FrameReading, SeenPiece } from "./frame.ts";
import { JITTER } from "./slots.ts";

export interface ReadPiece extends Pick<SeenPiece, "shape" | "rect"> {
  readonly sure: boolean;
  readonly time: number;
}

export interface TrayRun {
  readonly reading: FrameReading;
  readonly since: number;
  readonly reads: number;
  /** The tray looked the same in the last two of them. */
  readonly still: boolean;
  /** The pieces of the latest readings, in this run or before it. */
  readonly recent: readonly ReadPiece[];
}

/** How long a tray must read the same, in milliseconds: a deal that is not plainly at rest, one that is short, and parts of the known pieces. */
export const TRAY_PATIENCE = { restless: 450, short: 1800, covered: 4000 };

/** A tray that never reads the same twice is taken as last read after this long, in milliseconds. */
export const TRAY_DEADLINE = 2400;

const isSameTray = (a: FrameReading, b: FrameReading): boolean =>
  a.pieces.length === b.pieces.length &&
  a.pieces.every(({ shape, rect }, index) => {
    const other = b.pieces[index];
    return other && sameRows(shape, other.shape) && edgeDistance(rect, other.rect) < 2 * JITTER;
  });

/** A piece that was read counts for about as long as a score floats over the tray, in milliseconds, and at least once more. */
const RECENT_FOR = 1000;

export const surePieces = ({ pieces, doubtfulPieces }: FrameReading): SeenPiece[] =>
  pieces.filter((_, index) => !doubtfulPieces.includes(index));

export function runAfter(run: TrayRun | null, reading: FrameReading, now: number, still: boolean): TrayRun {
  const sure = surePieces(reading);
  const seen = reading.pieces.map((piece) => ({
    shape: piece.shape,
    rect: piece.rect,
    sure: sure.includes(piece),
    time: now,
  }));
  const earlier = run?.recent ?? [];
  const recent = [...seen, ...earlier.filter(({ time }) => now - time < RECENT_FOR || time === earlier[0]?.time)];
  if (!run || !isSameTray(run.reading, reading)) return { reading, since: now, reads: 1, still: false, recent };
  // A banner that comes over the board casts no doubt on a deal that was plain before it.
  const trouble = isPlainDeal(run.reading) ? run.reading.trouble : reading.trouble;
  return { reading: { ...reading, trouble }, since: run.since, reads: run.reads + 1, still, recent };
}

/** The rules check the board, so only the tray's own troubles count. */
export const isPlainDeal = ({ pieces, doubtfulPieces, trouble }: FrameReading): boolean =>
  pieces.length === TRAY_SLOTS && doubtfulPieces.length === 0 && (trouble === null || trouble === "unsettled");
