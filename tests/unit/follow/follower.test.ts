import { describe, expect, test } from "vitest";
import { ALL_CELLS, EMPTY_BOARD, placesFor } from "../../../src/blast/board.ts";
import { startDealing } from "../../../src/blast/dealers.ts";
import { playMove } from "../../../src/blast/plan.ts";
import { countPieces, START } from "../../../src/blast/position.ts";
import { accountFor, afterStep, follow, NEW_FOLLOWER } from "../../../src/follow/follower.ts";
import { isFilled, keyOf, withCells } from "../../../src/grid/shape.ts";
import { pick, seeded } from "../../../src/random/random.ts";

const FRAME_MS = 550;

const sightOf = ({ board, pieces }, more = {}) => ({
  board,
  pieces: pieces.filter(Boolean).map((shape) => ({ shape, alternatives: [], dim: false })),
  doubtfulCells: [],
  doubtfulPieces: [],
  trouble: null,
  sure: true,
  ...more,
});

/** Applies verdicts as the overlay does. */
function watch(position, moves = null, hand = "unseen") {
  let follower = accountFor(NEW_FOLLOWER, sightOf(position), true);
  let time = 0;
  const watcher = {
    advice: { position, moves },
    correct(position, sight) {
      follower = accountFor(follower, sight, true);
      watcher.advice = { position, moves: null };
    },
    stepByHand() {
      const [move, ...rest] = watcher.advice.moves;
      follower = afterStep(follower, watcher.advice);
      watcher.advice = { position: playMove(watcher.advice.position, move, "deal").after, moves: rest };
    },
    show(sight, frames = 1, held = hand) {
      return Array.from({ length: frames }, () => {
        time += FRAME_MS;
        const [next, verdict] = follow(follower, watcher.advice, { sight, hand: held, time }, "deal");
        follower = next;
        if (verdict.advice) watcher.advice = verdict.advice;
        if (verdict.position) watcher.advice = { position: verdict.position, moves: null };
        return verdict.kind;
      });
    },
  };
  return watcher;
}

const DEAL = { ...START, board: EMPTY_BOARD.with(7, "#####..."), pieces: [["###"], ["##", "##"], ["#"]] };
const PLAN = [
  { piece: 0, row: 7, col: 5 },
  { piece: 1, row: 0, col: 0 },
  { piece: 2, row: 4, col: 4 },
];
const after = (moves, from = DEAL) => moves.reduce((position, move) => playMove(position, move, "deal").after, from);
const ELSEWHERE = { piece: 1, row: 3, col: 3 };

test("the planned move advances on its first frame, with the rest of the plan and the combo", () => {
  const watcher = watch(DEAL, PLAN);
  expect(watcher.show(sightOf(after(PLAN.slice(0, 1))))).toEqual(["moved"]);
  expect(watcher.advice).toMatchObject({ moves: PLAN.slice(1), position: { combo: { count: 1, left: 5 } } });
});

test("another move drops the plan: at once if the hand is free, else when seen twice", () => {
  expect(watch(DEAL, PLAN, "free").show(sightOf(after([ELSEWHERE])))).toEqual(["moved"]);
  const watcher = watch(DEAL, PLAN);
  expect(watcher.show(sightOf(after([ELSEWHERE])), 2)).toEqual(["hold", "moved"]);
  expect(watcher.advice).toEqual({ position: after([ELSEWHERE]), moves: null });
});

test("two moves between frames are both counted", () => {
  const watcher = watch(DEAL, null, "free");
  watcher.show(sightOf(after([ELSEWHERE, PLAN[0]])));
  expect(watcher.advice.position).toMatchObject({ board: after([ELSEWHERE, PLAN[0]]).board, combo: { count: 1 } });
});

test.each([
  ["as planned", PLAN],
  ["another way", [ELSEWHERE, { piece: 0, row: 0, col: 0 }, { piece: 2, row: 5, col: 0 }]],
])("a whole deal is played %s between frames, and the same pieces are dealt again", (_, moves) => {
  const watcher = watch(DEAL, PLAN, "free");
  const again = { board: after(moves).board, pieces: DEAL.pieces };
  watcher.show(sightOf(again), 5);
  expect(watcher.advice.position).toMatchObject(again);
});

