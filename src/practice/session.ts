import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { formatPosition } from "../blast/notation.ts";
import type { Move, Step } from "../blast/plan.ts";
import type { Position } from "../blast/position.ts";
import { DEFAULT_VARIANT, type Variant, variantOf } from "../blast/variant.ts";
import { below, type Random } from "../random/random.ts";
import { storedSignal } from "../ui/stored-signal.ts";
import { advance, type Game, gameFrom, newGame, tryMove } from "./game.ts";
import { SAVED_PRACTICE } from "./saved.ts";

/** Random seeds have six digits: few enough to read out, and no game lasts until the 0 that `seededV1` has for them. */
const LEAST_RANDOM_SEED = 100_000;
const RANDOM_SEEDS = 900_000;

/** The game in progress, saved after every change and the same on every open page. */
export interface Session {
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

/** Storage gives each change back as a new object, with its fields in another order. */
const textOf = ({ seed, deals, score, position }: Game): string =>
  [seed, deals, score, formatPosition(position)].join();

/** Starts afresh from a position or a seed, or else resumes a saved game. A seed alone is one of the 8×8 game. */
export async function openSession(opening: Opening, random: Random, until: AbortSignal): Promise<Session> {
  const stored = storedSignal(SAVED_PRACTICE);
  await stored.follow(until);
  const saved = stored.current.value;
  const savedGames = () => [stored.current.peek().waiting, stored.current.peek().game ?? []].flat();
  const randomSeed = () => LEAST_RANDOM_SEED + below(random, RANDOM_SEEDS);
  const resume = (variant: Variant) =>
    savedGames().findLast((one) => variantOf(one.position) === variant) ?? newGame(randomSeed(), variant);
  function firstGame({ position, seed, variant }: Opening): Game {
    if (position) return gameFrom(seed ?? randomSeed(), position);
    if (seed !== undefined) return newGame(seed, variant);
    return resume(variant ?? (saved.game ? variantOf(saved.game.position) : DEFAULT_VARIANT));
  }
  const game = signal(firstGame(opening));
  const variant = computed(() => variantOf(game.value.position));
  const lastStep = signal<Step | null>(null);

  const show = (next: Game, step: Step | null) =>
    batch(() => {
      game.value = next;
      lastStep.value = step;
    });
  function keep(next: Game, step: Step | null): void {
    const [played, { best }] = [variantOf(next.position), stored.current.peek()];
    batch(() => {
      show(next, step);
      stored.change({
        game: next,
        waiting: savedGames().filter((one) => variantOf(one.position) !== played),
        best: { ...best, [played]: Math.max(best[played] ?? 0, next.score) },
      });
    });
  }

  if (game.value !== saved.game) keep(game.value, null);
  // Another Play page has moved on, or a file was imported.
  const stop = stored.current.subscribe(({ game: other }) => {
    if (other && textOf(other) !== textOf(game.peek())) show(other, null);
  });
  until.addEventListener("abort", stop);

  return {
    game,
    variant,
    best: computed(() => stored.current.value.best[variant.value] ?? 0),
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
