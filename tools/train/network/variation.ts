// Shows one view to a network in many ways, as drawing a picture costs as much as twenty lessons.
import type { Rect } from "../../../src/grid/rect.ts";
import { mirrored, type Shape, turned } from "../../../src/grid/shape.ts";
import { below, type Random, shuffled } from "../../../src/random/random.ts";
import { transposed } from "../../../src/reader/tray/box.ts";
import { TURN, turnedView, type View } from "../../../src/reader/view.ts";

const INVERTED = 0.06;
const BLURRED = 0.15;
const NOISY = 0.2;

/** Adds a share of the pixels to the right and below, which softens edges as scaling a page does. */
function blur({ data, width }: View, share: number): void {
  for (let at = 0; at < data.length - 4 * width; at++) {
    const own = data[at] ?? 0;
    if (at % 4 < 3) data[at] = own + share * ((data[at + 4] ?? 0) + (data[at + 4 * width] ?? 0) - 2 * own) + 0.5;
  }
}

function recolour({ data }: View, random: Random): void {
  const [red = 0, green = 0, blue = 0] = shuffled(random, [0, 8, 16]);
  const gain = (random() < INVERTED ? -1 : 1) * (0.8 + 0.3 * random());
  const offset = () => (gain < 0 ? 255 : 0) + 24 * random() - 6;
  const [toRed, toGreen, toBlue, noise] = [offset(), offset(), offset(), random() < NOISY ? 8 * random() : 0];
  const [pixels, levels] = [new Int32Array(data.buffer), new Uint8ClampedArray(data.buffer)];
  for (let at = 0, grain = below(random, 2 ** 30); at < pixels.length; at++) {
    grain = (Math.imul(grain, 1103515245) + 12345) | 0;
    const pixel = pixels[at] ?? 0;
    const speck = (noise * grain) / 2 ** 31;
    levels[4 * at] = gain * ((pixel >> red) & 0xff) + toRed + speck;
    levels[4 * at + 1] = gain * ((pixel >> green) & 0xff) + toGreen + speck;
    levels[4 * at + 2] = gain * ((pixel >> blue) & 0xff) + toBlue + speck;
  }
}

/** The view turned and in other colours, and the same turn for what lies in it. */
export function vary(original: View, random: Random) {
  // Light falls from above in most games, so half of the turns keep the top at the top.
  const turn = below(random, random() < 0.4 ? 2 : TURN.count);
  const view = turnedView(original, turn);
  recolour(view, random);
  if (random() < BLURRED) blur(view, 0.25 * random());
  return {
    view,
    /** In a view of this width and height, in any unit. */
    turnBox(box: Rect<string>, width: number, height: number): Rect<string> {
      const x = turn & TURN.across ? width - box.x - box.width : box.x;
      const y = turn & TURN.down ? height - box.y - box.height : box.y;
      return turn & TURN.swap ? transposed({ ...box, x, y }) : { ...box, x, y };
    },
    turnShape(shape: Shape): Shape {
      const across = turn & TURN.across ? mirrored(shape) : shape;
      const down = turn & TURN.down ? across.toReversed() : across;
      return turn & TURN.swap ? mirrored(turned(down)) : down;
    },
  };
}