describe("however long it lasts, it is no move when", () => {
  const dropped = after([ELSEWHERE]);
  const cells = playMove(DEAL, ELSEWHERE, "deal").cells;
  test.each([
    ["the hand is holding", sightOf(dropped), "holding"],
    ["the piece follows the pointer after a click", sightOf(dropped), "carrying"],
    ["the piece is only lifted", sightOf({ ...dropped, board: DEAL.board }), "unseen"],
    ["the piece is still in the tray", sightOf({ ...dropped, pieces: DEAL.pieces }), "unseen"],
    ["the preview is faint", sightOf(dropped, { doubtfulCells: cells, sure: false }), "unseen"],
    ["the reader sees a drag", sightOf(dropped, { trouble: "unsettled", sure: false }), "unseen"],
  ])("%s", (_, sight, hand) => {
    expect(new Set(watch(DEAL, PLAN, hand).show(sight, 20))).toEqual(new Set(["hold"]));
  });
});

test.each(["unseen", "free"])("a move that was only a preview, or is undone, is taken back (hand %s)", (hand) => {
  const watcher = watch(DEAL, PLAN, hand);
  watcher.show(sightOf(after([ELSEWHERE])), 2);
  watcher.show(sightOf(DEAL), 2);
  expect(watcher.advice).toEqual({ position: DEAL, moves: PLAN });
});

test("a board that no move explains is accepted once it settles, or asked about", () => {
  const blasted = { ...DEAL, board: EMPTY_BOARD.with(7, "#...#...") };
  expect(watch(DEAL, PLAN).show(sightOf(blasted), 6)).toEqual(["hold", "hold", "hold", "hold", "adopt", "same"]);
  expect(
    watch(DEAL, PLAN)
      .show(sightOf(blasted, { sure: false }), 8)
      .slice(-3),
  ).toEqual(["hold", "ask", "same"]);
  expect(watch(DEAL, PLAN).show(null, 6).slice(-2)).toEqual(["hold", "lost"]);
});

describe.each(["free", "unseen"])("with the hand %s, no ghost outlives a tray that was confirmed", (hand) => {
  const BAR = ["#####"];
  const withBar = DEAL.board.with(0, "#####...");
  test.each([
    ["without the twin of a piece, once one is played", [BAR, ["#"], null], { board: withBar, pieces: [BAR, ["#"]] }],
    ["without a piece, once that is played", [["##"], ["#"], null], { board: withBar, pieces: [["##"], ["#"]] }],
    ["without a piece, once that is the last", [BAR, null, null], { board: withBar, pieces: [["##"]] }],
  ])("%s", (_, pieces, truth) => {
    for (const sure of [true, false]) {
      const watcher = watch({ ...DEAL, pieces }, [{ piece: 0, row: 0, col: 0 }], hand);
      watcher.show(sightOf(truth, { sure }), 12);
      expect(essence(watcher.advice.position), `sure: ${sure}`).toEqual(essence({ ...START, ...truth }));
    }
  });
});

test.each([
  ["a slot is refilled with the piece just played", { board: after([ELSEWHERE]).board, pieces: DEAL.pieces }],
  ["a booster takes a piece away", { board: DEAL.board, pieces: DEAL.pieces.slice(1) }],
])("with the hand free, the plan is held for three seconds and no longer when %s", (_, truth) => {
  const watcher = watch(DEAL, PLAN, "free");
  expect(watcher.show(sightOf(truth), 7)).toEqual([...Array(6).fill("hold"), "ask"]);
  expect(essence(watcher.advice.position)).toEqual(essence({ ...START, ...truth }));
});

