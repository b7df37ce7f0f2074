import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { below, type Random } from "../../random/random.ts";
import { type StoredSignal, storedSignal } from "../../ui/stored-signal.ts";
import type { Tally } from "../count.ts";
import { isFinished, startGame } from "../game.ts";
import { generate } from "../generate.ts";
import { OPEN, type Puzzle, type Solution } from "../puzzle.ts";
import { formatGame } from "../text/game.ts";
import { type History, historyOf } from "./history.ts";
import { type Level, MOST_EARLIER, SAVED_PACK, type SavedPack } from "./saved.ts";

/** Random seeds stay short enough to read out. */
const RANDOM_SEEDS = 1_000_000;

/** What searches have found out about one puzzle. */
export interface Findings {
  readonly puzzleText: string;
  readonly solutions: readonly Solution[];
  /** Of the solution that was last on show. */
  readonly index: number;
  readonly tally: Tally | null;
}

/** Everything that Pack keeps. Play and Solve each have a puzzle and a history, so neither spoils the other's. */
export interface Store {
  readonly saved: StoredSignal<SavedPack>;
  readonly level: History<Level>;
  readonly draft: History<Puzzle>;
  /** Replaced puzzles that can be brought back, newest first, without the present one. */
  readonly earlierLevels: ReadonlySignal<readonly Level[]>;
  readonly earlierDrafts: ReadonlySignal<readonly Puzzle[]>;
  /** The latest findings. They outlast an edit, so that Undo brings them back, but not the page. */
  readonly findings: Signal<Findings | null>;
  /** These put another puzzle in place, and store the old one if it holds any of the player's work. */
  replaceLevel(level: Level): void;
  replaceDraft(puzzle: Puzzle, isGenerated?: boolean): void;
  /** Without a seed, a random one is taken. */
  newLevel(seed?: number): void;
}

// Puzzles are compared by their text, as storage gives each change back as a new object.
export const puzzleText = (puzzle: Puzzle): string => formatGame(startGame(puzzle));
const levelText = ({ game }: Level): string => formatGame(game);

function allBut<Value>(values: readonly Value[] | undefined, one: Value, textOf: (value: Value) => string): Value[] {
  const text = textOf(one);
  return (values ?? []).filter((value) => textOf(value) !== text);
}

const isBlank = ({ board, pieces }: Puzzle): boolean => pieces.length === 0 && !board.join("").replaceAll(OPEN, "");

export async function openStore(random: Random, until: AbortSignal): Promise<Store> {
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
    (next) => saved.change({ draft: next, isDraftGenerated: false }),
  );
  const earlierLevels = computed(() => allBut(saved.current.value.earlierLevels, level.current.value, levelText));
  const earlierDrafts = computed(() => allBut(saved.current.value.earlierDrafts, draft.current.value, puzzleText));

  const replaceLevel = (next: Level) =>
    batch(() => {
      const old = level.current.value;
      if (!old.recipe || (old.game.placed.length > 0 && !isFinished(old.game)))
        saved.change({ earlierLevels: [old, ...earlierLevels.value].slice(0, MOST_EARLIER) });
      level.change(next);
    });

  const replaceDraft = (next: Puzzle, isGenerated = false) =>
    batch(() => {
      const old = draft.current.value;
      if (!isBlank(old) && !saved.current.value.isDraftGenerated)
        saved.change({ earlierDrafts: [old, ...earlierDrafts.value].slice(0, MOST_EARLIER) });
      draft.change(next);
      if (isGenerated) saved.change({ isDraftGenerated: true });
    });

  return {
    saved,
    level,
    draft,
    earlierLevels,
    earlierDrafts,
    findings: signal(null),
    replaceLevel,
    replaceDraft,
    newLevel: (seed) => replaceLevel(makeLevel(seed)),
  };
}
