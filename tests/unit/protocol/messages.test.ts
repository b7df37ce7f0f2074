import fc from "fast-check";
import { expect, test } from "vitest";
import { START } from "../../../src/blast/position.ts";
import { check } from "../../../src/protocol/check.ts";
import { requestSchema } from "../../../src/protocol/messages.ts";

const RECT = { x: 0, y: 0, width: 8, height: 8 };
const GOOD = [
  { op: "solve", ...START, pieces: [["#"]], strategy: "classic", effort: "deep", comboRule: "deal" },
  {
    op: "scan",
    depth: "read",
    burst: true,
    view: RECT,
    board: RECT,
    tray: RECT,
    drawn: false,
    covered: [RECT],
    ghosts: true,
    trayKnown: true,
    freshDeal: false,
    slots: [RECT, null],
  },
  { op: "remember", state: { shown: true, watching: false, game: { position: START, moves: null } } },
  { op: "open", page: "play" },
  { op: "show", tab: 3 },
];

test.each(GOOD)("$op is accepted, and with any field replaced it is accepted or names that field", (request) => {
  expect(check(requestSchema, request)).toEqual({ ok: true, value: request });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(request)), fc.anything(), (field, value) => {
      const checked = check(requestSchema, { ...request, [field]: value });
      expect(checked.ok || (checked.error.startsWith(field) && checked.error.length <= 200)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a huge list is refused without being walked", () => {
  const board = new Proxy(Array(1_000_000), { get: (list, key) => (key === "0" ? expect.unreachable() : list[key]) });
  expect(check(requestSchema, { ...GOOD[0], board })).toEqual({
    ok: false,
    error: "board: must be one of the square boards 8×8, 9×9, 10×10",
  });
});
