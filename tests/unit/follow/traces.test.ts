// Events recorded while games were played, most of them public ones, with the boards that each really went through.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { NEW_GAME } from "../../../src/advice/game.ts";
import { newState } from "../../../src/follow/state.ts";
import { step } from "../../../src/follow/step.ts";
import { keyOf } from "../../../src/grid/shape.ts";

const FOLDER = new URL("../../fixtures/traces/", import.meta.url);

/** Each frame is taken as the answer to the open capture, so that a trace outlives a change of pace. */
function next(state, event) {
  if (event.kind !== "frame") return step(state, event)[0];
  const depth = event.frame.reading || event.frame.found ? "search" : "compare";
  return step({ ...state, capture: { ...state.capture, id: event.id, depth, open: true } }, event)[0];
}

test.each(readdirSync(FOLDER))("%s: every board of the game is believed in turn, and no other", (name) => {
  const { boards, events } = JSON.parse(gunzipSync(readFileSync(new URL(name, FOLDER))));
  let state = newState(NEW_GAME, { strategy: "survive", comboRule: "deal" }, false, 0);
  const believed = new Set([keyOf(boards[0])]);
  for (const event of events) {
    state = next(state, event);
    if (state.watch?.last) believed.add(keyOf(state.advice.game.position.board));
  }
  expect([...believed]).toEqual([...new Set(boards.map(keyOf))]);
  expect(state.advice.game.doubts).toBeUndefined();
});
