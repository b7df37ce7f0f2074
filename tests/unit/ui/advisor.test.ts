import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { NEW_GAME } from "../../../src/advice/game.ts";
import { EMPTY_BOARD } from "../../../src/blast/board.ts";
import { createAdvisor } from "../../../src/ui/advisor/advisor.ts";

const DOT = ["#"];
const move = (piece, col) => ({ piece, row: 0, col });

/** An advisor whose solver answers only when the test says so. */
function start() {
  const asked = [];
  const settings = signal({ strategy: "classic", comboRule: "deal" });
  const solve = (request) => new Promise((resolve) => asked.push({ request, resolve }));
  const answer = async (index, envelope) => {
    asked[index].resolve(envelope);
    await new Promise(setImmediate);
  };
  return { advisor: createAdvisor(NEW_GAME, { settings, solve }), asked, answer, settings };
}

test("a reply for an earlier position is dropped, and only the latest position is asked for", async () => {
  const { advisor, asked, answer } = start();
  for (const pieces of [[DOT], [["##"]], [["###"]]]) advisor.edit({ pieces });
  await answer(0, { reply: { moves: [move(0, 0)] } });
  expect(advisor.steps.value).toBeNull();
  expect(asked.map(({ request }) => request.pieces)).toEqual([[DOT], [["###"]]]);
  await answer(1, { reply: { moves: [move(0, 2)] } });
  expect(advisor.game.value.moves).toEqual([move(0, 2)]);
});

test("a reply made under other rules is dropped", async () => {
  const { advisor, asked, answer, settings } = start();
  advisor.edit({ pieces: [DOT] });
  settings.value = { ...settings.value, comboRule: "three-moves" };
  await answer(0, { reply: { moves: [move(0, 0)] } });
  expect(advisor.steps.value).toBeNull();
  expect(asked[1].request.comboRule).toBe("three-moves");
});

test("stepping and undoing ask nothing, and the last step ends the deal", async () => {
  const { advisor, asked, answer } = start();
  advisor.edit({ pieces: [DOT, DOT] });
  await answer(0, { reply: { moves: [move(1, 0), move(0, 2)] } });
  advisor.advance();
  expect(advisor.game.value.moves).toEqual([move(0, 2)]);
  advisor.advance();
  expect(advisor.position.value).toMatchObject({ board: EMPTY_BOARD.with(0, "#.#....."), pieces: [null, null, null] });
  advisor.undo();
  advisor.undo();
  expect(advisor.steps.value).toHaveLength(2);
  expect(asked).toHaveLength(1);
});

test("a failure keeps the position, and is not retried until the player asks", async () => {
  const { advisor, asked, answer } = start();
  advisor.edit({ pieces: [DOT] });
  await answer(0, { error: "no worker" });
  expect([advisor.failure.value, advisor.position.value.pieces, asked.length]).toEqual(["no worker", [DOT], 1]);
  advisor.solveAgain();
  expect(asked).toHaveLength(2);
});

test("an illegal plan is never shown, nor asked for without end", async () => {
  const { advisor, asked, answer } = start();
  advisor.edit({ pieces: [["###"]] });
  await answer(0, { reply: { moves: [move(0, 7)] } });
  expect([advisor.steps.value, asked.length]).toEqual([null, 1]);
});

test("every way of changing the variant is reported, and boxes last only while the board is 9×9", () => {
  const heard = [];
  const settings = signal({ strategy: "classic", comboRule: "deal" });
  const advisor = createAdvisor(NEW_GAME, { settings, onSwitch: (variant) => heard.push(variant) });
  advisor.switchTo("9-boxes");
  const board = advisor.position.value.board.with(0, "#........");
  advisor.edit({ board, combo: { count: 2, left: 1 } });
  advisor.switchTo("9");
  expect(advisor.position.value).toStrictEqual({ ...NEW_GAME.position, board });
  advisor.undo();
  advisor.edit(NEW_GAME.position);
  expect(advisor.position.value).toStrictEqual(NEW_GAME.position);
  expect(heard).toEqual(["9-boxes", "9", "9-boxes", "8"]);
});
