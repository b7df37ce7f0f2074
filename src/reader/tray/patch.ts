import { mean } from "../../grid/numbers.ts";
import { brightnessOf, type Colour } from "../colour.ts";

/** A flat run of red, green and blue channels. */
export type Patch = readonly number[];

export function meanColour(patch: Patch): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let at = 0; at < patch.length; at += 3) {
    red += patch[at] ?? 0;
    green += patch[at + 1] ?? 0;
    blue += patch[at + 2] ?? 0;
  }
  const count = patch.length / 3;
  return [red / count, green / count, blue / count];
}

/** How far each point of a patch is from one colour. */
export function distancesFrom(patch: Patch, [red, green, blue]: Colour): number[] {
  const distances: number[] = [];
  for (let at = 0; at < patch.length; at += 3) {
    distances.push(
      Math.max(
        Math.abs((patch[at] ?? 0) - red),
        Math.abs((patch[at + 1] ?? 0) - green),
        Math.abs((patch[at + 2] ?? 0) - blue),
      ),
    );
  }
  return distances;
}

/** A patch's light and shade: each point's brightness, less the mean. Blocks of one game share it in any colour. */
export function reliefOf(patch: Patch): number[] {
  const light: number[] = [];
  for (let at = 0; at < patch.length; at += 3) {
    light.push(brightnessOf([patch[at] ?? 0, patch[at + 1] ?? 0, patch[at + 2] ?? 0]));
  }
  const level = mean(light);
  return light.map((value) => value - level);
}

/** Relief this weak neither matches nor differs. Compression adds a share of the contrast to it. */
const NOISE = { levels: 2, share: 0.025 };

/** 1 for equal reliefs and for two flat ones, about 0 for unrelated ones. */
export function likeness(a: readonly number[], b: readonly number[], contrast: number): number {
  let shared = 0;
  let first = 0;
  let second = 0;
  for (let at = 0; at < a.length; at++) {
    const one = a[at] ?? 0;
    const other = b[at] ?? 0;
    shared += one * other;
    first += one * one;
    second += other * other;
  }
  const floor = (NOISE.levels + NOISE.share * contrast) ** 2 * a.length;
  return (shared + floor) / Math.sqrt((first + floor) * (second + floor));
}

/** The typical light or shade in a relief, in colour levels. */
export const depthOf = (relief: readonly number[]): number => Math.hypot(...relief) / Math.sqrt(relief.length);

/** Shading any weaker may be noise. */
export const LEAST_DEPTH = 6;

/** The points along each side of a patch whose relief is compared. */
export const RELIEF_POINTS = 6;

/** The colour of the four points in the middle of such a patch. */
export function centreOf(patch: Patch): Colour {
  const rows = [RELIEF_POINTS / 2 - 1, RELIEF_POINTS / 2].map(
    (row) => 3 * (row * RELIEF_POINTS + RELIEF_POINTS / 2 - 1),
  );
  return meanColour(rows.flatMap((from) => patch.slice(from, from + 6)));
}

/** In colour levels: with less room between the ground and the limit, noise would pass for opacity. */
const LEAST_ROOM = 50;

/** Fading mixes a colour with the ground, so a point near the limit of any channel cannot have been faded much. */
export function leastOpacities(patch: Patch, ground: Colour): number[] {
  const opacities: number[] = [];
  for (let at = 0; at < patch.length; at += 3) {
    let least = 0;
    for (let channel = 0; channel < 3; channel++) {
      const level = ground[channel] ?? 0;
      const change = (patch[at + channel] ?? 0) - level;
      least = Math.max(least, Math.abs(change) / Math.max(LEAST_ROOM, change > 0 ? 255 - level : level));
    }
    opacities.push(least);
  }
  return opacities;
}
