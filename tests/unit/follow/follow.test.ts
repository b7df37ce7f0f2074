import { describe, expect, test } from "vitest";
import { cellsIn, EMPTY_BOARD } from "../../../src/blast/board.ts";
import { NO_MEMORY, remember } from "../../../src/follow/cell-memory.ts";
import { PACE } from "../../../src/follow/pace.ts";
import { cellsOf, isFilled, withCells } from "../../../src/grid/shape.ts";
import { EMPTY, Rig } from "./rig.ts";

const SQUARE = ["##", "##"];
const DEAL = [SQUARE, ["###"], ["#", "#"]];
const started = (options = {}) => new Rig({ pieces: DEAL, ...options }).scan();
const framesSince = (rig, time) => rig.captures.filter((capture) => capture.time >= time);

/** A few moves teach the follower how this game hangs a piece from the pointer. */
function withKnownHand() {
  const rig = started({ framed: false, shapes: [SQUARE] });
  for (let move = 0; move < 4; move++) rig.play(rig.advised).wait(800);
  return rig;
}

describe("no waiting", () => {
  test("in an iframe, the first frame that shows the planned move brings the next ghost", () => {
    const rig = started();
    rig.play(rig.advised, 325);
    const dropped = rig.time;
    while (!rig.advised) rig.wait(5);
    expect(framesSince(rig, dropped)).toHaveLength(1);
  });

  test("a piece that is let go on its ghost brings the next ghost before any frame", () => {
    const rig = withKnownHand();
    rig.play(rig.advised);
    expect([rig.phase, rig.position.board]).toEqual(["predicted", rig.board]);
    expect(rig.wait(300).phase).toBe("following");
  });

  test("a drop that the game refuses is taken back", () => {
    const rig = withKnownHand();
    const move = rig.advised;
    rig.lift(move.piece);
    rig.wait(300).drop(move, { refused: true });
    expect(rig.phase).toBe("predicted");
    expect(rig.wait(900).advised).toEqual(move);
  });

  test("a new deal that repeats the last piece in its slot is seen within half a second", () => {
    const rig = started();
    for (const _ of [1, 2]) rig.play(rig.advised).wait(600);
    const { pieceColours } = rig;
    rig.play(rig.advised);
    Object.assign(rig, { pieces: DEAL, pieceColours });
    expect(rig.wait(500).advised).not.toBeNull();
  });
});

describe("what is no move", () => {
  test("a banner over empty cells, while a piece has only changed its look", () => {
    const rig = started({ framed: false });
    rig.play(rig.advised).wait(600);
    const { board, pieces } = rig.position;
    rig.pieceColours = rig.pieceColours.map((colour) => (colour + 1) % 4);
    for (const col of [2, 3, 4, 5]) rig.looks.set(`5,${col}`, { colour: [255, 255, 255], odds: 0.5 });
    rig.wait(1500, () => expect([rig.position.board, rig.position.pieces]).toEqual([board, pieces]));
  });
});

describe("cells that the reader gets wrong", () => {
  test("a corrected coin stays empty while play goes on", () => {
    const coin = { row: 7, col: 7 };
    const rig = new Rig({ pieces: DEAL });
    rig.looks.set("7,7", { colour: [250, 215, 0], odds: 8 });
    rig.scan().send({ kind: "edit", changes: { board: EMPTY_BOARD } });
    for (const _ of DEAL) rig.wait(1500).play(rig.advised);
    expect([isFilled(rig.wait(4000).position.board, coin), rig.phase]).toEqual([false, "following"]);
  });

  test("a stone that outlasts its line is learned", () => {
    const stone = { row: 0, col: 7 };
    const board = withCells(EMPTY_BOARD, cellsOf(["...#####"]), true);
    const rig = started({ board, pieces: [["###"], SQUARE, SQUARE] });
    rig.stones = [stone];
    rig.play({ piece: 0, row: 0, col: 0 }).wait(3000);
    expect(rig.state.watch.stones).toEqual([stone]);
    expect(rig.advised).not.toBeNull();
  });
});

describe("another board in the same place", () => {
  const TOP = EMPTY_BOARD.map((row, index) => (index < 3 ? "#.##.##." : row));
  const BOTTOM = EMPTY_BOARD.map((row, index) => (index > 4 ? "###.#.##" : row));

  /** From its first frame on, no ghosts are drawn for any board but the new one. */
  function expectTakenWhole(rig, looks) {
    Object.assign(rig, { board: BOTTOM, looks: new Map(looks) });
    rig.deal([["#"], ["##"], ["#.", "##"]]);
    rig.send({ kind: "activity", active: true });
    rig.wait(200).wait(4000, () => rig.ghosts.length > 0 && expect(rig.position.board).toEqual(BOTTOM));
    expect(rig.phase).toBe("following");
    expect(rig.advised).not.toBeNull();
  }

  test("is read afresh in a theme whose empty cells look like the last one's blocks", () => {
    const lookOf = (cell) =>
      isFilled(BOTTOM, cell) ? { colour: [250, 250, 250], odds: 8 } : { colour: [215, 70, 60], odds: -16 };
    const looks = cellsIn(BOTTOM).map((cell) => [`${cell.row},${cell.col}`, lookOf(cell)]);
    expectTakenWhole(started({ board: TOP }).wait(1500), looks);
  });

  test("keeps no block of the last board under a score that has popped up", () => {
    expectTakenWhole(started({ board: TOP }).wait(1500), [["1,5", { colour: [140, 110, 70], odds: -8 }]]);
  });
});

