import { expect, test } from "vitest";
import { EMPTY_BOARD } from "../../../src/blast/board.ts";
import { carry, gripOn, pickUp, steer } from "../../../src/practice/hand.ts";

const BOARD = { x: 100, y: 200, width: 400, height: 400 };
const SHAPE = ["###", "#.."];
const DRAWN = { x: 0, y: 0, width: 60, height: 40 };

test("a piece is gripped where it was pressed, or at its nearest edge", () => {
  expect(gripOn(SHAPE, DRAWN, { x: 30, y: 10 }, false)).toEqual({ row: 0.5, col: 1.5 });
  expect(gripOn(SHAPE, DRAWN, { x: -20, y: 90 }, false)).toEqual({ row: 2, col: 0 });
});

test("a touched piece rides above the finger", () => {
  expect(gripOn(SHAPE, DRAWN, { x: 30, y: 10 }, true)).toEqual({ row: 3, col: 1.5 });
});

test("a carried piece aims at the nearest cell, on the board or off it", () => {
  const aim = (x, y) => carry(2, { row: 1, col: 1 }, { x, y }, BOARD, 8).move;
  expect(aim(126, 274)).toEqual({ piece: 2, row: 0, col: 0 });
  expect(aim(124, 276)).toEqual({ piece: 2, row: 1, col: -1 });
});

test("a steered piece starts where it fits and stays on the board", () => {
  const hand = pickUp(EMPTY_BOARD.with(0, "##......"), SHAPE, 1);
  expect(hand.move).toEqual({ piece: 1, row: 0, col: 2 });
  expect(steer(hand, { row: 9, col: 9 }, 8).move).toEqual({ piece: 1, row: 6, col: 5 });
  expect(steer(hand, { row: 9, col: 9 }, 10).move).toEqual({ piece: 1, row: 8, col: 7 });
  expect(steer(hand, { row: -1, col: -1 }, 8).move).toEqual({ piece: 1, row: 0, col: 1 });
});
