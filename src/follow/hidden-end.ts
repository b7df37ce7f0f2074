// A long piece can reach over the board, where its end is lost among the blocks.
import { middleDistance } from "../grid/rect.ts";
import { heightOf, sameRows } from "../grid/shape.ts";
import type { FrameReading, SeenPiece } from "./frame.ts";
import { bordersBoard, JITTER, liesIn, type Slots, slotOf } from "./slots.ts";

/** The piece with a row more towards the board, if that is one of its readings and centres it in its slot. */
function lengthened(piece: SeenPiece, slots: Slots): SeenPiece | undefined {
  const { shape, rect, alternatives } = piece;
  const cell = rect.height / heightOf(shape);
  const isBelow = rect.y > 0;
  const longer = alternatives.find((other) => sameRows(isBelow ? other.slice(1) : other.slice(0, -1), shape));
  const whole = { ...rect, y: isBelow ? rect.y - cell : rect.y, height: rect.height + cell };
  const isCentred = slots.some(
    (slot) => slot && liesIn(piece, slot) && middleDistance(whole, slot.rect) < Math.min(JITTER, cell / 4),
  );
  if (!longer || !isCentred || !bordersBoard(slotOf(piece))) return undefined;
  return {
    ...piece,
    shape: longer,
    rect: whole,
    alternatives: [shape, ...alternatives.filter((one) => one !== longer)],
  };
}

/** Most games centre each piece in its slot, but not all, so a piece that is lengthened is in doubt. */
export function withHiddenEnds(reading: FrameReading, slots: Slots): FrameReading {
  const longer = reading.pieces.map((piece) => lengthened(piece, slots));
  if (!longer.some(Boolean)) return reading;
  return {
    ...reading,
    sure: false,
    pieces: reading.pieces.map((piece, index) => longer[index] ?? piece),
    doubtfulPieces: longer.flatMap((piece, index) => (piece || reading.doubtfulPieces.includes(index) ? index : [])),
  };
}
