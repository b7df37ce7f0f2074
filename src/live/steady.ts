import { computed } from "@preact/signals";

/** A computed value that wakes its readers only when its content changes. */
export function steady<Value>(measure: () => Value) {
  let last: Value;
  return computed(() => {
    const next = measure();
    if (JSON.stringify(next) !== JSON.stringify(last)) last = next;
    return last;
  });
}
