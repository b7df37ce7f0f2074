/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

/** A flat run of red, green and blue channels. */
export type Patch = readonly number[];

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** The value that a `share` of them lie below. */
export const quantile = (values: readonly number[], share: number): number =>
  Float32Array.from(values).sort()[Math.floor(share * (values.length - 1) + 0.5)] ?? 0;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The largest difference in any channel. */
export const distance = (a: Colour, b: Colour): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const chromaOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

export function medianColour(colours: readonly Colour[]): Colour {
  const middle = (channel: 0 | 1 | 2) =>
    quantile(
      colours.map((colour) => colour[channel]),
      0.5,
    );
  return [middle(0), middle(1), middle(2)];
}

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
    light.push(0.3 * (patch[at] ?? 0) + 0.55 * (patch[at + 1] ?? 0) + 0.15 * (patch[at + 2] ?? 0));
  }
  const level = mean(light);
  return light.map((value) => value - level);
}

export const rootMeanSquare = (values: readonly number[]): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / Math.max(1, values.length));

/** Relief weaker than this is noise, which neither matches nor differs. */
const FLAT = 3;

/** 1 for equal reliefs and for two flat ones, about 0 for unrelated ones. */
export function likeness(a: readonly number[], b: readonly number[]): number {
  let [shared, first, second] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    const [one, other] = [a[at] ?? 0, b[at] ?? 0];
    shared += one * other;
    first += one * one;
    second += other * other;
  }
  const floor = FLAT * FLAT * a.length;
  return (shared + floor) / Math.sqrt((first + floor) * (second + floor));
}
