import { expect, test } from "vitest";
import { marksOf } from "../../../src/follow/view.ts";
import { edgeDistance } from "../../../src/grid/rect.ts";
import { Rig } from "./rig.ts";

const CELL = 1 / 18;
const [DOMINO, THREE, FOUR, FIVE] = [2, 3, 4, 5].map((cells) => ["#".repeat(cells)]);
const upright = ([row]) => [...row];

/** Plays the deal in hand, after which the game deals `next`. */
function playDeal(rig, next) {
  rig.nextDeal = next;
  for (let move = 0; move < 3; move++) rig.play(rig.advised).wait(1000);
}

/** Two deals show whether the game centres its pieces. */
function afterTwoDeals(options) {
  const rig = new Rig({ pieces: [DOMINO, DOMINO, upright(DOMINO)], ...options }).scan();
  playDeal(rig, [THREE, upright(DOMINO), DOMINO]);
  return rig;
}

test.each([
  ["right", FIVE, FOUR, { width: 4 * CELL }],
  ["left", FIVE, FOUR, { x: 0.5 - 1.5 * CELL, width: 4 * CELL }],
  ["top", upright(FIVE), upright(FOUR), { y: 1.25 - 1.5 * CELL, height: 4 * CELL }],
])("a bar whose %s end is hidden is guessed whole, and asked about", (_, bar, visible, part) => {
  const rig = afterTwoDeals();
  rig.misread = (piece) =>
    piece.shape === bar ? { ...piece, shape: visible, rect: { ...piece.rect, ...part } } : piece;
  playDeal(rig, [DOMINO, bar, THREE]);
  expect(rig.position.pieces).toEqual([DOMINO, bar, THREE]);
  expect(rig.state.advice.game.doubts.pieces).toEqual([null, [visible], null]);
});

test("a game that draws its pieces on a small grid gets no such doubts", () => {
  const rig = new Rig({ pieces: [THREE, THREE, THREE], onGrid: true }).scan();
  for (const deal of [
    [FIVE, THREE, ["#"]],
    [FOUR, DOMINO, THREE],
  ]) {
    playDeal(rig, deal);
    expect([rig.phase, rig.position.pieces]).toEqual(["following", deal]);
  }
});

test("in a tray that closes up, the marks are in their new places as soon as the piece is let go", () => {
  const rig = afterTwoDeals({ reflows: true, framed: false });
  playDeal(rig, [DOMINO, THREE, upright(THREE)]);
  for (let move = 0; move < 2; move++) {
    rig.play(rig.advised);
    const marks = marksOf(rig.state, rig.ghosts);
    const misses = marks.map(({ rect }, index) => edgeDistance(rect, rig.rectOf(rig.ghosts[index].move.piece)));
    expect(misses).toEqual(Array(2 - move).fill(expect.closeTo(0)));
    rig.wait(1000);
  }
});

test.each([true, false])(
  "a mark that makes a dot of the ground it frames hides no shift of the tray (framed: %s)",
  (framed) => {
    const rig = new Rig({ pieces: [upright(FOUR), ["#"], FOUR], reflows: true, framed }).scan();
    const oldPlace = rig.rectOf(1);
    const isMarked = () => marksOf(rig.state, rig.ghosts).some(({ rect }) => edgeDistance(rect, oldPlace) < CELL);
    Object.defineProperty(rig, "phantom", { get: () => (!rig.pieces[0] && isMarked() ? oldPlace : null) });
    rig.play({ piece: 0, row: 3, col: 5 }).wait(3000);
    expect(rig.position.pieces).toEqual([null, ["#"], FOUR]);
    expect(edgeDistance(rig.state.watch.slots[1].rect, rig.rectOf(1))).toBeCloseTo(0);
  },
);

test("a banner that comes over the board while a deal is read puts no piece in doubt", () => {
  const rig = new Rig({ pieces: [DOMINO, DOMINO, DOMINO] }).scan();
  for (let move = 0; move < 2; move++) rig.play(rig.advised).wait(1000);
  // Pieces that lie elsewhere than the last ones need several readings.
  rig.misread = (piece) => ({ ...piece, rect: { ...piece.rect, x: piece.rect.x + CELL } });
  rig.play(rig.advised);
  while (rig.state.watch.trayRun?.reading.pieces.length !== 3) rig.wait(5);
  rig.trouble = "covered";
  expect([rig.wait(1000).phase, rig.position.pieces]).toEqual(["following", rig.pieces]);
});

