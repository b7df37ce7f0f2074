// Lines across a block, which can pass for the seams between blocks.
import { range } from "../../src/grid/numbers.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { type Colour, css, shade } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { fillBox, inset, type Pen } from "./pen.ts";

/** Lengths are in blocks. */
export interface Marking {
  /** The middle of each line. */
  readonly lines: readonly number[];
  readonly thickness: number;
  /** Whether the lines also run upright, as a grid. */
  readonly crossed: boolean;
  /** The rim that they leave. */
  readonly margin: number;
  /** How far they are shaded from the block's colour; null where the ground shows through them. */
  readonly light: number | null;
  /** The share of the game's colours that have it. */
  readonly share: number;
}

export function chooseMarking(dice: Dice): Marking {
  const [isBand, parts] = [dice.chance(0.5), dice.pick([2, 3, 3, 4])];
  return {
    lines: isBand ? [dice.between(0.2, 0.65)] : range(1, parts).map((line) => line / parts),
    thickness: isBand ? dice.between(0.15, 0.5) : dice.between(0.03, 0.09),
    crossed: !isBand && dice.chance(0.75),
    margin: dice.between(0, 0.15),
    light: dice.chance(isBand ? 0.85 : 0.2) ? null : dice.pick([dice.between(-0.7, -0.2), dice.between(-0.7, 0.6)]),
    share: dice.pick([0.25, 0.5, 1]),
  };
}

export function drawMarking(pen: Pen, marking: Marking, block: ImageRect, colour: Colour, ground: Colour): void {
  const { lines, thickness, crossed, margin, light, share } = marking;
  // The blocks of one colour look alike, so the colour decides.
  if (Math.round(colour[0] + colour[2]) % 4 >= 4 * share) return;
  const [body, paint] = [inset(block, margin * block.width), css(light === null ? ground : shade(colour, light))];
  const breadth = thickness * body.width;
  for (const line of lines) {
    fillBox(pen, { ...body, y: body.y + line * body.height - breadth / 2, height: breadth }, paint);
    if (crossed) fillBox(pen, { ...body, x: body.x + line * body.width - breadth / 2, width: breadth }, paint);
  }
}
