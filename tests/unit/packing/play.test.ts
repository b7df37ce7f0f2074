import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keyOf } from "../../../src/grid/shape.ts";
import { resized, withNewPieces } from "../../../src/packing/edit.ts";
import { isFinished, startGame, withPlaced } from "../../../src/packing/game.ts";
import { DIFFICULTIES, generate, LEVEL_SIZES } from "../../../src/packing/generate.ts";
import { hint } from "../../../src/packing/hint.ts";
import { isSolution, refusalOf, swapped, without } from "../../../src/packing/moves.ts";
import { areaOf, faultOf, kindsOf, NO_RULES, plainPiece } from "../../../src/packing/puzzle.ts";
import {
  countPlainly,
  engine,
  isLegal,
  NO_LIMIT,
  placesOf,
  puzzleOf,
  RULE_SETS,
  smallPuzzles,
  ticks,
} from "./plain.ts";

const at = (piece, rows, row, col) => ({ piece, shape: rows.split("/"), row, col });
const level = (changes) =>
  generate({ size: 10, difficulty: "medium", rules: { ...NO_RULES, rotate: true }, seed: 1, ...changes });

/** Games in which all but the last piece may have been put anywhere legal. */
const smallGames = (rules) =>
  fc.tuple(smallPuzzles(rules), fc.array(fc.nat(), { minLength: 1, maxLength: 3 })).map(([puzzle, choices]) =>
    choices.slice(0, puzzle.pieces.length - 1).reduce((game, choice, piece) => {
      const places = placesOf(puzzle, piece).filter((place) => refusalOf(puzzle, game.placed, place) === null);
      const next = places.length > 0 ? withPlaced(game, places[choice % places.length]) : game;
      return isFinished(next) ? game : next;
    }, startGame(puzzle)),
  );

