import { expect, test } from "vitest";
import { SAVED_DUEL } from "../../../src/duel/view/saved.ts";
import { seal, unseal } from "../../../src/protocol/stored.ts";
import stored from "../../fixtures/stored/duel-v1.json" with { type: "json" };

test("version 1 and the fresh value open whole", () => {
  expect(unseal(SAVED_DUEL, stored)).toEqual({ kind: "opened", value: stored.value });
  expect(unseal(SAVED_DUEL, seal(SAVED_DUEL, SAVED_DUEL.fresh))).toEqual({ kind: "opened", value: SAVED_DUEL.fresh });
});

const { game } = stored.value;

test.each([
  [{ well: game.well.slice(1) }, "game.well: must be a list of 20 rows"],
  [{ well: game.well.with(19, "IIIIIIIIII") }, "game.well: must have no full row"],
  [{ well: game.well.with(19, "<b>.......") }, 'game.well.19: must be 10 cells of ".IOTSZJL"'],
  [{ first: "nobody" }, "game.first: must be one of player, ai"],
  [{ placed: 401 }, "game.placed: must be a whole number from 0 to 400"],
])("a damaged game is refused with its cause", (changes, cause) => {
  const value = { ...stored.value, game: { ...game, ...changes } };
  expect(unseal(SAVED_DUEL, { version: 1, value })).toEqual({ kind: "damaged", cause });
});
