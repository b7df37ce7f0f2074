import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { below, type Random } from "../../random/random.ts";
import { type StoredSignal, storedSignal } from "../../ui/stored-signal.ts";
import { generate } from "../generate.ts";
import type { Puzzle } from "../puzzle.ts";
import { type Level, SAVED_PACK, type SavedPack } from "./saved.ts";

/** Random seeds stay short enough to read out. */
const RANDOM_SEEDS = 1_000_000;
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

function historyOf<Value>(current: ReadonlySignal<Value>, write: (value: Value) => void): History<Value> {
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

/** Everything that Pack keeps. Play and Solve each have a puzzle and a history, so neither spoils the other's. */
export interface Desk {
  readonly saved: StoredSignal<SavedPack>;
  readonly level: History<Level>;
  readonly draft: History<Puzzle>;
  /** Without a seed, a random one is taken. */
  newLevel(seed?: number): void;
}

export async function openDesk(random: Random, until: AbortSignal): Promise<Desk> {
  const saved = storedSignal(SAVED_PACK);
  await saved.follow(until);
  function makeLevel(seed = below(random, RANDOM_SEEDS)): Level {
    const recipe = { ...saved.current.peek().nextLevel, seed };
    return { game: generate(recipe), recipe };
  }
  const first = saved.current.value.level ?? makeLevel();
  if (!saved.current.value.level) saved.change({ level: first });

  const level = historyOf(
    computed(() => saved.current.value.level ?? first),
    (next) => saved.change({ level: next }),
  );
  const draft = historyOf(
    computed(() => saved.current.value.draft),
    (next) => saved.change({ draft: next }),
  );
  return { saved, level, draft, newLevel: (seed) => level.change(makeLevel(seed)) };
}
