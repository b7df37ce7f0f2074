import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../src/grid/numbers.ts";
import { grown, overlapArea } from "../../../src/grid/rect.ts";
import { contains } from "../../../src/live/free-room.ts";
import { CLEARANCE, gameArea, placePanel, rectOf } from "../../../src/live/placement.ts";

const WINDOW = { width: 1280, height: 800 };
const BOARD = { x: 440, y: 100, width: 400, height: 400 };
const GAME = gameArea(BOARD, null, WINDOW, 8);
const place = (wishes) => placePanel({ viewport: WINDOW, game: GAME, place: null, open: true, ...wishes });

const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((value) => value / 10);
const anyWishes = fc.record({
  viewport: fc.record({ width: fc.integer({ min: 400, max: 1400 }), height: fc.integer({ min: 300, max: 900 }) }),
  game: fc.array(
    fc.record({ x: tenths(-100, 500), y: tenths(-100, 400), width: tenths(1, 1400), height: tenths(1, 900) }),
    { maxLength: 4 },
  ),
  place: fc.option(fc.record({ right: tenths(-200, 1600), top: tenths(-200, 1000) })),
  open: fc.boolean(),
});

const isOffGame = (rect, game) => game.every((part) => overlapArea(grown(rect, CLEARANCE - 0.01), part) === 0);

/** By trying a spot a little larger than the button all over the window. */
const hasFreeSpot = ({ viewport, game }) =>
  range(1, (viewport.width - 36) / 4).some((col) =>
    range(1, (viewport.height - 36) / 4).some((row) =>
      isOffGame({ x: 4 * col - 1, y: 4 * row - 1, width: 33, height: 33 }, game),
    ),
  );

test("the panel is inside the window, and off the game whenever a spot is free", () => {
  const forms = new Set();
  const holds = (wishes) => {
    const layout = placePanel(wishes);
    const rect = rectOf(layout, wishes.viewport);
    forms.add(layout.form);
    expect(contains({ x: 0, y: 0, ...wishes.viewport }, rect)).toBe(true);
    expect(rect.height).toBeGreaterThanOrEqual(30);
    if (!isOffGame(rect, wishes.game)) expect(hasFreeSpot(wishes)).toBe(false);
    if (!wishes.open) expect(layout.form).not.toBe("open");
  };
  fc.assert(fc.property(anyWishes, holds), { seed: 1, numRuns: 3000 });
  expect(forms).toEqual(new Set(["open", "bar", "button"]));
});

test("the bar stays where a panel of full scale has its corner", () => {
  const stays = (wishes) => {
    const [opened, closed] = [true, false].map((open) => placePanel({ ...wishes, place: null, open }));
    fc.pre(opened.form === "open" && opened.scale === 1 && isOffGame(rectOf(opened, wishes.viewport), wishes.game));
    expect([closed.right, closed.top]).toEqual([opened.right, opened.top]);
  };
  fc.assert(fc.property(anyWishes, stays), { seed: 1, numRuns: 500 });
});

test("with no game it is top right", () => {
  expect(place({ game: [] })).toMatchObject({ form: "open", right: 12, top: 72, width: 300, scale: 1 });
});

test("the player's place holds until it covers the game", () => {
  for (const open of [true, false]) {
    expect(place({ open, place: { right: 900, top: 300 } })).toMatchObject({ right: 900, top: 300 });
    expect(isOffGame(rectOf(place({ open, place: { right: 500, top: 300 } }), WINDOW), GAME)).toBe(true);
  }
});

test("it opens in the strip above a game that is as wide as the window", () => {
  const viewport = { width: 400, height: 700 };
  const game = gameArea({ x: 20, y: 120, width: 360, height: 360 }, null, viewport, 8);
  expect(place({ viewport, game }).form).toBe("open");
});

describe("the game's area", () => {
  const holds = (tray, piece) => gameArea(BOARD, tray, WINDOW, 8).some((part) => contains(part, piece));
  const square = (x, y, side) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side });

  test("has room for the longest piece in each slot of a wide tray, whichever slot showed a dot", () => {
    const slots = [200, 640, 1080];
    for (const seen of slots)
      for (const x of slots) expect(holds(square(seen, 620, 28), square(x, 620, 140))).toBe(true);
  });

  test("follows an upright tray, and leaves the room below the board free", () => {
    expect(holds(square(950, 150, 28), square(950, 450, 140))).toBe(true);
    expect(holds(square(950, 150, 28), square(640, 620, 28))).toBe(false);
  });
});
