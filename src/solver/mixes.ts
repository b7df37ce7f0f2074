import { type Mix, mixOf, USUAL_DEALER } from "../blast/dealers.ts";
import type { Dealt } from "../blast/dealt.ts";
import { shapesLike } from "../blast/pieces.ts";
import type { Tray } from "../blast/position.ts";
import type { Variant } from "../blast/variant.ts";
import { sum } from "../grid/numbers.ts";
import { cellsOf, keyOf } from "../grid/shape.ts";
import { isKnown, KNOWN_SHAPES, MOST_SHAPES } from "./catalog.ts";

// What the solver expects to be dealt.

/** Adds up the chances of equal shapes, and scales all to sum to 1. */
export function normalised(parts: Mix): Mix {
  const total = sum(parts.map(({ chance }) => chance));
  const merged = new Map<string, Mix[number]>();
  for (const { shape, chance } of parts) {
    const key = keyOf(shape);
    merged.set(key, { shape, chance: (merged.get(key)?.chance ?? 0) + chance / total });
  }
  return [...merged.values()];
}

export const scaled = (mix: Mix, factor: number): Mix =>
  mix.map(({ shape, chance }) => ({ shape, chance: chance * factor }));

/** Games on 8×8 differ widely, so there it is a blend that leans to the hardest real dealer. */
export function usualMix(variant: Variant): Mix {
  if (variant !== "8") return mixOf(USUAL_DEALER[variant]);
  return normalised([
    ...scaled(mixOf("shapes"), 0.1),
    ...scaled(mixOf("families"), 0.15),
    ...scaled(mixOf("iphone"), 0.75),
  ]);
}

/** Each serves a tray that is less than `odds` times as likely from an even dealer as from the iPhone game's. */
const GUESSES = [
  { odds: 1, mix: mixOf("iphone") },
  { odds: 2, mix: usualMix("8") },
];
const MORE_EVEN = normalised([...mixOf("iphone"), ...mixOf("shapes")]);
const IPHONE_CHANCES = new Map(mixOf("iphone").map(({ shape, chance }) => [keyOf(shape), chance]));

/** With no counts, the tray is the only sample of an 8×8 game's dealer. */
export function guessedMix(tray: Tray): Mix {
  const pieces = tray.filter((shape) => shape !== null);
  const chance = pieces.reduce((all, shape) => all * (IPHONE_CHANCES.get(keyOf(shape)) ?? 0), 1);
  const evenChance = IPHONE_CHANCES.size ** -pieces.length;
  return GUESSES.find(({ odds }) => evenChance < odds * chance)?.mix ?? MORE_EVEN;
}

/** The mix that was expected counts as this many pieces seen. */
const EXPECTED_PIECES = 15;
/** Most games deal a shape's turns and mirrors equally. That counts as this many seen of each. */
const EVEN_TURNS = 4;

/** The counts of a family, evened out among its shapes while they are few. */
function familyCounts(key: string, dealt: Dealt): Mix {
  const counted = shapesLike(key).map((shape) => ({ shape, chance: dealt[keyOf(shape)] ?? 0 }));
  const evened = normalised(counted.map(({ shape, chance }) => ({ shape, chance: chance + EVEN_TURNS })));
  return scaled(evened, sum(counted.map(({ chance }) => chance)));
}

/** The dealer that the counts suggest, shrunk towards the expected one while they are few. */
export function learnedMix(expected: Mix, dealt: Dealt = {}): Mix {
  const counts = new Map<string, Mix[number]>();
  for (const [key, count] of Object.entries(dealt).sort()) {
    if (count === 0 || counts.has(key)) continue;
    for (const entry of familyCounts(key, dealt)) counts.set(keyOf(entry.shape), entry);
  }
  if (counts.size === 0) return expected;
  const known = [...counts.values()].filter(({ shape }) => isKnown(shape));
  const others = [...counts.values()].filter(({ shape }) => !isKnown(shape)).sort((a, b) => b.chance - a.chance);
  const room = MOST_SHAPES - KNOWN_SHAPES.length;
  return normalised([...scaled(expected, EXPECTED_PIECES), ...known, ...others.slice(0, room)]);
}

const CAUTION: Record<Variant, number> = { 8: 0, "9-boxes": 3, 9: 1, 10: 2 };
const LARGE_PIECE = 5;

/**
 * On a roomy board deaths are too rare to learn from or to sample. So the solver prepares for a run of large
 * pieces, which is how such games end: each chance is multiplied by a power of the shape's cells.
 */
export const cautious = (mix: Mix, variant: Variant): Mix =>
  normalised(
    mix.map(({ shape, chance }) => ({
      shape,
      chance: chance * Math.min(LARGE_PIECE, cellsOf(shape).length) ** CAUTION[variant],
    })),
  );
