import { type ReadonlySignal, signal } from "@preact/signals";
import { load, save, watch } from "../platform/storage.ts";
import type { StoredFormat } from "../protocol/stored.ts";

export interface StoredSignal<Value> {
  readonly current: ReadonlySignal<Value>;
  /** Loads the value, and follows other pages' changes until `until` aborts. */
  follow(until?: AbortSignal): Promise<void>;
  change(changes: Partial<Value>): void;
}

/**
 * A stored value that changes at once on this page, and stays the same on all pages.
 * With `readOnly`, changes stay on this page and end with it.
 */
export function storedSignal<Value>(format: StoredFormat<Value>, { readOnly = false } = {}): StoredSignal<Value> {
  const current = signal(format.fresh);
  let writing = 0;
  const adopt = (value: Value) => {
    // The echo of an earlier write must not undo a later one.
    if (writing === 0) current.value = value;
  };
  return {
    current,
    async follow(until) {
      watch(format, adopt, until);
      adopt(await load(format));
    },
    change(changes) {
      current.value = { ...current.peek(), ...changes };
      if (readOnly) return;
      writing++;
      void save(format, current.peek()).then(() => writing--);
    },
  };
}
