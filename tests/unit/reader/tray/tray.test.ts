import { describe, expect, test } from "vitest";
import { around, grown, overlapArea } from "../../../../src/grid/rect.ts";
import { markParts } from "../../../../src/live/mark-layout.ts";
import { drawGame } from "../../../../tools/pictures/game.ts";
import { crowdedGame, flowingGame, gameWith, keysOf, paint, shapes, trayIn } from "./pictures.ts";

const DEAL = ["#####", ".#/##/.#", "##/##"];

function expectSure(reading, keys) {
  expect(keysOf(reading.pieces)).toEqual(keys.filter(Boolean));
  expect(reading).toMatchObject({ sure: true, trouble: null, doubtfulPieces: [] });
}

describe("finding", () => {
  test.each(["below", "above", "left", "right", "row-beside", "wrapped", "far-below", "spread"])(
    "a tray placed %s is read in order, with its rectangles",
    async (trayPlace) => {
      const game = await gameWith(DEAL, { arrangement: { trayPlace } });
      const reading = trayIn(game);
      expectSure(reading, DEAL);
      game.truth.drawn.forEach(({ rect }, slot) => {
        expect(overlapArea(rect, reading.pieces[slot].rect) / (rect.width * rect.height)).toBeGreaterThan(0.85);
      });
    },
  );

  test.each([
    [["####", null, "#####"]],
    [[null, "#/#/#/#", null]],
    [[null, null, "#"]],
    [["#./.#", "..#/.#./#..", "#"]],
    [["#.#/###", ".#./###/.#.", null]],
  ])("%j is read, clean and as a JPEG", async (keys) => {
    for (const jpeg of [null, 70]) expectSure(trayIn(await gameWith(keys, { jpeg })), keys);
  });

  test.each([[["#", "#/#/#/#", "##"]], [["###/.#.", "#####", "#"]]])(
    "%j is read with each piece at its own scale",
    async (keys) => {
      expectSure(trayIn(await gameWith(keys, { arrangement: { fitsSlots: true, trayScale: 0.48 } })), keys);
    },
  );

  test("a small 5-bar of round blocks is not counted as four with gaps", async () => {
    const keys = ["###/..#", "#####", "#/#/#/#/#"];
    const skin = { block: "gloss", trayBlock: "gloss", radius: 0.2, gap: 0 };
    expectSure(
      trayIn(await gameWith(keys, { jpeg: 92, skin, arrangement: { fitsSlots: true, trayScale: 0.39 } })),
      keys,
    );
  });

  test("a piece that is plainly there but poorly fitted gets a second look", async () => {
    const game = await drawGame(700087);
    expectSure(trayIn(game), keysOf(game.truth.pieces));
  });

  test.each(["flat", "gradient", "bevel"])("a deal of three %s dots is sure", async (block) => {
    const keys = ["#", "#", "#"];
    const skin = { block, trayBlock: block, relief: 0.4, radius: 0.12, gap: 0.08 };
    expectSure(trayIn(await gameWith(keys, { jpeg: 92, skin, arrangement: { trayScale: 0.55 } })), keys);
  });

  test("a piece whose rows are out of step is read", async () => {
    const keys = ["##/##", "..#/###", null];
    const game = await gameWith(keys, { skin: { gap: 0.1 } });
    const { rect } = game.truth.drawn[1];
    const shift = Math.round(rect.width / 12);
    paint(game.pixels, { ...rect, height: rect.height / 2 }, (x, y, old) => old(x + shift, y));
    expectSure(trayIn(game), keys);
  });

  test("only the pieces in a drawn box are read", async () => {
    const game = await gameWith(DEAL, { arrangement: { trayPlace: "left" } });
    const [first, second] = game.truth.drawn;
    const tray = grown(around([first.rect, second.rect]), 6);
    expect(keysOf(trayIn(game, { tray, drawn: true }).pieces)).toEqual(DEAL.slice(0, 2));
  });

  test("of games that nobody has made, most are sure and none is sure but wrong", async () => {
    const outcomes = [];
    for (let seed = 0; seed < 16; seed++) {
      const game = await drawGame(seed);
      const { pieces, sure } = trayIn(game);
      const exact = keysOf(pieces).join() === keysOf(game.truth.pieces).join();
      outcomes.push({ seed, exact, sure });
    }
    expect(outcomes.filter(({ sure, exact }) => sure && !exact)).toEqual([]);
    expect(outcomes.filter(({ sure }) => sure).length).toBeGreaterThanOrEqual(12);
  });
});

describe.each([false, true])("deep shadows, with a glow: %s", (glows) => {
  const [BLUE, PURPLE, GREEN] = [
    [72, 98, 220],
    [140, 92, 208],
    [63, 179, 69],
  ];
  test.each([
    ["bars that their shadows join", ["#####", "#####", "#####"], [GREEN, PURPLE, BLUE]],
    ["joined bars of one colour", ["####", "#####", "#####"], [GREEN, PURPLE, PURPLE]],
    ["pieces in the ground's hue", ["#../#../###", "##/##", "####"], [BLUE, GREEN, BLUE]],
    ["a dot in the ground's hue", [".##/##.", "#", "#/#/#/#"], [GREEN, BLUE, BLUE]],
  ])("do not hide %s", async (_, keys, colours) => {
    expectSure(trayIn(await crowdedGame(keys, colours, glows)), keys);
  });
});