describe("a screen that outlasts the wait is asked about and never adopted, and if it passes, nothing is lost", () => {
  const start = { ...after(PLAN.slice(1, 2)), combo: { count: 4, left: 2 } };
  const rest = [PLAN[0], PLAN[2]];
  const withBlock = (row, more) => sightOf({ ...start, board: start.board.with(row, "...#....") }, more);

  describe.each([
    ["a solid preview", "free", (row) => withBlock(row)],
    ["a banner", "free", (row) => withBlock(row, { sure: false })],
    ["a drag in a frame, in a deal that was joined late", "unseen", (row) => withBlock(row)],
  ])("%s", (_, hand, lasting) => {
    function asked() {
      const watcher = watch(start, rest, hand);
      const verdicts = [...watcher.show(lasting(3), 10), ...watcher.show(lasting(4), 10)];
      expect(new Set(verdicts)).toEqual(new Set(["hold", "ask", "same"]));
      return watcher;
    }

    test("gives the plan back", () => {
      const watcher = asked();
      watcher.show(sightOf(start));
      expect(watcher.advice).toEqual({ position: start, moves: rest });
    });

    test("counts the next move", () => {
      const watcher = asked();
      watcher.show(sightOf(after([PLAN[0]], start)));
      expect(watcher.advice).toEqual({ position: after([PLAN[0]], start), moves: [PLAN[2]] });
    });
  });

  test("a correction by hand stands", () => {
    const watcher = watch(start, rest, "free");
    const misread = withBlock(3);
    watcher.correct(start, misread);
    const hinted = {
      ...misread,
      board: misread.board.with(5, "#......."),
      doubtfulCells: [{ row: 5, col: 0 }],
      sure: false,
    };
    watcher.show(hinted, 10);
    watcher.show(misread, 10);
    expect(watcher.advice.position).toEqual(start);
  });

  test("once confirmed, it is the position that is followed", () => {
    const watcher = watch(start, rest, "free");
    watcher.show(withBlock(3), 10);
    const confirmed = watcher.advice.position;
    watcher.correct(confirmed, withBlock(3));
    expect(watcher.show(sightOf(after([PLAN[0]], confirmed)))).toEqual(["moved"]);
    expect(watcher.advice.position).toEqual(after([PLAN[0]], confirmed));
  });
});

test("the time that a piece is carried does not count towards a question", () => {
  const watcher = watch(DEAL, PLAN, "free");
  const preview = sightOf({ board: after([ELSEWHERE]).board, pieces: DEAL.pieces });
  watcher.show(preview, 10, "carrying");
  expect(watcher.show(preview)).toEqual(["hold"]);
});

test("a piece that stays in its slot while it is dragged is no move later in a deal either", () => {
  const watcher = watch(DEAL, PLAN);
  watcher.show(sightOf(after(PLAN.slice(0, 1))));
  const preview = { board: after(PLAN.slice(0, 2)).board, pieces: watcher.advice.position.pieces };
  expect(new Set(watcher.show(sightOf(preview), 20))).toEqual(new Set(["hold"]));
});

test("a faint hint from the game is never asked about", () => {
  const large = { ...DEAL, pieces: [["###", "###", "###"], ["##"], ["#"]] };
  const { cells, after: hinted } = playMove(large, { piece: 0, row: 1, col: 1 }, "deal");
  const hint = sightOf({ ...large, board: hinted.board }, { doubtfulCells: cells, sure: false });
  expect(new Set(watch(large, null, "free").show(hint, 20))).toEqual(new Set(["hold"]));
});

test("a score that floats over the planned cells does not delay a piece that has been let go", () => {
  const scored = sightOf(after(PLAN.slice(0, 1)), { doubtfulCells: [{ row: 7, col: 6 }], sure: false });
  expect(watch(DEAL, PLAN, "free").show(scored)).toEqual(["moved"]);
});

