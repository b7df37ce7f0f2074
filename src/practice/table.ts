import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move, Step } from "../blast/plan.ts";
import type { Position } from "../blast/position.ts";
import { DEFAULT_VARIANT, VARIANTS, type Variant, variantOf } from "../blast/variant.ts";
import { load, save, watch } from "../platform/storage.ts";
import { below, type Random } from "../random/random.ts";
import { advance, type Game, gameFrom, newGame, tryMove } from "./game.ts";
import { SAVED_PRACTICE, type SavedPractice } from "./saved.ts";

/** Random seeds have six digits: few enough to read out, and no game lasts until the 0 that `seededV1` has for them. */
const LEAST_RANDOM_SEED = 100_000;
const RANDOM_SEEDS = 900_000;

/** The game in progress, saved after every change. */
export interface Table {
  readonly game: ReadonlySignal<Game>;
  readonly variant: ReadonlySignal<Variant>;
  /** In this variant. */
  readonly best: ReadonlySignal<number>;
  readonly lastStep: ReadonlySignal<Step | null>;
  /** False, and nothing changes, when the move is illegal. */
  play(move: Move): boolean;
  /** Without a seed, a random one is taken. */
  restart(seed?: number): void;
  /** Each variant keeps its own game. */
  switchTo(variant: Variant): void;
}

/** What the page's address asks for. */
export interface Opening {
  readonly seed?: number;
  readonly variant?: Variant;
  readonly position?: Position;
}

/** Starts afresh from a position or a seed, or else resumes a saved game. A seed alone is one of the 8×8 game. */
export async function openTable(opening: Opening, random: Random, until: AbortSignal): Promise<Table> {
  const saved = await load(SAVED_PRACTICE);
  const games = new Map([saved.waiting, saved.game ?? []].flat().map((one) => [variantOf(one.position), one]));
  const randomSeed = () => LEAST_RANDOM_SEED + below(random, RANDOM_SEEDS);
  const resume = (variant: Variant) => games.get(variant) ?? newGame(randomSeed(), variant);
  function firstGame({ position, seed, variant }: Opening): Game {
    if (position) return gameFrom(seed ?? randomSeed(), position);
    if (seed !== undefined) return newGame(seed, variant);
    return resume(variant ?? (saved.game ? variantOf(saved.game.position) : DEFAULT_VARIANT));
  }
  const game = signal(firstGame(opening));
  const variant = computed(() => variantOf(game.value.position));
  const bests = signal(saved.best);
  const lastStep = signal<Step | null>(null);

  const raiseBests = (scores: SavedPractice["best"]) => {
    bests.value = Object.fromEntries(VARIANTS.map((one) => [one, Math.max(bests.value[one] ?? 0, scores[one] ?? 0)]));
  };
  const keep = (next: Game, step: Step | null) => {
    batch(() => {
      game.value = next;
      lastStep.value = step;
      raiseBests({ [variant.value]: next.score });
    });
    games.set(variant.value, next);
    const waiting = [...games.values()].filter((one) => one !== next);
    void save(SAVED_PRACTICE, { game: next, waiting, best: bests.value });
  };

  if (game.value !== saved.game) keep(game.value, null);
  // A best score from another open Play page must survive this page's next save.
  if (!until.aborted) watch(SAVED_PRACTICE, (other) => raiseBests(other.best), until);

  return {
    game,
    variant,
    best: computed(() => bests.value[variant.value] ?? 0),
    lastStep,
    play(move) {
      const step = tryMove(game.value, move);
      if (step) keep(advance(game.value, step), step);
      return step !== null;
    },
    restart: (chosen = randomSeed()) => keep(newGame(chosen, variant.value), null),
    switchTo: (chosen) => keep(resume(chosen), null),
  };
}
