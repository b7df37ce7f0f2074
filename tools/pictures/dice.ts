import { below, pick, type Random, seededV1 } from "../../src/random/random.ts";

/** The ways in which a picture's choices are drawn. */
export interface Dice {
  readonly random: Random;
  between(low: number, high: number): number;
  /** Both ends included. */
  whole(low: number, high: number): number;
  chance(share: number): boolean;
  /** List an item twice to double its chance. */
  pick<const Item>(items: readonly Item[]): Item;
}

const ASPECTS = ["skin", "position", "layout", "page", "board", "tray", "effects", "finish"] as const;

/** Each aspect has dice of its own, so that a seed keeps its look when its position is overridden. */
export function diceFor(seed: number, aspect: (typeof ASPECTS)[number]): Dice {
  const random = seededV1(seed * ASPECTS.length + ASPECTS.indexOf(aspect));
  return {
    random,
    between: (low, high) => low + random() * (high - low),
    whole: (low, high) => low + below(random, high - low + 1),
    chance: (share) => random() < share,
    pick: (items) => pick(random, items),
  };
}