test("a dim piece of a new deal is live, even where used pieces stay dim", () => {
  const dimmed = (position, dim) => {
    const pieces = DEAL.pieces.map((shape, slot) => ({ shape, alternatives: [], dim: dim.includes(slot) }));
    return sightOf(position, { pieces });
  };
  const watcher = watch(DEAL, PLAN, "free");
  watcher.show(dimmed(after(PLAN.slice(0, 1)), [0]));
  watcher.show(dimmed(after(PLAN.slice(0, 2)), [0, 1]));
  watcher.show(sightOf(after(PLAN)));
  watcher.show(dimmed(after(PLAN), [1]), 2);
  expect(watcher.advice.position).toEqual({ ...after(PLAN), pieces: DEAL.pieces });
});

test("a question is withdrawn when the reader becomes sure of the same reading", () => {
  const dealt = { ...after(PLAN), pieces: DEAL.pieces };
  const watcher = watch(after(PLAN));
  expect(watcher.show(sightOf(dealt, { doubtfulPieces: [2], sure: false }), 4).at(-1)).toBe("ask");
  expect(watcher.show(sightOf(dealt), 2)).toEqual(["adopt", "same"]);
});

test("a question in the middle of a deal is withdrawn too", () => {
  const blasted = { board: EMPTY_BOARD.with(7, "#...#..."), pieces: DEAL.pieces.slice(1) };
  const watcher = watch(DEAL, PLAN, "free");
  expect(watcher.show(sightOf(blasted, { sure: false }), 7).at(-1)).toBe("ask");
  expect(watcher.show(sightOf(blasted), 2)).toEqual(["adopt", "same"]);
});

test("a deal that is a piece short is held back, however sure the reader is", () => {
  const short = sightOf({ ...after(PLAN), pieces: DEAL.pieces.slice(1) });
  expect(watch(after(PLAN)).show(short, 10)).not.toContain("adopt");
  const watcher = watch(after(PLAN));
  expect([...watcher.show({ ...short, sure: false }, 5), ...watcher.show(short, 5)]).not.toContain("adopt");
});

describe.each(["free", "unseen"])("with the hand %s, a line that the game fails to clear", (hand) => {
  const start = { ...DEAL, board: EMPTY_BOARD.with(6, "######..").with(7, "######..") };
  const withFullLine = (position) => sightOf(position, { trouble: "unsettled", sure: false });
  const left = { board: EMPTY_BOARD.with(7, "########"), pieces: [["###"], null, ["#"]] };

  test("stays in the position, through later moves and deals", () => {
    const watcher = watch(start, null, hand);
    for (const next of [
      left,
      { board: left.board.with(0, "#......."), pieces: [["###"], null, null] },
      { board: left.board.with(0, "####...."), pieces: DEAL.pieces },
    ]) {
      watcher.show(withFullLine(next), 4);
      expect(watcher.advice.position).toMatchObject(next);
    }
  });

  test.each([true, false])("is not put down to another piece, with doubtful cells read as filled: %s", (filled) => {
    const watcher = watch({ ...start, pieces: [["##"], ["##", "##"], ["#"]] }, null, hand);
    const next = { ...left, pieces: [["##"], null, ["#"]] };
    const doubtfulCells = [6, 7].map((col) => ({ row: 7, col }));
    watcher.show({ ...withFullLine(next), board: withCells(next.board, doubtfulCells, filled), doubtfulCells }, 4);
    expect(watcher.advice.position).toMatchObject(next);
  });

  test("is not mistaken for a preview of the clear", () => {
    const preview = withFullLine({ ...left, board: left.board.with(6, "########") });
    expect(watch(start, null, hand).show(preview, 10)).not.toContain("moved");
  });
});

test.each([1, 2, 3])("%i steps by hand are taken back if the screen shows that no move was made", (steps) => {
  const watcher = watch(DEAL, PLAN, "free");
  for (let step = 0; step < steps; step++) watcher.stepByHand();
  expect(watcher.show(sightOf(DEAL), 3)).toEqual(["hold", "moved", "same"]);
  expect(watcher.advice).toEqual({ position: DEAL, moves: PLAN });
});

