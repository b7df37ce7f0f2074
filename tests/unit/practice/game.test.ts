import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsIn, placesFor } from "../../../src/blast/board.ts";
import { startDealing } from "../../../src/blast/dealers.ts";
import {
  advance,
  colourAt,
  colourOf,
  isOver,
  MAX_SEED,
  newGame,
  parseSeed,
  tryMove,
} from "../../../src/practice/game.ts";
import { SAVED_PRACTICE } from "../../../src/practice/saved.ts";
import { seal, unseal } from "../../../src/protocol/stored.ts";
import { pick, seeded, seededV1 } from "../../../src/random/random.ts";
import fixture from "../../fixtures/stored/practice-v1.json" with { type: "json" };

test.each([
  ["8", "families", seededV1],
  ["9-boxes", "woodoku", seeded],
  ["9", "woodoku", seeded],
  ["10", "1010", seeded],
])(
  "a random game of %s follows its seed's deals, keeps its colours, can be saved, and ends when nothing fits",
  (variant, dealer, source) => {
    fc.assert(
      fc.property(fc.nat(MAX_SEED), (seed) => {
        const random = seeded(seed + 1);
        const deal = startDealing(dealer, source(seed));
        let game = newGame(seed, variant);
        for (let played = 0; ; played++) {
          const { board, pieces } = game.position;
          if (played % 3 === 0) expect(pieces).toEqual(deal());
          const moves = pieces.flatMap((shape, piece) =>
            (shape ? placesFor(board, shape) : []).map((at) => ({ piece, ...at })),
          );
          expect(isOver(game)).toBe(moves.length === 0);
          if (moves.length === 0) return;

          const step = tryMove(game, pick(random, moves));
          const next = advance(game, step);
          const expected = cellsIn(board).map((cell) =>
            step.after.board[cell.row][cell.col] === "#" ? (colourAt(game, cell) ?? colourOf(step.shape)) : null,
          );
          expect(next.colours).toEqual(expected);
          expect(next.score).toBe(game.score + step.points);
          const value = { game: next, waiting: [], best: { [variant]: next.score } };
          expect(unseal(SAVED_PRACTICE, JSON.parse(JSON.stringify(seal(SAVED_PRACTICE, value))))).toEqual({
            kind: "opened",
            value,
          });
          game = next;
        }
      }),
      { seed: 1, numRuns: 6 },
    );
  },
);

test("a game saved in version 1 opens as the same game", () => {
  const start = newGame(7);
  const game = advance(start, tryMove(start, { piece: 0, row: 0, col: 0 }));
  expect(unseal(SAVED_PRACTICE, fixture)).toEqual({ kind: "opened", value: { game, waiting: [], best: { 8: 120 } } });
});

test("a shared 8×8 seed deals what it did in version 1, even at the draw that is always 0", () => {
  for (const seed of [0, 1, 2]) expect(newGame(seed).position.pieces[seed]).toEqual(["#"]);
});

test("a saved game whose colours disagree with its board is damaged", () => {
  const game = { ...fixture.value.game, colours: Array(64).fill(null) };
  expect(unseal(SAVED_PRACTICE, { version: 1, value: { game, best: 0 } }).kind).toBe("damaged");
});

test("a seed is a whole number that fits 32 bits", () => {
  expect(["0", "007", "4294967295"].map(parseSeed)).toEqual([0, 7, MAX_SEED]);
  for (const text of ["", "-1", "1.5", "1e3", "0x10", "seven", "4294967296"]) expect(parseSeed(text)).toBeNull();
});
