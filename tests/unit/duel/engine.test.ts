import { expect, test, vi } from "vitest";
import { answer } from "../../../tools/engine/ops/duel.ts";
import { wellOf } from "./wells.ts";

vi.mock("../../../tools/kernel/files.ts", async (original) => ({ readFromBuild: (await original()).readFromSource }));

const request = { board: wellOf(...Array(4).fill("#########.")), piece: "I", next: "L", placed: 9 };

test.each(["easy", "hard"])("%s takes four rows, and gives its tree", (level) => {
  const cells = [16, 17, 18, 19].map((row) => [row, 9]);
  expect(answer({ ...request, level, drawn: ["O", "T"] })).toMatchObject({ cells, branches: [{ cells }, {}, {}] });
});

test.each([
  [{ board: request.board.slice(1) }, /^board: must be a list of 20 rows/],
  [{ board: request.board.with(19, "##########") }, /^board: must have no full row/],
  [{ board: Array(20).fill("#########."), piece: "O" }, /^piece: has no straight drop/],
  [{ next: undefined }, /^next: is missing/],
  [{ piece: "X" }, /^piece: must be one of I, O/],
  [{ scores: [0, -1] }, /^scores.1: must be a whole number/],
  [{ chains: [0, 0, 0] }, /^chains.*two numbers/],
  [{ placed: 400 }, /^placed: must be a whole number from 0 to 399/],
  [{ level: "best" }, /^level: must be one of easy, classic, hard/],
  [{ drawn: ["I"] }, /^drawn:/],
  [{ drawn: ["O", "T", "S"] }, /^drawn:/],
])("names what is wrong with %j", (changes, error) => {
  expect(answer({ ...request, ...changes })).toEqual({ error: expect.stringMatching(error) });
});
