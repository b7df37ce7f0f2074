/** Yields numbers in [0, 1). Passed in wherever chance is needed, so that every run can be repeated. */
export type Random = () => number;

/** The 32-bit finaliser of MurmurHash3. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function sequence(seed: number, numberOf: (draw: number) => number): Random {
  const stream = scramble(seed + 1);
  let drawn = 0;
  return () => scramble(scramble(numberOf(++drawn)) ^ stream) / 2 ** 32;
}

/** Draw number `seed + 1` would cancel the seed and always give 0, so the unused number 0 stands in for it. */
export const seeded = (seed: number): Random => sequence(seed, (draw) => (draw === seed + 1 ? 0 : draw));

/**
 * As `seeded`, except that draw number `seed + 1` is 0. Only for seeds whose result must never change:
 * those of released games, which players have saved and shared, and those that shipped weights were trained from.
 */
export const seededV1 = (seed: number): Random => sequence(seed, (draw) => draw);

/** A whole number from 0 up to, and without, `limit`. */
export const below = (random: Random, limit: number): number => Math.floor(random() * limit);

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[below(random, items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(random, left.length), 1));
}
