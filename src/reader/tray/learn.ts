import { BOARD_SIZE } from "../../blast/board.ts";
import type { Tray } from "../../blast/position.ts";
import type { ImageRect } from "../../grid/rect.ts";
import { heightOf, keyOf, type Shape, widthOf } from "../../grid/shape.ts";
import { mean } from "../numbers.ts";
import type { Look, TrayPiece } from "../reading.ts";
import { mismatch } from "./sizes.ts";

interface Seen {
  readonly pieces: readonly Pick<TrayPiece, "shape" | "rect" | "dim">[];
  readonly boardRect: ImageRect;
}

/** Adds what a picture's tray showed, given the pieces that it truly held, in the same order. */
export function learnTray(look: Look, { pieces, boardRect }: Seen, truth: Tray): Look {
  const shapes = truth.filter((shape) => shape !== null);
  const bright = pieces.filter(({ dim }) => !dim);
  const hasDim = bright.length < pieces.length;
  const dimWasUsed = hasDim && bright.map(({ shape }) => keyOf(shape)).join() === shapes.map(keyOf).join();
  const live = dimWasUsed ? bright : pieces;
  if (live.length !== shapes.length) return look;
  const cell = boardRect.width / BOARD_SIZE;
  const scales = live.flatMap(({ rect }, index) => pitchOf(rect, shapes[index] ?? [])).map((pitch) => pitch / cell);
  // A game that fits each piece to its slot has no one scale.
  const shared = mismatch(Math.max(...scales), Math.min(...scales)) < SAME_SIZE ? mean(scales) : null;
  return {
    ...look,
    trayScale: scales.length ? shared : look.trayScale,
    ...(hasDim && { trayDim: dimWasUsed ? "used" : "live" }),
  };
}

const SAME_SIZE = 0.15;

/** Nothing, if the shape would not have square cells there: then the rectangle was wrong too. */
function pitchOf({ width, height }: ImageRect, shape: Shape): number[] {
  const [across, down] = [width / widthOf(shape), height / heightOf(shape)];
  return mismatch(across, down) < 2 * SAME_SIZE ? [width > height ? across : down] : [];
}
