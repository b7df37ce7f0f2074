// A faint piece is made out in one picture and missed in the next, so readings of a still tray are pooled.
import { TRAY_SLOTS } from "../blast/position.ts";
import { overlapArea, readingOrder } from "../grid/rect.ts";
import { type Frame, type FrameReading, looksSame } from "./frame.ts";
import { surePieces } from "./tray-run.ts";

/** Adds the pieces that were last read surely and are missed now, if the tray looks as it did. */
export function withEarlierPieces({ reading, tray }: Frame, earlier: Frame | undefined): FrameReading | null {
  if (!reading || !earlier?.reading || !looksSame(tray, earlier.tray)) return reading;
  const missed = surePieces(earlier.reading).filter(({ rect }) =>
    reading.pieces.every((piece) => overlapArea(piece.rect, rect) === 0),
  );
  const pieces = [...reading.pieces, ...missed].sort((a, b) => readingOrder(a.rect, b.rect));
  if (missed.length === 0 || pieces.length > TRAY_SLOTS) return reading;
  const sure = [...surePieces(reading), ...missed];
  const doubtfulPieces = pieces.flatMap((piece, index) => (sure.includes(piece) ? [] : index));
  return { ...reading, pieces, doubtfulPieces, trouble: reading.pieces.length > 0 ? reading.trouble : null };
}