describe.each(RULE_SETS)("under %s", (_, rules) => {
  test("a move or a swap is allowed only where brute force allows it", () => {
    const property = fc.property(smallGames(rules), ({ puzzle, placed }) => {
      for (const place of placesOf({ ...puzzle, rules: { ...NO_RULES, rotate: true } }, puzzle.pieces.length - 1))
        if (place.row < 2) expect(refusalOf(puzzle, placed, place) === null).toBe(isLegal(puzzle, [...placed, place]));
      expect(isLegal(puzzle, swapped(puzzle, placed, 0, 1) ?? placed)).toBe(true);
    });
    fc.assert(property, { seed: 2, numRuns: 25 });
  });

  test("a hint can be finished, and a dead end names pieces that free it", () => {
    const kinds = new Set();
    const property = fc.property(smallGames(rules), (game) => {
      const { puzzle, placed } = game;
      const advice = hint(engine, game, NO_LIMIT);
      kinds.add(advice.kind);
      if (advice.kind === "place") {
        expect(isLegal(puzzle, [...placed, advice.placement])).toBe(true);
        expect(countPlainly(puzzle, [...placed, advice.placement])).toBeGreaterThan(0);
      } else if (advice.kind === "take-back") {
        expect([advice.proved, countPlainly(puzzle, placed)]).toEqual([true, 0]);
        expect(countPlainly(puzzle, without(placed, ...advice.pieces))).toBeGreaterThan(0);
      } else expect([advice.kind, countPlainly(puzzle)]).toEqual(["impossible", 0]);
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
    expect(kinds.size).toBe(3);
  });
});

describe.each(RULE_SETS.filter(([, rules]) => !rules.spare))("under %s", (_, rules) => {
  test("levels of every size are filled exactly by their partition", () => {
    for (const [seed, size] of LEVEL_SIZES.entries()) {
      const difficulty = DIFFICULTIES[(seed + 1) % DIFFICULTIES.length];
      const { puzzle, solution } = level({ size, difficulty, seed, rules: { ...NO_RULES, rotate: true, ...rules } });
      expect(faultOf(puzzle)).toBeNull();
      expect(areaOf(puzzle.pieces)).toBe(size * size);
      expect(isSolution(puzzle, solution)).toBe(true);
      expect(/[RYGB]/.test(puzzle.board.join(""))).toBe(puzzle.rules.colours);
      expect(puzzle.pieces.some(({ locked }) => locked)).toBe(puzzle.rules.direction);
    }
  });

  test("with no time to search, the partition still gives every hint", () => {
    let game = level({ size: 8, rules: { ...NO_RULES, rotate: true, mirror: true, ...rules } });
    while (!isFinished(game)) game = withPlaced(game, hint(engine, game, ticks(0)).placement);
    expect(isLegal(game.puzzle, game.placed)).toBe(true);
  });
});

describe("levels", () => {
  test("repeat with their seed", () => {
    expect(level({ seed: 5 })).toEqual(level({ seed: 5 }));
    expect(level({ seed: 5 }).puzzle).not.toEqual(level({ seed: 6 }).puzzle);
  });

  test("have more pieces the harder they are, and few plain or equal ones", () => {
    const puzzles = DIFFICULTIES.map((difficulty) => level({ difficulty }).puzzle);
    const [easy, medium, hard] = puzzles.map(({ pieces }) => pieces.length);
    expect(easy).toBeLessThan(medium);
    expect(medium).toBeLessThan(hard);
    for (const puzzle of puzzles) {
      const varied = kindsOf(puzzle).filter(({ forms }) => keyOf(forms[0]).includes("."));
      expect(varied.length / puzzle.pieces.length).toBeGreaterThan(0.8);
    }
  });
});

describe("with no time to search", () => {
  const game = level({});
  const [right, wrong] = game.solution;
  const stray = placesOf(game.puzzle, wrong.piece).find(
    (place) => place.row !== wrong.row && refusalOf(game.puzzle, [right], place) === null,
  );

  test("a piece off the partition is named, but not called a dead end", () => {
    const advice = hint(engine, { ...game, placed: [stray, right] }, ticks(0));
    expect(advice).toEqual({ kind: "take-back", pieces: [wrong.piece], proved: false });
  });

  test("a puzzle with no known solution gets no guess", () => {
    expect(hint(engine, startGame(game.puzzle), ticks(0))).toEqual({ kind: "unknown", stuck: false });
  });
});

describe("a swap", () => {
  const placed = [at(0, "##", 0, 0), at(1, "#/#", 0, 3)];

  test("turns the pieces if they must be turned", () => {
    const puzzle = puzzleOf("..#./###.", "## #/#", { rotate: true });
    expect(swapped(puzzle, placed, 0, 1)).toEqual([at(0, "#/#", 0, 3), at(1, "##", 0, 0)]);
  });

  test("is refused when they do not both fit", () => {
    expect(swapped(puzzleOf("..#./###.", "## #/#"), placed, 0, 1)).toBeNull();
  });
});

describe("an edit", () => {
  const puzzle = puzzleOf("#./..", "##");

  test("of the size keeps what is painted", () => {
    expect(resized(puzzle, 1, 3).puzzle.board).toEqual(["#.."]);
    expect(resized(puzzle, 32, 32).ok).toBe(true);
  });

  test.each([
    [resized(puzzle, 0, 3), { kind: "empty-board" }],
    [resized(puzzle, 1, 1025), { kind: "too-many-cells", count: 1025, limit: 1024 }],
    [withNewPieces(puzzle, [plainPiece([])]), { kind: "empty-piece", piece: 1 }],
    [withNewPieces(puzzle, [plainPiece(["#.", ".#"])]), { kind: "disconnected-piece", piece: 1 }],
    [withNewPieces(puzzle, [plainPiece(["#".repeat(513), "#".padEnd(513, ".")])]), { kind: "huge-piece", piece: 1 }],
    [withNewPieces(puzzle, Array(256).fill(plainPiece(["#"]))), { kind: "too-many-pieces", count: 257, limit: 256 }],
  ])("is refused with its cause: %#", (edit, fault) => {
    expect(edit).toEqual({ ok: false, fault });
  });
});
