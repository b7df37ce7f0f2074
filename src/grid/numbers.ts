export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => (values.length === 0 ? 0 : sum(values) / values.length);

/** Short lists are sorted here by insertion, as a new typed array costs more than the sort. */
const SHORT_LIST = new Float32Array(48);

/** The value that `share` of the others lie below. No values give 0. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const rank = Math.round((values.length - 1) * share);
  if (values.length > SHORT_LIST.length) return new Float32Array(values).sort()[rank] ?? 0;
  for (let count = 0; count < values.length; count++) {
    const value = values[count] ?? 0;
    let at = count;
    for (; at > 0 && (SHORT_LIST[at - 1] ?? 0) > value; at--) SHORT_LIST[at] = SHORT_LIST[at - 1] ?? 0;
    SHORT_LIST[at] = value;
  }
  return values.length === 0 ? 0 : (SHORT_LIST[rank] ?? 0);
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** 0 at `from`, 1 at `to` and level beyond them. `from` may be the greater. */
export const ramp = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

/** The whole numbers from `from` up to, and not including, `to`. */
export function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= to - from; index++) numbers.push(from + index);
  return numbers;
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}
