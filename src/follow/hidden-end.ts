// A button, a spark or the board can hide the end of a piece. What is left lies half a cell off its usual middle.
import { countPieces, TRAY_SLOTS, type Tray } from "../blast/position.ts";
import { overlapArea } from "../grid/rect.ts";
import { drawRows, heightOf, isFilled, type Shape, sameRows, widthOf } from "../grid/shape.ts";
import type { FrameReading, SeenPiece } from "./frame.ts";
import { AXES, type Axis, type Layout, middleOf } from "./layout.ts";
import { liesIn } from "./slots.ts";
import type { Watch } from "./state.ts";

/** The shapes that are this one with one more row or column, before or after it. A bar can only be a longer bar. */
function longerShapes({ shape, alternatives }: SeenPiece, axis: Axis, isBefore: boolean): Shape[] {
  const [down, across] = axis.start === "y" ? [1, 0] : [0, 1];
  const [height, width] = [heightOf(shape), widthOf(shape)];
  if (axis.cellsOf(shape) === height * width) return [drawRows(height + down, width + across, () => true)];
  const partOf = (other: Shape) =>
    drawRows(heightOf(other) - down, widthOf(other) - across, ({ row, col }) =>
      isFilled(other, isBefore ? { row: row + down, col: col + across } : { row, col }),
    );
  return alternatives.filter((other) => sameRows(partOf(other), shape));
}

/** Undefined for a piece that lies where it should. One that does not is returned, and longer if it can be. */
function recentred(piece: SeenPiece, { pieces, centred }: Layout): SeenPiece | undefined {
  const { shape, rect, alternatives } = piece;
  const usual = pieces.find((other) => overlapArea(other.rect, rect) > 0)?.rect;
  for (const [index, axis] of AXES.entries()) {
    const cell = rect[axis.size] / axis.cellsOf(shape);
    const off = usual && centred[index] ? (middleOf(rect, axis) - middleOf(usual, axis)) / cell : 0;
    if (Math.abs(Math.abs(off) - 0.5) > 0.2) continue;
    const [longer] = longerShapes(piece, axis, off > 0);
    if (!longer) return piece;
    return {
      ...piece,
      shape: longer,
      rect: { ...rect, [axis.start]: rect[axis.start] - (off > 0 ? cell : 0), [axis.size]: rect[axis.size] + cell },
      alternatives: [shape, ...alternatives.filter((other) => !sameRows(other, longer))],
    };
  }
}

/** Puts each piece that is off its middle in doubt. A known piece may only have been lifted by the pointer. */
export function withHiddenEnds(reading: FrameReading, tray: Tray, { layouts, reflows, slots }: Watch): FrameReading {
  const layout = layouts?.[(reflows && countPieces(tray)) || TRAY_SLOTS];
  const isKnown = (piece: SeenPiece) =>
    tray.some((shape, slot) => shape && liesIn(piece, slots[slot]) && sameRows(shape, piece.shape));
  const doubtful = reading.pieces.map((piece) => (layout && !isKnown(piece) ? recentred(piece, layout) : undefined));
  if (!doubtful.some(Boolean)) return reading;
  return {
    ...reading,
    sure: false,
    pieces: reading.pieces.map((piece, index) => doubtful[index] ?? piece),
    doubtfulPieces: doubtful.flatMap((piece, index) => (piece || reading.doubtfulPieces.includes(index) ? index : [])),
  };
}
