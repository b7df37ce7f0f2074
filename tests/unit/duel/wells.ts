import fc from "fast-check";
import { newGame } from "../../../src/duel/game.ts";
import { pieceAt } from "../../../src/duel/pieces.ts";
import { EMPTY_WELL, HEIGHT, WIDTH } from "../../../src/duel/well.ts";
import { drawRows } from "../../../src/grid/shape.ts";
import { below, seeded } from "../../../src/random/random.ts";

/** A well with these rows on its floor. */
export const wellOf = (...rows) => [...EMPTY_WELL.slice(rows.length), ...rows];

/** A game in which the player is to move with `kind`. */
export function gameWith(well, kind, changes = {}) {
  let seed = 0;
  while (pieceAt(seed, 0) !== kind) seed++;
  return { ...newGame(seed, "player"), well, ...changes };
}

/** Rough or smooth, with a gap in every row, so that many drops clear. */
export const wellsFrom = (lowest) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: lowest, max: HEIGHT }), fc.integer({ min: 1, max: 6 }))
    .map(([seed, top, rough]) => {
      const random = seeded(seed);
      const heights = Array.from({ length: WIDTH }, () => top - below(random, rough));
      const rows = drawRows(HEIGHT, WIDTH, ({ row, col }) => HEIGHT - row <= heights[col]);
      return rows.map((row) => (row.includes(".") ? row : [...row].with(below(random, WIDTH), ".").join("")));
    });

export const wells = wellsFrom(0);
