let state: u64 = 0;

export function seed(value: i32): void {
  state = <u64>value;
}

/** The finaliser of MurmurHash3. */
export function scramble(value: u64): u64 {
  const once = (value ^ (value >> 33)) * (((<u64>0xff51afd7) << 32) | 0xed558ccd);
  const twice = (once ^ (once >> 33)) * (((<u64>0xc4ceb9fe) << 32) | 0x1a85ec53);
  return twice ^ (twice >> 33);
}

/** From 0 up to 1. */
export function chance(): f32 {
  return <f32>(scramble(++state) >> 40) / <f32>(1 << 24);
}

let keysMade: u64 = 0;

/** Never the same twice, so that tables need no clearing: old entries stop matching. */
export function freshKey(): u64 {
  return scramble(++keysMade);
}
