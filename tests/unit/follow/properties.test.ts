import { expect, test } from "vitest";
import { cellsIn, hasFullLine } from "../../../src/blast/board.ts";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { replay } from "../../../src/follow/trace.ts";
import { drawRows, isFilled, withCells } from "../../../src/grid/shape.ts";
import { below, pick } from "../../../src/random/random.ts";
import { Rig } from "./rig.ts";

const anyCell = (rig) => pick(rig.random, cellsIn(rig.board));

/** Things that a player, a game or a browser can do, sensible or not. */
const MISHAPS = [
  (rig) => rig.advised && rig.play(rig.advised, below(rig.random, 400)),
  (rig) => rig.legalMoves()[0] && rig.play(pick(rig.random, rig.legalMoves()), below(rig.random, 400)),
  (rig) => {
    const move = rig.advised;
    if (!move) return;
    rig.lift(move.piece);
    rig.wait(200).drop(move, { refused: true });
  },
  (rig) => rig.newGame(),
  (rig) => rig.deal(),
  (rig) => {
    const board = drawRows(8, 8, () => rig.random() < 0.35);
    if (!hasFullLine(board)) rig.board = board;
  },
  (rig) => {
    rig.board = withCells(rig.board, [anyCell(rig)], false);
  },
  (rig) => {
    const { row } = anyCell(rig);
    for (const col of [2, 3, 4, 5])
      rig.looks.set(`${row},${col}`, { colour: [255, 255, 255], odds: 8 * rig.random() - 4 });
  },
  (rig) => rig.looks.clear(),
  (rig) => {
    rig.failure = pick(rig.random, ["no-board", "error", "not-in-front", "moved", "silence", null, null]);
  },
  (rig) =>
    rig.send({ kind: pick(rig.random, ["advance", "finish-deal", "undo", "redo", "retry", "scan", "page-moved"]) }),
  (rig) => rig.send({ kind: pick(rig.random, ["hidden", "shown", "unseen-input"]) }),
];

function stormy(seed) {
  const rig = new Rig({ seed, framed: seed % 2 === 0 }).scan();
  for (let left = 1 + below(rig.random, 14); left > 0; left--) {
    pick(rig.random, MISHAPS)(rig);
    rig.wait(pick(rig.random, [0, 30, 150, 600, 1500, 4000]));
  }
  return rig;
}

test.each([1, 51, 101, 151])(
  "from any state, a still and legal screen gives right advice or a question within 3 s (seeds from %i)",
  (first) => {
    const outcomes = { advice: 0, question: 0, over: 0 };
    for (let seed = first; seed < first + 50; seed++) {
      const rig = stormy(seed);
      Object.assign(rig, { failure: null, lifted: null });
      rig.looks.clear();
      rig.send({ kind: "shown" });
      for (const seen = rig.captures.length; rig.captures.length === seen; ) rig.wait(10);
      rig.wait(3000);
      const isOver = rig.phase === "over" && rig.legalMoves().length === 0;
      const outcome = rig.phase === "asking" ? "question" : isOver ? "over" : rig.advised && "advice";
      expect(outcome, `seed ${seed}, ${rig.phase}`).toBeTruthy();
      outcomes[outcome]++;
    }
    expect(outcomes.advice).toBeGreaterThan(37);
  },
);

test("a question can be answered, and the answer stands", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const rig = new Rig({ seed });
    const cell = anyCell(rig);
    rig.looks.set(`${cell.row},${cell.col}`, { colour: [120, 110, 90], odds: 1 });
    rig.scan().wait(3000);
    expect([rig.phase, rig.state.advice.game.doubts.cells]).toEqual(["asking", [cell]]);
    expect(rig.ghosts.flatMap(({ cells }) => cells)).not.toContainEqual(cell);
    rig.send({ kind: "edit", changes: { board: withCells(rig.position.board, [cell], false) } });
    rig.wait(5000);
    expect([rig.phase, isFilled(rig.position.board, cell)]).toEqual(["following", false]);
  }
});

test.each([true, false])("in whole games (framed: %s), no board is believed that the game never had", (framed) => {
  for (let seed = 1; seed <= 8; seed++) {
    const rig = new Rig({ seed, framed, shapes: SHAPES.slice(0, 16) }).scan();
    for (let move = 0; move < 45 && rig.legalMoves().length > 0; move++) {
      const before = rig.board;
      rig.play(rig.random() < 0.25 ? pick(rig.random, rig.legalMoves()) : rig.advised);
      rig.wait(700, () => expect([before, rig.board]).toContainEqual(rig.position.board));
      expect(rig.phase).toBe(rig.legalMoves().length > 0 ? "following" : "over");
    }
  }
});

test("a trace that has been saved as JSON replays to the same state", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const rig = stormy(seed);
    const saved = JSON.parse(JSON.stringify({ start: rig.start, events: rig.events }));
    expect(JSON.stringify(replay(saved).at(-1))).toBe(JSON.stringify(rig.state));
  }
});
