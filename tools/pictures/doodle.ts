// Small random drawings. They stand in for the sprites, icons, letters and leaves that no list of styles could hold.
import { range } from "../../src/grid/numbers.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { type Colour, css, shade, vivid } from "./colour.ts";
import type { Dice } from "./dice.ts";
import type { Pen } from "./pen.ts";

/** One closed or open curve. Its lengths are in sides of the box that it is drawn in. */
interface Stroke {
  /** A start, then a bend and an end for each part. */
  readonly points: readonly number[];
  /** Whether it is only the box between its first two points. */
  readonly isBox: boolean;
  /** 0 for a filled one. */
  readonly thickness: number;
  /** Its own colour, or else how far it is shaded from the one that it is drawn in. */
  readonly paint: Colour | number;
  readonly opacity: number;
}

export type Doodle = readonly Stroke[];

/** `colourful` is the share of strokes that have a colour of their own. */
export const chooseDoodle = (dice: Dice, colourful: number): Doodle =>
  range(0, dice.whole(1, 5)).map(() => {
    const margin = dice.pick([0, 0.1, 0.25]);
    return {
      points: range(0, 2 + 4 * dice.whole(1, 4)).map(() => dice.between(margin, 1 - margin)),
      isBox: dice.chance(0.5),
      thickness: dice.pick([0, 0, dice.between(0.03, 0.2)]),
      paint: dice.chance(colourful) ? vivid(dice) : dice.between(-0.6, 0.7),
      opacity: dice.between(0.25, 1),
    };
  });

export function drawDoodle(pen: Pen, doodle: Doodle, { x, y, width, height }: ImageRect, colour: Colour): void {
  for (const { points, isBox, thickness, paint, opacity } of doodle) {
    const at = (index: number) => [x + width * (points[index] ?? 0), y + height * (points[index + 1] ?? 0)] as const;
    pen.beginPath();
    pen.moveTo(...at(0));
    if (isBox) pen.rect(...at(0), at(2)[0] - at(0)[0], at(2)[1] - at(0)[1]);
    for (let index = 2; !isBox && index < points.length; index += 4)
      pen.quadraticCurveTo(...at(index), ...at(index + 2));
    pen.fillStyle = pen.strokeStyle = css(typeof paint === "number" ? shade(colour, paint) : paint, opacity);
    pen.lineWidth = thickness * Math.min(width, height);
    if (thickness > 0) pen.stroke();
    else pen.fill();
  }
}