describe("large pieces that follow each other closely", () => {
  const [RED, GREEN, FADED] = [
    [238, 68, 68],
    [63, 179, 69],
    [140, 92, 246, 0.24],
  ];
  test.each([
    ["two dots are no domino", ["##/##", "#", "#"], [GREEN, RED, RED]],
    ["two dots alone are no domino", ["#", "#"], [RED, RED]],
    ["a dot is no part of a bar of its colour", ["###", "#", "#/#"], [RED, RED, GREEN]],
  ])("%s", async (_, keys, colours) => {
    expectSure(trayIn(await flowingGame(keys, colours)), keys);
  });

  test("a bar stays whole in a game whose other pieces have gaps as wide", async () => {
    const keys = ["##/##", "###", null];
    expectSure(trayIn(await gameWith(keys, { skin: { gap: 0.25 }, arrangement: { trayScale: 0.8 } })), keys);
  });

  test.each([[["#", "###/###/###", "#"]], [[".#/##", "###/###/###", "#./##"]]])(
    "in the new deal %j, a faded piece in the ground's hue is seen",
    async (keys) => {
      const board = Array.from({ length: 8 }, (_, row) => (row % 2 ? "...#...#" : "#...#..."));
      const look = { empty: [], filled: [], trayScale: null, trayDim: "live" };
      expectSure(trayIn(await flowingGame(keys, [RED, FADED, RED], board), { look }), keys);
    },
  );
});

describe("doubt", () => {
  const SEAMLESS = { skin: { block: "flat", trayBlock: "flat", gap: 0, radius: 0 }, arrangement: { trayScale: 0.5 } };

  test("a square without seams offers its other sizes, until the site's scale is known", async () => {
    const game = await gameWith([null, "###/###/###", null], SEAMLESS);
    const { rect } = game.truth.drawn[1];
    paint(game.pixels, grown(rect, -1), (_x, _y, old) => old(Math.round(rect.x + 4), Math.round(rect.y + 4)));
    const { pieces, doubtfulPieces, sure } = trayIn(game);
    expect({ doubtfulPieces, sure }).toEqual({ doubtfulPieces: [0], sure: false });
    expect([pieces[0].shape, ...pieces[0].alternatives]).toEqual(
      expect.arrayContaining(shapes("##/##", "###/###/###")),
    );
    expectSure(trayIn(game, { look: { empty: [], filled: [], trayScale: 0.5 } }), ["###/###/###"]);
  });

  test.each(["flat", "bevel"])(
    "a %s 2×2 is no dot in a deal that has grown to half the site's scale",
    async (block) => {
      const keys = ["###/#../#..", "##/##", "####"];
      const skin = { block, trayBlock: block, gap: 0 };
      const game = await gameWith(keys, { jpeg: 80, skin, arrangement: { trayScale: 0.25 } });
      expect(keysOf(trayIn(game, { look: { empty: [], filled: [], trayScale: 0.5 } }).pieces)).toEqual(keys);
    },
  );

  test.each([
    [0, 0.2],
    [1, 0.2],
    [2, 0.2],
    [4, 0.2],
    [1, 0.05],
    [3, 0.05],
  ])("a bar with a spark on cell %i, within a margin of %d, is never surely a shorter one", async (cell, margin) => {
    const keys = ["##./.##", "#####", "#/#"];
    const game = await gameWith(keys, { skin: { block: "framed", trayBlock: "framed", relief: 0.9 } });
    const { x, y, height } = game.truth.drawn[1].rect;
    paint(game.pixels, grown({ x: x + cell * height, y, width: height, height }, -margin * height), () => [
      190, 60, 255,
    ]);
    const { pieces, doubtfulPieces, sure } = trayIn(game);
    const trusted = keysOf(pieces.filter((_, index) => !doubtfulPieces.includes(index)));
    expect(trusted.filter((key) => key !== keys[1])).toEqual([keys[0], keys[2]]);
    expect({ sureWithoutBar: sure && !trusted.includes(keys[1]) }).toEqual({ sureWithoutBar: false });
  });

  test("a column of pieces whose last slot is out of the picture is not sure", async () => {
    const { pixels, truth } = await gameWith(DEAL, { arrangement: { trayPlace: "right", trayScale: 0.9 } });
    const height = Math.floor(truth.drawn[2].rect.y - 2);
    const reading = trayIn({
      pixels: { ...pixels, height, data: pixels.data.slice(0, 4 * pixels.width * height) },
      truth,
    });
    expect(keysOf(reading.pieces)).toEqual(DEAL.slice(0, 2));
    expect(reading.sure).toBe(false);
  });

  test("an empty tray has no pieces, and says so", async () => {
    expect(trayIn(await gameWith([null, null, null]))).toMatchObject({ pieces: [], trouble: "no-tray", sure: false });
  });

  test.each([1, 2, 3])("a tray that the picture's edge cuts says so (layout %i)", async (seed) => {
    for (const keys of [
      ["###/#..", "##/##", "####"],
      [null, "#/#/#", "####"],
    ]) {
      const game = await gameWith(keys, { scene: "tray-cut", seed, arrangement: { trayScale: 0.3 + 0.2 * seed } });
      expect(trayIn(game)).toMatchObject({ trouble: "tray-cut-off", sure: false });
    }
  });
});