test("a mark stays in its slot while its piece passes by, and follows a piece that has come to rest elsewhere", () => {
  const rig = new Rig({ pieces: [DOMINO, THREE, FOUR] }).scan();
  const marks = () => marksOf(rig.state, rig.ghosts).map(({ rect }) => rect);
  const before = marks();
  const home = rig.rectOf.bind(rig);
  let drift = 0;
  rig.rectOf = (slot) => ({ ...home(slot), y: home(slot).y + (slot === 0 ? drift : 0) });
  rig.send({ kind: "activity", active: true });
  for (let count = 2; count < 60; count++) {
    drift = (2 + (count % 5)) * CELL;
    rig.wait(50, () => expect(marks()).toEqual(before));
  }
  rig.wait(1500);
  expect(marks()).toContainEqual(rig.rectOf(0));
});

const [ELL, ELL_AND_MORE] = [
  ["#.", "#.", "##"],
  ["#.", "##", "##"],
];
const misreadingEll = (piece) => (piece.shape === ELL ? { ...piece, shape: ELL_AND_MORE } : piece);

test("a shape that the game has never dealt gets no ghost if it was only a moment's misreading", () => {
  const rig = afterTwoDeals();
  for (let move = 0; move < 2; move++) rig.play(rig.advised).wait(1000);
  Object.assign(rig, { nextDeal: [DOMINO, THREE, ELL], misread: misreadingEll });
  rig.play(rig.advised).wait(350, () => expect(rig.position.pieces).not.toContainEqual(ELL_AND_MORE));
  rig.misread = null;
  expect(rig.wait(1500).position.pieces).toEqual([DOMINO, THREE, ELL]);
});

test("an odd shape is taken at once when it comes again", () => {
  const rig = new Rig({ pieces: [ELL_AND_MORE, DOMINO, DOMINO], nextDeal: [DOMINO, ELL_AND_MORE, THREE] }).scan();
  for (let move = 0; move < 3; move++) rig.play(rig.advised).wait(250);
  expect(rig.position.pieces).toEqual(rig.nextDeal);
});

test("a piece that was misread under a passing score is put right within 1.5 s, also in the middle of a deal", () => {
  const rig = new Rig({ pieces: [DOMINO, THREE, ELL], misread: misreadingEll }).scan();
  rig.play(rig.advised).wait(300);
  rig.misread = null;
  rig.pieceColours[2] = (rig.pieceColours[2] + 1) % 4;
  expect([rig.wait(1500).phase, rig.position.pieces]).toEqual(["following", [null, THREE, ELL]]);
});

/** Hides all but the first cell of the last piece, which then has another look. */
function coverLastPiece(rig) {
  rig.misread = (piece) =>
    piece.shape === ELL ? { ...piece, shape: ["#"], rect: { ...piece.rect, width: CELL, height: CELL } } : piece;
  rig.pieceColours[2] = (rig.pieceColours[2] + 1) % 4;
}

test("a piece that a notice partly covers after a move keeps its shape", () => {
  const rig = new Rig({ pieces: [DOMINO, THREE, ELL], framed: false }).scan().wait(2000);
  coverLastPiece(rig.play(rig.advised).wait(100));
  rig.wait(3000, () => expect(rig.position.pieces).toEqual([null, THREE, ELL]));
  expect(rig.wait(3000).position.pieces).toEqual([null, THREE, ["#"]]);
});

test("a deal is taken whole though no one reading shows all of it", () => {
  const rig = new Rig({ pieces: [DOMINO, DOMINO, DOMINO], nextDeal: [DOMINO, THREE, ELL] }).scan();
  for (let move = 0; move < 2; move++) rig.play(rig.advised).wait(1000);
  rig.play(rig.advised);
  const frameFor = rig.frameFor.bind(rig);
  rig.frameFor = (capture) => {
    const frame = frameFor(capture);
    frame.reading?.pieces.splice(capture.id % 3, 1);
    return frame;
  };
  expect([rig.wait(1500).phase, rig.position.pieces]).toEqual(["following", rig.nextDeal]);
});

test("a short deal is asked about while a cell is in doubt too", () => {
  const rig = new Rig({ pieces: [DOMINO, DOMINO, DOMINO], nextDeal: [THREE, ELL, null] });
  rig.looks.set("7,7", { colour: [120, 110, 90], odds: 1 });
  rig.scan();
  for (const piece of [0, 1, 2]) rig.play({ piece, row: 2 * piece, col: 0 }).wait(1000);
  expect(rig.wait(1500).position.pieces).toEqual([THREE, ELL, null]);
});