test("a ghost whose cells have filled goes within half a second", () => {
  const rig = started();
  rig.lift(1);
  rig.wait(300).lifted = null;
  rig.board = withCells(rig.board, [...rig.ghosts[0].cells, ...cellsOf(["#.#.#.#"], { row: 6, col: 0 })], true);
  expect(rig.wait(500).ghosts).toEqual([]);
  expect(rig.wait(2500).advised).not.toBeNull();
});

test("a game over is called one, also under a dialog, and the next game starts with no combo", () => {
  const board = [".#######", ...Array.from({ length: 7 }, (_, row) => (row % 2 ? "#.#.#.#." : ".#.#.#.#"))];
  const rig = started({ board, pieces: [["#"], ["###", "###"], SQUARE] });
  rig.play({ piece: 0, row: 0, col: 0 }).wait(1500);
  expect([rig.phase, rig.position.combo.count]).toEqual(["over", 1]);
  for (const col of [2, 3, 4, 5]) rig.looks.set(`4,${col}`, { colour: [255, 255, 255], odds: 1 });
  rig.wait(6000, () => expect(rig.phase).toBe("over"));
  rig.looks.clear();
  rig.newGame();
  expect([rig.wait(3000).phase, rig.position.combo.count]).toEqual(["following", 0]);
});

test("a still game is only compared, and less and less often", () => {
  const rig = started().wait(3000);
  const gapsIn = (frames) => new Set(frames.slice(1).map(({ time }, at) => time - frames[at].time));
  expect(gapsIn(framesSince(rig, 500))).toEqual(new Set([PACE.steady]));
  expect(gapsIn(framesSince(rig.wait(70_000), 45_000))).toEqual(new Set([PACE.resting]));
  expect(new Set(framesSince(rig, 4000).map(({ depth }) => depth))).toEqual(new Set(["compare"]));
});

test("a board that is out of sight is looked for more often than a still one is watched", () => {
  const rig = Object.assign(started(), { failure: "no-board" }).wait(60_000);
  const [before, last] = rig.captures.slice(-2);
  expect([rig.phase, last.time - before.time]).toEqual(["lost", PACE.seeking]);
});

test("sure pieces are played first, and only the next move is shown beside a doubtful one", () => {
  const pieces = [["##"], ["#", "#"], ["#"]];
  const rig = new Rig({ pieces });
  rig.doubtedShapes = [pieces[0]];
  expect([rig.scan().wait(1000).phase, rig.ghosts.map(({ move }) => move.piece)]).toEqual(["asking", [1]]);
  rig.play(rig.advised).wait(1500).play(rig.advised).wait(1500);
  expect([rig.phase, rig.advised.piece]).toEqual(["asking", 0]);
});

test("a notice over the board takes no block away and asks nothing, though part of it looks like empty cells", () => {
  const board = withCells(EMPTY_BOARD, cellsOf(["######", "######"]), true);
  const rig = new Rig({ board }).scan().wait(1500);
  for (const col of [0, 1, 2, 3]) rig.looks.set(`0,${col}`, EMPTY);
  for (const row of [0, 1]) rig.looks.set(`${row},4`, { colour: [120, 120, 120], odds: -1 });
  rig.wait(5000, () => expect([rig.phase, rig.position.board]).toEqual(["following", board]));
  rig.looks.clear();
  expect([rig.wait(1500).phase, rig.advised]).toEqual(["following", expect.anything()]);
});

test("a dialog that dims the whole game gets no ghosts and no question, and the game goes on after it", () => {
  const board = withCells(EMPTY_BOARD, cellsOf(["######", "######", "######"]), true);
  const rig = new Rig({ board }).scan().wait(1500);
  for (const { row, col } of cellsIn(board)) rig.looks.set(`${row},${col}`, { colour: [2, 2, 8], odds: -1 });
  rig.trouble = "covered";
  expect([rig.wait(6000).phase, rig.ghosts, rig.position.board]).toEqual(["lost", [], board]);
  rig.looks.clear();
  rig.trouble = null;
  expect([rig.wait(3000).phase, rig.ghosts.length]).toEqual(["following", 3]);
});

test("blocks that hang over their cells are a move once they have stood still, though the player stays active", () => {
  const rig = new Rig({ pieces: [["##"], ["##"], ["##"]] }).scan();
  const lowerRim = [[240, 200, 40], EMPTY.colour, EMPTY.colour, EMPTY.colour].flat();
  rig.play({ piece: 0, row: 4, col: 4 });
  for (const col of [4, 5]) rig.looks.set(`5,${col}`, { ...EMPTY, rim: lowerRim });
  expect(rig.wait(1500).position.board).toEqual(EMPTY_BOARD);
  expect([rig.wait(2000).state.active, rig.position.board]).toEqual([true, rig.board]);
});

test("a look that is plainly an empty cell's is learned as a block only from the player", () => {
  const bare = { middle: Array(12).fill(40), rim: Array(12).fill(40), odds: -15, filled: true };
  expect(remember(NO_MEMORY, 0, { ...bare, corrected: false }).blocks).toEqual([]);
  expect(remember(NO_MEMORY, 0, { ...bare, corrected: true }).blocks).toEqual([bare.middle]);
});
