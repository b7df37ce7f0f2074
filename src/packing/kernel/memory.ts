/** Holds whatever was there before. Pages that are never touched cost nothing. */
export function uncleared<Item>(length: i32): StaticArray<Item> {
  return changetype<StaticArray<Item>>(heap.alloc(<usize>length * sizeof<Item>()));
}

export function zeroed<Item>(length: i32): StaticArray<Item> {
  const items = uncleared<Item>(length);
  memory.fill(changetype<usize>(items), 0, <usize>length * sizeof<Item>());
  return items;
}

/** Stands in for an array until a puzzle is loaded. */
export function unset<Item>(): StaticArray<Item> {
  return changetype<StaticArray<Item>>(0);
}
