import { brightnessOf } from "../colour.ts";
import { mean } from "../numbers.ts";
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

const MOST_LINES = 6;

export function profileOf(
  { rgb, width, height }: View,
  direction: "across" | "down",
  start: number,
  length: number,
  middle: number,
  thickness: number,
): Profile {
  const across = direction === "across";
  const [stride, lineStride] = across ? [3, width * 3] : [width * 3, 3];
  const [last, lastLine] = across ? [width - 1, height - 1] : [height - 1, width - 1];
  const count = Math.min(MOST_LINES, Math.ceil(thickness));
  const lines = Array.from({ length: count }, (_, index) => {
    const line = Math.floor(middle + ((index + 0.5) / count - 0.5) * thickness);
    return Math.min(lastLine, Math.max(0, line)) * lineStride;
  });
  const from = Math.floor(start);
  const steps: number[] = [];
  const light: number[] = [];
  let level = 0;
  for (let place = from; place <= start + length; place++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    if (place > 0 && place <= last) {
      for (const line of lines) {
        const at = line + place * stride;
        red += (rgb[at] ?? 0) - (rgb[at - stride] ?? 0);
        green += (rgb[at + 1] ?? 0) - (rgb[at + 1 - stride] ?? 0);
        blue += (rgb[at + 2] ?? 0) - (rgb[at + 2 - stride] ?? 0);
      }
    }
    steps.push(Math.max(Math.abs(red), Math.abs(green), Math.abs(blue)) / count);
    level += brightnessOf([red, green, blue]) / count;
    light.push(level);
  }
  const pull: number[] = [];
  for (let at = 0; at < steps.length; at++) {
    const here = steps[at] ?? 0;
    const next = steps[at + 1] ?? 0;
    pull.push(Math.sqrt(here + 0.3 * (next + (steps[at - 1] ?? 0))), Math.sqrt(0.72 * (here + next)));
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
