import { expect, test } from "vitest";
import { edgesOf } from "../../../../src/reader/tray/edges.ts";
import { paintBelow } from "../../../../src/reader/tray/floor.ts";
import { regionsOf } from "../../../../src/reader/tray/regions.ts";
import { paint } from "./pictures.ts";

test("a piece on the frame's edge keeps an outline of its own where compression has smeared the page onto it", () => {
  const view = { width: 200, height: 100, data: new Uint8Array(4 * 200 * 100) };
  const band = (y, height) => ({ x: 0, y, width: 200, height });
  paint(view, band(0, 80), () => [132, 84, 200]);
  paint(view, { x: 90, y: 30, width: 20, height: 49 }, () => [60, 130, 246]);
  paint(view, band(79, 1), () => [112, 94, 150]);
  paint(view, band(80, 20), () => [38, 40, 60]);
  paintBelow(view, 80, band(0, 0));
  const outlines = regionsOf(edgesOf(view, []), 24, 3).filter(({ smooth }) => !smooth);
  expect(outlines).toMatchObject([{ x: 89, y: 29, width: 22 }]);
});
