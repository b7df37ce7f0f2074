import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasRoom, moverOf, newGame, play, positionOf, settled, winnerOf } from "../../../src/duel/game.ts";
import { cellsAt, drawnBefore, KINDS, pieceAt } from "../../../src/duel/pieces.ts";
import { pointsFor } from "../../../src/duel/scoring.ts";
import { canEnter, dropped, entering, isTSpin, STEPS, stepped } from "../../../src/duel/steering.ts";
import { AIMS, canDrop, EMPTY_WELL, fits, heightsOf, landing } from "../../../src/duel/well.ts";
import { gameWith, wellOf, wells } from "./wells.ts";

const steer = (well, piece, ...steps) => steps.reduce((moved, step) => stepped(well, moved, step), piece);
const at = (kind, turns, row, col) => ({ kind, turns, row, col, spun: false });

test("every seven pieces are one bag, and a seed always deals the same", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(56), (seed, bag) => {
      const dealt = KINDS.map((_, place) => pieceAt(seed, 7 * bag + place));
      expect(dealt.toSorted()).toEqual(KINDS.toSorted());
      expect(drawnBefore(seed, 7 * bag + 4)).toEqual(dealt.slice(0, 4));
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(Array.from({ length: 14 }, (_, index) => pieceAt(7, index)).join("")).toBe("ITLJOSZTJSIOLZ");
});

test("the pieces have the known numbers of straight drops", () => {
  expect(KINDS.map((kind) => AIMS[kind].length)).toEqual([17, 9, 34, 17, 17, 34, 34]);
});

test("rows, T-spins and combos score by the table", () => {
  expect([0, 1, 2, 3, 4].map((rows) => pointsFor(rows, 0))).toEqual([0, 100, 300, 500, 800]);
  expect([0, 1, 2, 3].map((rows) => pointsFor(rows, 2, true))).toEqual([0, 900, 1300, 1700]);
});

describe("turning", () => {
  test("kicks off the walls and the floor", () => {
    expect(stepped(EMPTY_WELL, at("T", 1, 5, -1), "anticlockwise")).toMatchObject({ turns: 0, row: 5, col: 0 });
    expect(stepped(EMPTY_WELL, at("I", 1, 5, -2), "clockwise")).toMatchObject({ turns: 2, row: 5, col: 0 });
    expect(stepped(EMPTY_WELL, at("I", 1, 5, 7), "anticlockwise")).toMatchObject({ turns: 0, row: 5, col: 6 });
    expect(stepped(EMPTY_WELL, at("I", 0, 18, 3), "clockwise")).toMatchObject({ turns: 1, row: 16, col: 4 });
    expect(stepped(EMPTY_WELL, at("L", 0, 18, 3), "clockwise")).toMatchObject({ turns: 1, row: 17, col: 2 });
  });

  test("the last kick makes a T-spin triple", () => {
    const well = wellOf("##........", "#.........", "#.########", "#..#######", "#.########");
    const piece = steer(well, at("T", 0, 15, 2), "left", "clockwise");
    expect(piece).toMatchObject({ turns: 1, row: 17, col: 0 });
    expect(play(gameWith(well, "T"), piece, isTSpin(well, piece)).lock.points).toBe(1600);
  });

  test("a T-spin needs a turn as its last movement", () => {
    const well = wellOf("##........", "#...######", "##.#######");
    const spun = steer(well, at("T", 1, 17, 1), "clockwise");
    expect(isTSpin(well, dropped(well, spun))).toBe(true);
    expect(isTSpin(well, dropped(well, steer(well, at("T", 0, 5, 1), "clockwise")))).toBe(false);
  });

  test("no steering puts a piece into the stack or a wall", () => {
    const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 40 });
    fc.assert(
      fc.property(wells, fc.constantFrom(...KINDS), steps, (well, kind, ways) => {
        const piece = ways.reduce((moved, way) => stepped(well, moved, way) ?? moved, entering(kind));
        for (const { row, col } of cellsAt(piece)) expect((well[row] ?? EMPTY_WELL[0])[col]).toBe(".");
      }),
      { seed: 1 },
    );
  });

  test("the player can steer to every straight drop above any stack", () => {
    const full = wellOf(...Array(20).fill("#########."));
    for (const aim of KINDS.flatMap((kind) => AIMS[kind])) {
      const turned = steer(full, entering(aim.kind), ...Array(aim.turns).fill("clockwise"));
      const slides = Array(Math.abs(aim.col - turned.col)).fill(aim.col < turned.col ? "left" : "right");
      expect(steer(full, turned, ...slides)).toMatchObject(aim);
      expect(fits(full, aim)).toBe(true);
    }
  });
});

describe("a game", () => {
  const flatI = (well) => landing(well, at("I", 0, -4, 0));

  test("gives the clear to the mover, and keeps each side's combo apart", () => {
    const well = wellOf("....######");
    const before = gameWith(well, "I", { chains: { player: 2, ai: 5 } });
    const { game } = play(before, flatI(well));
    expect(game).toMatchObject({ well: EMPTY_WELL, scores: { player: 200, ai: 0 }, chains: { player: 3, ai: 5 } });
    expect(positionOf(game)).toMatchObject({ piece: positionOf(before).next, scores: [0, 200], chains: [5, 3] });
    expect(play(game, landing(game.well, entering("O"))).game.chains).toEqual({ player: 3, ai: 0 });
  });

  test("gives 1,000 for the other side's lack of room, and the win to the higher total", () => {
    const well = wellOf(...Array(20).fill("#########."));
    const stuck = (player) => settled(gameWith(well, "O", { scores: { player, ai: 0 } }));
    expect(stuck(0)).toMatchObject({ ending: "no-place", scores: { player: 0, ai: 1000 } });
    expect([900, 1000, 1100].map((points) => winnerOf(stuck(points)))).toEqual(["ai", "draw", "player"]);
  });

  test("ends on a lock above the top, even one that would complete a row", () => {
    const well = wellOf("#########.", ...Array(19).fill(".#########"));
    const { game } = play(gameWith(well, "I"), landing(well, at("I", 1, -4, 7)));
    expect(game).toMatchObject({ ending: "locked-above", well, scores: { player: 0, ai: 1000 } });
  });

  test("ends after 400 pieces with the totals as they stand", () => {
    const last = { ...newGame(1, "ai"), placed: 399, scores: { player: 100, ai: 0 } };
    expect(moverOf(last)).toBe("player");
    expect(play(last, flatI(EMPTY_WELL)).game).toMatchObject({ ending: "limit", scores: last.scores });
  });

  test("counts a place that only steering reaches for the player alone", () => {
    const roomy = wellOf("##..######", "#...######", ...Array(18).fill("#########."));
    expect([canEnter(roomy, "I"), canDrop(roomy, "T"), canEnter(roomy, "T")]).toEqual([false, false, true]);
    const game = gameWith(roomy, "T");
    expect([hasRoom(game), hasRoom({ ...game, first: "ai" })]).toEqual([true, false]);
  });
});

test("a column's height counts its holes", () => {
  expect(heightsOf(wellOf("#.........", ".#........", "..#......#"))).toEqual([3, 2, 1, 0, 0, 0, 0, 0, 0, 1]);
});
