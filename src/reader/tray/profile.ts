import { clamp, mean } from "../../grid/numbers.ts";
import { brightnessOf } from "../colour.ts";
import { fractions } from "./sample.ts";
import type { View } from "./view.ts";

/** The edges met along a strip of pixels. Averaging across the strip removes noise and keeps a faint seam. */
export interface Profile {
  /** The coordinate of the first step. */
  readonly from: number;
  /** The change of colour at each border between pixels. */
  readonly steps: readonly number[];
  /** The brightness after each step, less that before the first. */
  readonly light: readonly number[];
  /** At every half pixel, how much a cell's side is drawn to lie there. Many weak edges outweigh one strong one. */
  readonly pull: readonly number[];
}

/** The most lines of pixels that a strip is sampled along. */
const MOST_LINES = 6;

/** How much of an edge counts a whole pixel away, and half a pixel away. */
const SPREAD = { whole: 0.3, half: 0.72 };

export function profileOf(
  { data, width, height }: View,
  direction: "across" | "down",
  start: number,
  length: number,
  middle: number,
  thickness: number,
): Profile {
  const across = direction === "across";
  const [stride, lineStride] = across ? [4, width * 4] : [width * 4, 4];
  const [last, lastLine] = across ? [width - 1, height - 1] : [height - 1, width - 1];
  const count = Math.min(MOST_LINES, Math.ceil(thickness));
  const lines: number[] = [];
  for (let index = 0; index < count; index++) {
    lines.push(clamp(Math.floor(middle + ((index + 0.5) / count - 0.5) * thickness), 0, lastLine) * lineStride);
  }
  const from = Math.floor(start);
  const size = Math.floor(start + length) - from + 1;
  const [steps, light, pull] = [fractions(size), fractions(size), fractions(2 * size)];
  for (let index = 0, level = 0; index < size; index++) {
    const place = from + index;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let line = 0; line < count && place > 0 && place <= last; line++) {
      const at = (lines[line] ?? 0) + place * stride;
      red += (data[at] ?? 0) - (data[at - stride] ?? 0);
      green += (data[at + 1] ?? 0) - (data[at + 1 - stride] ?? 0);
      blue += (data[at + 2] ?? 0) - (data[at + 2 - stride] ?? 0);
    }
    steps[index] = Math.max(Math.abs(red), Math.abs(green), Math.abs(blue)) / count;
    level += brightnessOf([red, green, blue]) / count;
    light[index] = level;
  }
  for (let index = 0, before = 0; index < size; index++) {
    const here = steps[index] ?? 0;
    const next = index + 1 < size ? (steps[index + 1] ?? 0) : 0;
    pull[2 * index] = Math.sqrt(here + SPREAD.whole * (before + next));
    pull[2 * index + 1] = Math.sqrt(SPREAD.half * (here + next));
    before = here;
  }
  return { from, steps, light, pull };
}

/** The steps within `reach` of a place. */
export const stepsNear = ({ from, steps }: Profile, place: number, reach: number): number[] =>
  steps.slice(Math.max(0, Math.ceil(place - reach - from)), Math.max(0, Math.floor(place + reach - from) + 1));

/** The brightness at each pixel within `reach` of a place, less the mean. */
export function shadingNear({ from, light }: Profile, place: number, reach: number): number[] {
  const levels: number[] = [];
  for (let offset = -Math.floor(reach); offset <= reach; offset++) {
    const at = place + offset - from - 0.5;
    const [before, share] = [Math.floor(at), at - Math.floor(at)];
    levels.push((light[before] ?? 0) * (1 - share) + (light[before + 1] ?? 0) * share);
  }
  const level = mean(levels);
  return levels.map((value) => value - level);
}

export const strongestNear = (profile: Profile, place: number, reach: number): number =>
  Math.max(0, ...stepsNear(profile, place, reach));
