import type { Tray } from "../../blast/position.ts";
import { mean } from "../../grid/numbers.ts";
import type { ImageRect } from "../../grid/rect.ts";
import { heightOf, keyOf, type Shape, sameRows, widthOf } from "../../grid/shape.ts";
import type { Look, TrayPiece } from "../reading.ts";
import { mismatch } from "./box.ts";

interface Seen {
  readonly pieces: readonly Pick<TrayPiece, "shape" | "rect" | "dim">[];
  readonly boardRect: ImageRect;
  /** The board's side, in cells. */
  readonly side: number;
}

/** Adds what a picture's tray showed, given the pieces that it truly held, in the same order. */
export function learnTray(look: Look, { pieces, boardRect, side }: Seen, truth: Tray): Look {
  const shapes = truth.filter((shape) => shape !== null);
  const bright = pieces.filter(({ dim }) => !dim);
  const hasDim = bright.length < pieces.length;
  const dimWasUsed = hasDim && bright.map(({ shape }) => keyOf(shape)).join() === shapes.map(keyOf).join();
  const live = dimWasUsed ? bright : pieces;
  if (live.length !== shapes.length) return look;
  return {
    ...look,
    trayScale: scaleFrom(look.trayScale, live, shapes, boardRect.width / side),
    ...(hasDim && { trayDim: dimWasUsed ? "used" : "live" }),
  };
}

/** A game that fits each piece to its slot has no one scale, and only pieces of different lengths can rule that out. */
function scaleFrom(known: number | null, seen: Seen["pieces"], shapes: readonly Shape[], cell: number): number | null {
  const scales = seen.flatMap(({ rect }, index) => pitchOf(rect, shapes[index] ?? [])).map((pitch) => pitch / cell);
  if (scales.length === 0) return known;
  if (mismatch(Math.max(...scales), Math.min(...scales)) > SAME_SIZE) return null;
  const lengths = new Set(shapes.map((shape) => Math.max(widthOf(shape), heightOf(shape))));
  const corrected = seen.some(({ shape }, index) => !sameRows(shape, shapes[index] ?? []));
  if (lengths.size > 1 || corrected) return mean(scales);
  return known !== null && mismatch(known, mean(scales)) < SAME_SIZE ? known : null;
}

const SAME_SIZE = 0.15;

/** Nothing, if the shape would not have square cells there: then the rectangle was wrong too. */
function pitchOf({ width, height }: ImageRect, shape: Shape): number[] {
  const [across, down] = [width / widthOf(shape), height / heightOf(shape)];
  return mismatch(across, down) < 2 * SAME_SIZE ? [width > height ? across : down] : [];
}
