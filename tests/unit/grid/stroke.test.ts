import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsAlong } from "../../../src/grid/stroke.ts";

const coordinate = fc.integer({ min: -300, max: 1100 }).map((hundredths) => hundredths / 100 + 0.001);
const point = fc.record({ x: coordinate, y: coordinate });

test("a stroke holds every cell that close sampling finds, and leaves no gap", () => {
  fc.assert(
    fc.property(point, point, (from, to) => {
      const cells = cellsAlong(from, to);
      const names = new Set(cells.map(({ row, col }) => `${row},${col}`));
      const sampled = Array.from({ length: 98 }, (_, step) =>
        ["y", "x"].map((axis) => Math.floor(from[axis] + ((to[axis] - from[axis]) * step) / 97)).join(),
      );
      expect(sampled.filter((name) => !names.has(name))).toEqual([]);
      const hops = cells
        .slice(1)
        .map(({ row, col }, index) => Math.abs(row - cells[index].row) + Math.abs(col - cells[index].col));
      expect(hops.filter((hop) => hop !== 1)).toEqual([]);
    }),
    { seed: 1 },
  );
});
