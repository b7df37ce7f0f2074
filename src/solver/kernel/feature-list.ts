// A list of features in memory. Each is the index of a row of weights, and each function gives the list's new end.

export function add(at: usize, feature: i32): usize {
  store<i32>(at, feature);
  return at + 4;
}

/** Written either way and kept only if it holds, as a branch here is hard to predict. */
export function addIf(holds: bool, at: usize, feature: i32): usize {
  store<i32>(at, feature);
  return at + ((<i32>holds) << 2);
}