test("a step by hand stands for a move that could not be seen", () => {
  const watcher = watch(DEAL, PLAN);
  const murky = sightOf(after(PLAN.slice(0, 1)), { trouble: "unsettled", sure: false });
  watcher.show(murky, 3);
  watcher.stepByHand();
  watcher.show(murky, 10);
  expect(watcher.advice).toEqual({ position: after(PLAN.slice(0, 1)), moves: PLAN.slice(1) });
});

test.each(["no-tray", "tray-cut-off", "covered"])(
  "a screen with the trouble %s never replaces the position",
  (trouble) => {
    const sight = sightOf({ board: EMPTY_BOARD.with(2, "#..#..#."), pieces: [] }, { trouble, sure: false });
    expect(new Set(watch(DEAL, PLAN).show(sight, 10))).toEqual(new Set(["hold", "lost"]));
  },
);

test("a correction by hand is not undone by the same misreading", () => {
  const watcher = watch(DEAL);
  watcher.advice = { position: { ...DEAL, board: DEAL.board.with(0, "#.......") }, moves: null };
  expect(new Set(watcher.show(sightOf(DEAL), 10))).toEqual(new Set(["same"]));
});

const legalMoves = ({ board, pieces }) =>
  pieces.flatMap((shape, piece) => (shape ? placesFor(board, shape).map((at) => ({ piece, ...at })) : []));
const essence = ({ board, pieces, combo }) => ({ board, combo, pieces: pieces.filter(Boolean).map(keyOf).sort() });

describe.each(["free", "unseen"])("noisy games with the hand %s", (hand) => {
  test.each([1, 2, 3, 4, 5, 6])("seed %i is followed move by move", (seed) => {
    const random = seeded(seed);
    const deal = startDealing("families", random);
    const leavesUsedDim = seed % 2 === 0;
    let dealt = deal();
    let truth = { ...START, pieces: dealt };
    const watcher = watch(truth, null, hand);
    const flip = (board, cell) => withCells(board, [cell], !isFilled(board, cell));

    function settledSight(placed) {
      const sight = sightOf(truth);
      if (leavesUsedDim)
        sight.pieces = dealt.map((shape, slot) => ({ shape, alternatives: [], dim: !truth.pieces[slot] }));
      const smudge = pick(random, ALL_CELLS);
      const onPlaced = placed.some(({ row, col }) => row === smudge.row && col === smudge.col);
      return random() < 0.3 && !onPlaced
        ? { ...sight, board: flip(truth.board, smudge), doubtfulCells: [smudge], sure: false }
        : sight;
    }

    for (let turn = 0; turn < 60; turn++) {
      const moves = legalMoves(truth);
      let placed = [];
      if (moves.length === 0) {
        dealt = deal();
        truth = { ...START, pieces: dealt };
        watcher.show(null, 2);
        watcher.show(sightOf(truth), 2);
      } else {
        const step = playMove(truth, pick(random, moves), "deal");
        watcher.advice = { ...watcher.advice, moves: random() < 0.5 ? [step.move] : null };
        const known = watcher.advice;
        const hover = playMove(truth, pick(random, moves), "deal");
        const preview = { board: withCells(truth.board, hover.cells, true), pieces: hover.after.pieces };
        const dragging = hand === "free" ? "holding" : hand;
        watcher.show(sightOf({ ...preview, board: truth.board }), 2, dragging);
        watcher.show(sightOf(preview, { doubtfulCells: hover.cells, sure: false }), 3, dragging);
        watcher.show(
          sightOf(
            { ...preview, board: ALL_CELLS.filter(() => random() < 0.3).reduce(flip, truth.board) },
            { sure: false },
          ),
        );
        expect(watcher.advice).toBe(known);
        truth = step.after;
        placed = step.cells;
        if (countPieces(truth.pieces) === 0) {
          dealt = deal();
          truth = { ...truth, pieces: dealt };
        }
      }
      watcher.show(settledSight(placed), 3);
      expect(essence(watcher.advice.position), `turn ${turn}`).toEqual(essence(truth));
    }
  });
});
