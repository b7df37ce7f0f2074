import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countPieces, START, startOf } from "../../../src/blast/position.ts";
import { VARIANTS } from "../../../src/blast/variant.ts";
import { textsOf } from "../../../src/coach/record.ts";
import { remarkOn } from "../../../src/coach/remark.ts";
import { endingOf, faultsOf, reviewTurns, summaryOf } from "../../../src/coach/review.ts";
import { endOf } from "../../../src/coach/turn.ts";
import { formatTurn } from "../../../src/coach/turn-text.ts";
import { accuracyOf, verdictOn } from "../../../src/coach/verdict.ts";
import { seeded } from "../../../src/random/random.ts";
import { placingOf } from "../../../src/solver/alternatives.ts";
import { lazySolvers } from "../../../src/solver/solver.ts";
import { randomPlayer, recordGame, solverPlayer } from "../../../tools/bench/coach/players.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { BLUNDERS } from "../../support/blunders.ts";
import { allPlans, positionsOf } from "../solver/plain.ts";

const solverFor = lazySolvers(readFromSource);
const turnOf = (start, moves) => ({ start, moves, refills: false, aided: false });
const recordOf = (...turns) => ({
  ...{ variant: String(turns[0].start.board.length), dealt: {}, dropped: 0 },
  turns: turns.map(formatTurn).join(" "),
});

function plainOpenings(position) {
  const plans = [...allPlans(position)].filter((plan) => plan.length > 0);
  const count = (some) => new Set(some.map(([first]) => placingOf(position.pieces, first.move))).size;
  return { all: count(plans), safe: count(plans.filter((plan) => plan.length === countPieces(position.pieces))) };
}

describe.each(VARIANTS)("on %s", async (variant) => {
  const solver = await solverFor(startOf(variant));
  const review = (player, rules) => [...reviewTurns(solver, recordGame(player, { variant, seed: 1, ...rules }))];

  test("first moves are counted as the plain rules count them", () => {
    const check = (position) => void expect(solver.countOpenings(position)).toEqual(plainOpenings(position));
    fc.assert(fc.property(positionsOf(variant), check), { seed: 1, numRuns: 15 });
  });

  test.each([
    ["instant", false, 25],
    ["deep", false, 5],
    ["instant", true, 6],
  ])("Survive's own play has no fault (%s, refills: %s)", (effort, refills, mostDeals) => {
    const turns = review(solverPlayer(solver, "survive", effort), { refills, mostDeals });
    expect(summaryOf(turns)).toEqual({ accuracy: 1, ownAccuracy: 1, mistakes: 0 });
  });

  test("random play has faults, the worst first", () => {
    const turns = [1, 2, 3].flatMap((seed) => review(randomPlayer(seeded(seed)), { seed, mostDeals: 30 }));
    const added = faultsOf(turns).map(({ verdict }) => verdict.risk - verdict.best.risk);
    expect(summaryOf(turns).accuracy).toBeLessThan(0.9);
    expect(added.length).toBeGreaterThan(1);
    expect(added).toEqual(added.toSorted((a, b) => b - a));
  });
});

test.each(BLUNDERS)(
  "a known blunder is warned of, named at once and given a plan",
  async ({ start, moves, openings }) => {
    const solver = await solverFor(start);
    expect(plainOpenings(start)).toEqual(openings);
    expect(remarkOn(solver, recordOf(turnOf(start, [])))).toEqual({ warning: openings, verdict: null });
    expect(remarkOn(solver, recordOf(turnOf(start, moves.slice(0, 1)))).verdict.grade).toBe("blunder");
    const [last] = reviewTurns(solver, recordOf(turnOf(start, moves)));
    expect(endingOf(last)).toBe("missed");
    expect(countPieces(endOf({ start, moves: last.verdict.best.moves }).pieces)).toBe(0);
  },
);

test("a deal that nothing could place is no fault, and an easy one gets no remark", async () => {
  const solver = await solverFor(START);
  const wall = Array(8).fill("#".repeat(7));
  const [last] = reviewTurns(solver, recordOf(turnOf({ ...BLUNDERS[0].start, pieces: [["#"], wall] }, [])));
  expect([endingOf(last), summaryOf([last])]).toEqual(["doomed", { accuracy: null, ownAccuracy: null, mistakes: 0 }]);
  const easy = recordOf(turnOf({ ...START, pieces: BLUNDERS[0].start.pieces }, []));
  expect(remarkOn(solver, easy)).toEqual({ warning: null, verdict: null });
});

test("the deal before a gap is not judged, and aided deals are no part of the player's own accuracy", async () => {
  const solver = await solverFor(START);
  const game = recordGame(solverPlayer(solver, "survive", "instant"), { variant: "8", seed: 1, mostDeals: 4 });
  const lost = formatTurn({ ...turnOf(BLUNDERS[0].start, BLUNDERS[0].moves), aided: true });
  const turns = [...reviewTurns(solver, { ...game, turns: [...textsOf(game), lost].join(" ") })];
  expect(turns.map(({ gap, verdict }) => (gap ? verdict : verdict.grade))).toEqual([
    "good",
    "good",
    "good",
    null,
    "blunder",
  ]);
  expect(summaryOf(turns)).toEqual({ accuracy: 0.75, ownAccuracy: 1, mistakes: 1 });
});

test.each([
  [0.001, 0.01, "good", 1],
  [0.2, 0.39, "good", 1],
  [0.01, 0.04, "inaccuracy", 0.5],
  [0.02, 0.08, "mistake", 0.5],
  [0.05, 0.4, "blunder", 0.25],
  [0.6, 1, "blunder", 0],
])("where the best risk is %d, one of %d is graded %s", (best, played, grade, accuracy) => {
  const moves = [{ piece: 0, row: 0, col: 0 }];
  const judge = { solve: () => ({ moves: [] }), riskAfter: (_, plan) => (plan === moves ? played : best) };
  const verdict = verdictOn(judge, turnOf({ ...START, pieces: [["#"]] }, moves), {});
  expect([verdict.grade, accuracyOf(verdict)]).toEqual([grade, accuracy]);
});
