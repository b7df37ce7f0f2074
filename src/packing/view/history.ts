import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";

const MOST_UNDOS = 500;

export interface History<Value> {
  readonly current: ReadonlySignal<Value>;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** A change that `continues` the last is undone with it. */
  change(value: Value, continues?: boolean): void;
  undo(): void;
  redo(): void;
}

export function historyOf<Value>(current: ReadonlySignal<Value>, write: (value: Value) => void): History<Value> {
  const past = signal<readonly Value[]>([]);
  const future = signal<readonly Value[]>([]);
  const travel = (from: typeof past, to: typeof past) =>
    batch(() => {
      const value = from.value.at(-1);
      if (value === undefined) return;
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, current.value];
      write(value);
    });
  return {
    current,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    change: (value, continues = false) =>
      batch(() => {
        if (!continues) past.value = [...past.value.slice(1 - MOST_UNDOS), current.value];
        future.value = [];
        write(value);
      }),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}
