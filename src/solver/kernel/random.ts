let state: u64 = 0;

export function seedRandom(seed: u64): void {
  state = seed;
}

/** SplitMix64, with its constants written in halves that a JavaScript linter accepts. */
export function nextRandom(): u32 {
  state += ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  const once = (state ^ (state >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  const twice = (once ^ (once >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return <u32>(twice >> 32);
}

export function randomBelow(limit: i32): i32 {
  return <i32>((<u64>nextRandom() * <u64>limit) >> 32);
}

/** From 0 up to, and without, 1. */
export function randomUnit(): f32 {
  return <f32>(nextRandom() >> 8) / 0x1000000;
}
