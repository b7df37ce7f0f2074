import { expect, test, vi } from "vitest";
import { answer as count } from "../../../tools/engine/ops/count.ts";
import { answer as pack } from "../../../tools/engine/ops/pack.ts";

// The kernel is compiled from source, so that the test needs no build.
vi.mock("../../../tools/kernel/files.ts", async (original) => ({ readFromBuild: (await original()).readFromSource }));

const request = { width: 3, height: 1, pieces: [["##"], ["#"]] };

test("pack lists each piece's cells, and count the solutions", () => {
  const dyed = { ...request, cellColours: [[0, 0, "red"]], pieceColours: [null, "red"] };
  // biome-ignore format: one line
  expect(pack(dyed)).toMatchObject({ status: "solved", placements: [[[0, 1], [0, 2]], [[0, 0]]] });
  expect(pack(dyed).order.toSorted()).toEqual([0, 1]);
  expect([count(request), count(dyed)]).toEqual([{ count: 2 }, { count: 1 }]);
});

test("pack gives the reason for impossible", () => {
  expect(pack({ ...request, blocked: [[0, 0]] })).toEqual({
    status: "impossible",
    reason: { kind: "area", excess: 1 },
  });
  const upright = { ...request, pieces: [["#", "#"]], rotate: true };
  expect(pack(upright).status).toBe("solved");
  expect(pack({ ...upright, locked: [0] }).reason).toEqual({ kind: "fits-nowhere", piece: 0 });
});

test("with spare pieces the board is filled, and the rest have no cells", () => {
  const spare = { ...request, pieces: [["##"], ["###"], ["####"]], spare: true };
  // biome-ignore format: one line
  expect(pack(spare)).toEqual({ status: "solved", placements: [null, [[0, 0], [0, 1], [0, 2]], null], order: [1] });
  expect(count(spare)).toEqual({ count: 1 });
  expect(pack({ ...spare, spare: undefined }).reason).toEqual({ kind: "area", excess: 6 });
  expect(pack({ ...spare, width: 10 }).reason).toEqual({ kind: "shortage", missing: 1 });
});

test("a count that runs out of time is not passed off as whole", () => {
  expect(count({ ...request, limitMs: 0 })).toEqual({ count: null, atLeast: 0 });
});

test.each([
  [{ width: undefined }, /^width/],
  [{ width: 0 }, /open cell/],
  [{ width: 400, height: 400 }, /at most 1024 cells, not 160000/],
  [{ blocked: [[1, 0]] }, /^blocked/],
  [{ pieces: [] }, /^pieces/],
  [{ pieces: Array(257).fill(["#"]) }, /at most 256/],
  [{ pieces: [["."]] }, /^pieces.0/],
  [{ pieces: [["#.#"]] }, /connected/],
  [{ locked: [2] }, /^locked/],
  [{ limitMs: -1 }, /^limitMs/],
])("a bad request gets its cause: %#", (changes, error) => {
  for (const answer of [pack, count])
    expect(answer({ ...request, ...changes })).toEqual({ error: expect.stringMatching(error) });
});
