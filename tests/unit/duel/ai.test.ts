import fc from "fast-check";
import { expect, test } from "vitest";
import { loadAi, search } from "../../../src/duel/ai/ai.ts";
import { LEVELS } from "../../../src/duel/ai/decision.ts";
import { loadKernel, weightsIn } from "../../../src/duel/ai/kernel.ts";
import { FOR_LAST_MOVE, FOR_ROWS, SEARCHES } from "../../../src/duel/ai/searches.ts";
import { decodeWeights, encodeWeights, WEIGHTS_PATH } from "../../../src/duel/ai/weights.ts";
import { newGame, positionOf, winnerOf } from "../../../src/duel/game.ts";
import { cellsAt } from "../../../src/duel/pieces.ts";
import { entering, placesFrom } from "../../../src/duel/steering.ts";
import { EMPTY_WELL, wellAfter } from "../../../src/duel/well.ts";
import { seeded } from "../../../src/random/random.ts";
import { playOut, searching } from "../../../tools/bench/duel/match.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { trainNetwork } from "../../../tools/train/duel/network.ts";
import { dropsOf, fourWeights, plainHard } from "./plain.ts";
import { gameWith, wellOf, wellsFrom } from "./wells.ts";

const { think, hint, kernel } = await loadAi(readFromSource);
const weights = weightsIn(kernel);

const pair = (item) => fc.record({ player: item, ai: item });
const positionsFrom = (lowest) =>
  fc
    .record({
      seed: fc.nat(),
      well: wellsFrom(lowest),
      placed: fc.oneof(fc.nat(390), fc.integer({ min: 396, max: 398 })),
      scores: pair(fc.nat(30).map((count) => 50 * count)),
      chains: pair(fc.nat(3)),
    })
    .map((game) => positionOf({ ...newGame(0, "ai"), ...game }));

function expectBestOf(values, { branches }, digits) {
  const best = values.toSorted((a, b) => b - a).slice(0, 3);
  expect(branches.map(({ value }) => value)).toEqual(best.map((value) => expect.closeTo(value, digits)));
}

