// The kernel's search is generic, so here its source runs as TypeScript on other games.
import "assemblyscript/std/portable/index.js";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { AlphaBeta } from "../../../src/duel/kernel/alpha-beta.ts";
import { below, seeded } from "../../../src/random/random.ts";

vi.stubGlobal("StaticArray", Array);

/** Players move a token 1 or 2 steps, and whoever reaches the end wins. */
const token = (left) => ({
  draws: 1,
  haste: 0,
  listMoves: (into) => [1, 2].filter((steps) => steps <= left).map((steps, index) => (into[index] = steps)).length,
  play: (steps) => token(left - steps),
  reveal() {},
  value: () => (left === 0 ? -1 : 0),
});

/** A game of random moves, draws and values. A state's seed is the path to it. */
function randomGame(seed, shape) {
  const roll = (limit, salt) => below(seeded(8 * state.seed + salt), limit);
  const state = {
    seed,
    get draws() {
      return 1 + roll(shape.draws, 0);
    },
    get haste() {
      return roll(2, 1) * shape.haste;
    },
    listMoves: (into) => Array.from({ length: roll(6, 2) }, (_, move) => (into[move] = move)).length,
    play: (move) => randomGame((state.seed * 32 + 4 * move) % 1_000_003, shape),
    reveal(draw) {
      state.seed = seed + draw;
    },
    value: () => roll(41, 3) - 20,
    appeal: () => roll(2 ** 30, 4),
  };
  return state;
}

function minimax(state, depth, count) {
  const moves = [];
  if (depth === 0 || state.listMoves(moves) === 0) return state.value();
  let sum = 0;
  for (let draw = 0; draw < state.draws; draw++) {
    const outcomes = moves.map((move) => {
      const next = state.play(move);
      count.nodes++;
      next.reveal(draw);
      return { appeal: next.appeal?.(), value: -minimax(next, depth - 1, count) };
    });
    const best = Math.max(...outcomes.map(({ value }) => value));
    const [hasty] = outcomes.toSorted((a, b) => b.appeal - a.appeal);
    sum += state.haste * hasty.value + (1 - state.haste) * best;
  }
  return sum / state.draws;
}

function alphaBeta(state, depth) {
  const search = new AlphaBeta();
  search.begin(2 ** 30);
  return { search, value: search.value(state, depth, -Infinity, Infinity), nodes: search.nodes };
}

test("the token game is lost from a multiple of three, and won by leaving one", () => {
  for (let left = 1; left <= 20; left++) {
    const { search, value } = alphaBeta(token(left), left);
    expect(value).toBe(left % 3 === 0 ? -1 : 1);
    const winning = [1, 2].filter(
      (steps) => steps <= left && search.valueOfMove(token(left), steps, left, -Infinity) > 0,
    );
    expect(winning).toEqual(left % 3 === 0 ? [] : [left % 3]);
  }
});

test("the token game takes fewer nodes than plain minimax", () => {
  const plain = { nodes: 0 };
  const { value, nodes } = alphaBeta(token(20), 20);
  expect(value).toBe(minimax(token(20), 20, plain));
  expect(nodes).toBeLessThan(plain.nodes / 2);
});

test("any game, with or without draws and haste, has the value of plain minimax", () => {
  const shapes = fc.record({ draws: fc.constantFrom(1, 3), haste: fc.constantFrom(0, 0.5, 0.8) });
  fc.assert(
    fc.property(fc.nat(1_000_000), shapes, fc.integer({ min: 1, max: 5 }), (seed, shape, depth) => {
      const expected = minimax(randomGame(seed, shape), depth, { nodes: 0 });
      expect(alphaBeta(randomGame(seed, shape), depth).value).toBeCloseTo(expected, 9);
    }),
    { seed: 1, numRuns: 200 },
  );
});
