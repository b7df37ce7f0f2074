import { expect, test } from "vitest";
import { overlapArea, scaleRect } from "../../../src/grid/rect.ts";

const rect = { x: 10, y: 20, width: 30, height: 40 };

test.each([
  [30, 55, 50],
  [40, 20, 0],
  [100, 100, 0],
])("a copy at %i, %i overlaps by %i", (x, y, area) => expect(overlapArea(rect, { ...rect, x, y })).toBe(area));

test("scaling moves the corner too", () => expect(scaleRect(rect, 2)).toEqual({ x: 20, y: 40, width: 60, height: 80 }));
