import fc from "fast-check";
import { expect, test } from "vitest";
import { overlapArea } from "../../../src/grid/rect.ts";
import { layOutMarks, markParts } from "../../../src/live/mark-layout.ts";

const between = (min, max) => fc.integer({ min, max });

/** Three pieces in a row below a board, in any order of play. */
const anyTray = fc
  .record({
    cell: between(26, 70),
    trayCell: between(8, 30),
    below: between(10, 40),
    apart: between(8, 60),
    sizes: fc.array(fc.tuple(between(1, 5), between(1, 5)), { minLength: 3, maxLength: 3 }),
    steps: fc.shuffledSubarray([1, 2, 3], { minLength: 3 }),
  })
  .map(({ cell, trayCell, below, apart, sizes, steps }) => {
    const board = { x: 100, y: 50, width: 8 * cell, height: 8 * cell };
    const tallest = Math.max(...sizes.map(([, rows]) => rows));
    let x = board.x;
    const marks = sizes.map(([cols, rows], slot) => {
      const y = board.y + board.height + below + ((tallest - rows) * trayCell) / 2;
      const rect = { x, y, width: cols * trayCell, height: rows * trayCell };
      x += rect.width + apart;
      return { step: steps[slot], rect };
    });
    return { board, marks };
  });

const SEEDED = { seed: 1, numRuns: 2000 };

const liesOn = (parts, rects) => parts.some((part) => rects.some((rect) => overlapArea(part, rect) > 0));

test("no part lies on a piece or on the board, and the first piece has all its brackets", () => {
  const holds = ({ board, marks }) => {
    expect(liesOn(markParts(marks, board), [board, ...marks.map(({ rect }) => rect)])).toBe(false);
    expect(layOutMarks(marks, board).arms).toHaveLength(8);
  };
  fc.assert(fc.property(anyTray, holds), SEEDED);
});

test("every piece has its badge", () => {
  const holds = ({ board, marks }) => {
    expect(layOutMarks(marks, board).badges.map(({ step }) => step)).toEqual([1, 2, 3]);
  };
  fc.assert(fc.property(anyTray, holds), SEEDED);
});

test("pieces without a mark stay uncovered too", () => {
  const holds = ({ board, marks }) => {
    const unmarked = marks.filter(({ step }) => step > 1).map(({ rect }) => rect);
    const first = marks.filter(({ step }) => step === 1);
    expect(liesOn(markParts(first, board, unmarked), unmarked)).toBe(false);
  };
  fc.assert(fc.property(anyTray, holds), SEEDED);
});
