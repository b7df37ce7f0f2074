import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBoardUnits, overlapArea } from "../../../src/grid/rect.ts";
import { contains } from "../../../src/live/free-room.ts";
import { placePanel, rectOf } from "../../../src/live/placement.ts";
import { cropTo, layOut } from "../../../src/mirror/layout.ts";

const VIDEO = { x: 0, y: 0, width: 1600, height: 1000 };
const board = { x: 600, y: 200, width: 400, height: 400 };
const tray = { x: 0.05, y: 1.15, width: 0.9, height: 0.25 };

test("the crop holds the game, and stands while a deal is only a little larger", () => {
  const crop = cropTo({ board, tray, side: 8 }, VIDEO, null);
  expect([board, fromBoardUnits(tray, board)].every((part) => contains(crop, part))).toBe(true);
  expect(crop.width).toBeLessThan(2 * board.width);
  expect(cropTo({ board, tray: { ...tray, height: 0.3 }, side: 8 }, VIDEO, crop)).toBe(crop);
  expect(cropTo({ board: { ...board, x: 700 }, tray, side: 8 }, VIDEO, crop).x).toBeCloseTo(crop.x + 100);
});

test("in any window the picture fits, and the panel has room beside or above it", () => {
  const size = (least, most) =>
    fc.record({ width: fc.integer({ min: least, max: most }), height: fc.integer({ min: least + 100, max: most }) });
  const forms = fc.record({ open: fc.boolean(), withNote: fc.boolean() });
  const property = fc.property(size(300, 2000), size(200, 2000), forms, (viewport, crop, { open, withNote }) => {
    const { picture, panel: place } = layOut({ x: 0, y: 0, ...crop }, viewport, { top: 0, open, withNote });
    const panel = placePanel({ viewport, game: [picture], place, open, withNote });
    expect(contains({ x: 0, y: 0, ...viewport }, picture)).toBe(true);
    expect(panel.form).toBe(open ? "open" : "bar");
    if (withNote && !open) expect(panel).toMatchObject({ withNote, scale: 1 });
    expect(overlapArea(rectOf(panel, viewport), picture)).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});
