import { BLACK, type Colour, css } from "./colour.ts";
import type { Dice } from "./dice.ts";
import type { Pen, Point } from "./pen.ts";

// System fonts would make a seed's picture differ between machines. A glyph here is strokes through the
// points of a phone keypad: 1 is the top left, 9 the bottom right.
const GLYPHS: Record<string, string> = Object.fromEntries(
  `0:13971 1:428 2:136479 3:1397,46 4:146,39 5:314697 6:317964 7:138 8:13971,46 9:641397 +:28,46 A:729,46 B:1797,1254697
  C:3179 E:3179,45 H:17,39,46 I:28 K:17,349 L:179 M:71539 N:7193 O:13971 P:71364 R:713649 S:314697 T:13,28 U:1793 X:19,37`
    .split(/\s+/)
    .map((entry) => entry.split(":")),
);

const LETTERS = [..."AABCEEHIKLMNOOPRSTU"];
/** Width and advance of a glyph, in heights. */
const WIDTH = 0.5;
const ADVANCE = 0.78;

export const anyWord = (dice: Dice, length = dice.whole(3, 8)): string =>
  Array.from({ length }, () => dice.pick(LETTERS)).join("");

export const lettersIn = (width: number, height: number): number => Math.max(1, Math.floor(width / height / ADVANCE));

export interface Lettering {
  readonly height: number;
  readonly colour: Colour;
  readonly outlined?: boolean;
  /** A stroke's width, in heights. */
  readonly weight?: number;
  /** The outline's colour. */
  readonly edge?: Colour;
}

export function write(pen: Pen, text: string, [x, y]: Point, lettering: Lettering): void {
  const { height, colour, outlined, weight = 0.17, edge = BLACK } = lettering;
  const left = x - (((text.length - 1) * ADVANCE + WIDTH) * height) / 2;
  pen.save();
  pen.beginPath();
  for (const [index, letter] of [...text].entries()) {
    for (const stroke of GLYPHS[letter]?.split(",") ?? []) {
      for (const [step, key] of [...stroke].entries()) {
        const across = left + (index * ADVANCE + (((Number(key) - 1) % 3) * WIDTH) / 2) * height;
        const down = y + ((Math.floor((Number(key) - 1) / 3) - 1) * height) / 2;
        if (step === 0) pen.moveTo(across, down);
        else pen.lineTo(across, down);
      }
    }
  }
  pen.lineCap = "round";
  pen.lineJoin = "round";
  const trace = (ink: Colour, width: number) => {
    pen.strokeStyle = css(ink);
    pen.lineWidth = width * height;
    pen.stroke();
  };
  if (outlined) trace(edge, weight + 0.13);
  trace(colour, weight);
  pen.restore();
}
