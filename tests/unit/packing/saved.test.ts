import { expect, test } from "vitest";
import { formatOf } from "../../../src/options/formats.ts";
import { generate } from "../../../src/packing/generate.ts";
import { SAVED_PACK } from "../../../src/packing/view/saved.ts";
import { seal, unseal } from "../../../src/protocol/stored.ts";
import stored from "../../fixtures/stored/pack-v1.json";

test("version 1 and the fresh value open whole, and exports cover them", () => {
  expect(formatOf("pack")).toBe(SAVED_PACK);
  for (const record of [stored, seal(SAVED_PACK, SAVED_PACK.fresh)])
    expect(unseal(SAVED_PACK, record)).toEqual({ kind: "opened", value: record.value });
});

test("a seed that was passed on still gives its level", () => {
  const { game, recipe } = stored.value.level;
  expect(generate(recipe)).toEqual({ ...game, placed: [] });
});

test.each([
  ["a piece placed twice", ({ level }) => level.game.placed.push(level.game.placed[0])],
  ["a piece off the board", ({ level }) => Object.assign(level.game.placed[0], { row: 6 })],
  ["a disconnected piece", ({ draft }) => Object.assign(draft.pieces[0], { shape: ["#.#"] })],
  ["a ragged board", ({ draft }) => draft.board.push(".")],
])("a record with %s is damaged", (_, damage) => {
  const record = structuredClone(stored);
  damage(record.value);
  expect(unseal(SAVED_PACK, record).kind).toBe("damaged");
});