describe("dim pieces", () => {
  async function withFaded(keys, opacity, overrides, count = 1) {
    const game = await gameWith(keys, overrides);
    const rect = grown(around(game.truth.drawn.slice(0, count).map((piece) => piece.rect)), 2);
    paint(game.pixels, rect, (x, y, old) => {
      const ground = old(Math.round(rect.x - 2), y);
      return old(x, y).map((level, channel) => opacity * level + (1 - opacity) * ground[channel]);
    });
    return game;
  }

  test("a faint one is used", async () => {
    expectSure(trayIn(await withFaded(DEAL, 0.18)), DEAL.slice(1));
  });

  test("a whole tray that is half see-through is read", async () => {
    expect(keysOf(trayIn(await withFaded(DEAL, 0.5, {}, 3)).pieces)).toEqual(DEAL);
  });

  test("one that does not fit is still to be played", async () => {
    const board = Array.from({ length: 8 }, (_, row) => (row % 2 ? "...#...#" : "#...#..."));
    const reading = trayIn(await withFaded(DEAL, 0.45, { board }));
    expectSure(reading, DEAL);
    expect(reading.pieces.map(({ dim }) => dim)).toEqual([true, false, false]);
  });

  test("a faint one that fits nowhere is asked about, as it may be faded for that reason", async () => {
    const board = Array.from({ length: 8 }, (_, row) => (row % 2 ? "...#...#" : "#...#..."));
    const game = await withFaded(DEAL, 0.12, { board });
    expect(trayIn(game)).toMatchObject({ usedPieces: [{ shape: DEAL[0].split("/") }], sure: false });
    expectSure(trayIn(game, { look: { empty: [], filled: [], trayScale: null, trayDim: "used" } }), DEAL.slice(1));
  });

  test("one that is half faded and fits is asked about, until the site has shown what that means", async () => {
    const game = await withFaded(DEAL, 0.42);
    const knowing = (trayDim) => ({ look: { empty: [], filled: [], trayScale: null, trayDim } });
    expect(trayIn(game)).toMatchObject({ doubtfulPieces: [0], sure: false });
    expectSure(trayIn(game, knowing("used")), DEAL.slice(1));
    expectSure(trayIn(game, knowing("live")), DEAL);
  });
});

describe("the overlay", () => {
  function cover(game, parts) {
    for (const part of parts) paint(game.pixels, part, () => [40, 255, 200]);
    return { covered: parts.map((part) => grown(part, 1)) };
  }

  test.each(["#####", "#/#/#/#/#", "#", "#./.#", "###/###/###"])("its mark around %s changes nothing", async (key) => {
    const game = await gameWith([null, key, null]);
    expectSure(
      trayIn(game, cover(game, markParts([{ step: 1, rect: game.truth.drawn[1].rect }], game.truth.boardRect))),
      [key],
    );
  });

  test("its marks on a whole deal change nothing", async () => {
    const game = await gameWith(DEAL);
    const marks = game.truth.drawn.map(({ rect }, slot) => ({ step: slot + 1, rect }));
    expectSure(trayIn(game, cover(game, markParts(marks, game.truth.boardRect))), DEAL);
  });

  test("its mark on an empty slot is no piece", async () => {
    const { rect } = (await gameWith(DEAL)).truth.drawn[1];
    const keys = DEAL.with(1, null);
    const game = await gameWith(keys);
    expectSure(trayIn(game, cover(game, markParts([{ step: 1, rect }], game.truth.boardRect))), keys);
  });

  test.each([0.5, 1.2])("its panel over %f of a piece is reported", async (share) => {
    const game = await gameWith(DEAL);
    const { x, y, width } = game.truth.drawn[2].rect;
    const panel = { x: x + (1 - share) * width, y: y - 20, width: 90, height: 90 };
    expect(trayIn(game, cover(game, [panel]))).toMatchObject({ trouble: "covered", sure: false });
  });
});

test("a dot whose shaded bevel is nearly the ground's colour is sure", async () => {
  const keys = ["#/#/#/#", "##/#.", "#"];
  const game = await gameWith(keys);
  const { x, y, width, height } = game.truth.drawn[2].rect;
  const ground = [58, 76, 140];
  paint(game.pixels, { x, y: y + 0.8 * height, width, height: 0.2 * height }, (across, down, old) =>
    old(across, down).map((value, channel) => 0.1 * value + 0.9 * ground[channel]),
  );
  expectSure(trayIn(game), keys);
});