test("Easy is one ply of the four weights, and Classic their minimax over both pieces", () => {
  fc.assert(
    fc.property(positionsFrom(0), (position) => {
      const drops = dropsOf(position.well, position.piece);
      expectBestOf(drops.map(fourWeights), think(position, "easy"), 9);
      const worst = drops.map((drop) => {
        const replies = dropsOf(drop.well, position.next);
        return Math.min(...(replies.length > 0 ? replies : [drop]).map(fourWeights));
      });
      const decision = think(position, "classic");
      expectBestOf(worst, decision, 9);
      for (const { pose, reply, value } of decision.branches.filter(({ reply }) => reply)) {
        const replies = dropsOf(wellAfter(position.well, pose), position.next);
        const shown = replies.find(({ pose }) => pose.col === reply.col && pose.turns === reply.turns);
        expect(fourWeights(shown)).toBeCloseTo(value, 9);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  { lowest: 0, depth: 1, numRuns: 30 },
  { lowest: 17, depth: 2, numRuns: 10 },
  { lowest: 20, depth: 4, numRuns: 10 },
])("Hard's alpha-beta has plain minimax's values at depth $depth", ({ lowest, depth, numRuns }) => {
  const allSettings = fc
    .constantFrom(FOR_ROWS, FOR_LAST_MOVE, { ...FOR_LAST_MOVE, haste: 0 })
    .map((settings) => ({ ...settings, depth }));
  const positions = positionsFrom(lowest).filter(({ well, piece }) => depth < 4 || dropsOf(well, piece).length < 5);
  const nodes = { plain: 0, pruned: 0 };
  fc.assert(
    fc.property(positions, allSettings, (position, settings) => {
      const [plain, decision] = [plainHard(position, settings, weights), search(kernel, position, settings)];
      expectBestOf(plain.values, decision, 1);
      nodes.plain += plain.nodes;
      nodes.pruned += decision.nodes;
    }),
    { seed: 1, numRuns },
  );
  if (depth > 1) expect(nodes.pruned).toBeLessThan(nodes.plain);
});

test.each(LEVELS)("%s offers only drops that rest inside the well, and so do its replies", (level) => {
  const posesOf = (well, kind) => dropsOf(well, kind).map(({ pose }) => pose);
  fc.assert(
    fc.property(positionsFrom(19), (position) => {
      const { branches } = think(position, level);
      const legal = posesOf(position.well, position.piece);
      expect(branches).toHaveLength(Math.min(3, legal.length));
      for (const { pose, reply } of branches) {
        expect(legal).toContainEqual(pose);
        const replies = posesOf(wellAfter(position.well, pose), position.next);
        expect(replies.length > 0 ? replies : [null]).toContainEqual(reply);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

const shaft = wellOf("#####.....", "#####.....", ...Array(18).fill("#.########"));

test("Hard searches deeper near the top, and repeats its answers", () => {
  const [low, high] = [EMPTY_WELL, shaft].map((well) => positionOf(gameWith(well, "T")));
  const first = think(high, "hard");
  expect(first.depth).toBeGreaterThan(think(low, "hard").depth);
  expect(think(high, "hard")).toEqual(first);
});

test("Hard takes the last place, unless it is too far behind for that to win", () => {
  const well = wellOf("#...######", "#...######", ...Array(18).fill("#########.").with(0, ".#########"));
  const position = { ...positionOf(gameWith(well, "O")), next: "O" };
  expect(think(position, "hard").branches[0]).toMatchObject({ value: 2000, reply: null });
  expect(think({ ...position, scores: [0, 1100] }, "hard").branches[0].value).toBe(-1100);
});

test("a hint takes an open T-spin", () => {
  const position = positionOf(gameWith(wellOf("##........", "#...######", "##.#######"), "T"));
  const [best, second] = hint(position, entering("T")).branches;
  expect(best).toMatchObject({ pose: { turns: 2, row: 17, col: 1 }, tSpin: true });
  expect(best.value - second.value).toBeGreaterThan(500);
});

test("a hint leaves out the places that the piece has fallen past", () => {
  const position = positionOf(gameWith(wellOf(...Array(8).fill("..#......."), ...Array(4).fill(".#########")), "I"));
  const columnsOf = (piece) => hint(position, piece).branches.map(({ pose }) => cellsAt(pose)[0].col);
  expect(columnsOf(entering("I"))[0]).toBe(0);
  expect(columnsOf({ ...entering("I"), row: 13, col: 5 }).map((col) => col > 2)).toEqual([true, true, true]);
});

test("where steering adds no place, a hint has the values of Hard's own search", () => {
  const onlyDrops = ({ well, piece }) => {
    const places = placesFrom(well, entering(piece));
    return places.length === dropsOf(well, piece).length && !places.some(({ tSpin }) => tSpin);
  };
  // Both searches go exactly three plies deep on a stack this low.
  const positions = positionsFrom(0).filter((position) => SEARCHES.hard(position).depth === 3 && onlyDrops(position));
  fc.assert(
    fc.property(positions, (position) => {
      const values = think(position, "hard").branches.map(({ value }) => value);
      expectBestOf(values, hint(position, entering(position.piece)), 6);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("the shipped weights beat Classic, even two plies deep", () => {
  const seats = {
    ai: searching(kernel, (position) => ({ ...SEARCHES.hard(position), depth: 2 })),
    player: searching(kernel, SEARCHES.classic),
  };
  const winners = Array.from({ length: 20 }, (_, index) => winnerOf(playOut(5000 + index, seats)));
  expect(winners.filter((winner) => winner === "ai").length).toBeGreaterThanOrEqual(18);
});

test("training repeats from its seed, and its file reads back", async () => {
  const train = async (seed) => {
    const fresh = await loadKernel(await readFromSource("duel.wasm"));
    trainNetwork(fresh, 5, seeded(seed), () => {});
    return Buffer.from(encodeWeights(weightsIn(fresh)).buffer);
  };
  const first = await train(1);
  expect([first.equals(await train(1)), first.equals(await train(2))]).toEqual([true, false]);

  const file = await readFromSource(WEIGHTS_PATH);
  expect(Buffer.from(encodeWeights(decodeWeights(file)).buffer).equals(Buffer.from(file))).toBe(true);
});
