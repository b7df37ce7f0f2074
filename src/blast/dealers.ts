import { sum } from "../grid/numbers.ts";
import { keyOf, type Shape } from "../grid/shape.ts";
import type { Random } from "../random/random.ts";
import { FAMILIES, type Family, SHAPES, shapesLike } from "./pieces.ts";
import { TRAY_SLOTS } from "./position.ts";
import type { Variant } from "./variant.ts";

/** The dealers of the phone game's pieces. All dealers are blind: none looks at the board. */
export const DEALERS = ["shapes", "families", "iphone"] as const;
export type PhoneDealer = (typeof DEALERS)[number];

/** The `-big` ones deal only large pieces, so that a strong player dies often enough to be measured. */
export const ALL_DEALERS = [...DEALERS, "woodoku", "woodoku-big", "1010", "1010-big"] as const;
export type Dealer = (typeof ALL_DEALERS)[number];

/** The dealers that games really have. */
export type UsualDealer = Exclude<Dealer, `${string}-big`>;

export const USUAL_DEALER: Record<Variant, UsualDealer> = {
  8: "shapes",
  "9-boxes": "woodoku",
  9: "woodoku",
  10: "1010",
};

/** Only the phone game has a choice of dealers. */
export const dealerFor = (variant: Variant, phoneDealer: PhoneDealer): UsualDealer =>
  variant === "8" ? phoneDealer : USUAL_DEALER[variant];

/** The chance of each shape in one slot. They sum to 1. */
export type Mix = readonly { readonly shape: Shape; readonly chance: number }[];

function phoneMix(weigh: (family: Family) => number): Mix {
  const total = sum(FAMILIES.map(weigh));
  return FAMILIES.flatMap((family) =>
    family.shapes.map((shape) => ({ shape, chance: weigh(family) / family.shapes.length / total })),
  );
}

/** A weight is that of each rotation and mirror of its shape. */
function weightedMix(weights: Record<string, number>): Mix {
  const all = Object.entries(weights).flatMap(([key, weight]) => shapesLike(key).map((shape) => ({ shape, weight })));
  const total = sum(all.map(({ weight }) => weight));
  return all.map(({ shape, weight }) => ({ shape, chance: weight / total }));
}

const evenMix = (keys: readonly string[]): Mix => weightedMix(Object.fromEntries(keys.map((key) => [key, 1])));

const WOODOKU_SMALL = [
  "#",
  "##",
  "###",
  "####",
  "##/##",
  "##/#.",
  "###/#..",
  "###/.#.",
  "##./.##",
  "#./.#",
  "#../.#./..#",
];
const WOODOKU_BIG = ["#####", "###/#../#..", "###/.#./.#.", "#.#/###", ".#./###/.#."];
const SMALL_1010 = { "#": 2, "##": 3, "###": 3, "##/#.": 2 };
const BIG_1010 = { "####": 2, "#####": 2, "##/##": 6, "###/###/###": 2, "###/#../#..": 1 };

/** Saved games replay their seeds, so the order of a mix never changes. */
const MIXES: Record<Dealer, Mix> = {
  shapes: phoneMix(({ shapes }) => shapes.length),
  families: phoneMix(() => 1),
  iphone: phoneMix(({ iphoneShare }) => iphoneShare),
  woodoku: evenMix([...WOODOKU_SMALL, ...WOODOKU_BIG]),
  "woodoku-big": evenMix(WOODOKU_BIG),
  1010: weightedMix({ ...SMALL_1010, ...BIG_1010 }),
  "1010-big": weightedMix(BIG_1010),
};

export const mixOf = (dealer: Dealer): Mix => MIXES[dealer];

/** The pieces that games of this variant usually deal. */
export const usualShapes = (variant: Variant): Shape[] => mixOf(USUAL_DEALER[variant]).map(({ shape }) => shape);

/** The chance of each of `SHAPES` in one slot. */
export const shapeChances = (dealer: Dealer): number[] =>
  SHAPES.map((wanted) => mixOf(dealer).find(({ shape }) => keyOf(shape) === keyOf(wanted))?.chance ?? 0);

/** The index of the shape that a ticket from 0 to 1 draws. */
export function drawIndex(mix: Mix, ticket: number): number {
  let left = ticket;
  const index = mix.findIndex(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  return index < 0 ? mix.length - 1 : index;
}

/** Each call of the result deals three pieces. */
export function startDealing(dealer: Dealer, random: Random): () => Shape[] {
  const mix = mixOf(dealer);
  return () => Array.from({ length: TRAY_SLOTS }, () => mix[drawIndex(mix, random())]?.shape ?? []);
}
