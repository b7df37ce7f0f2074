import { expect, test } from "vitest";
import { EMPTY_BOARD } from "../../../src/blast/board.ts";
import { VARIANTS } from "../../../src/blast/variant.ts";
import { setBoard, setTray, startKernel } from "../../../src/solver/bridge.ts";
import { loadSolver } from "../../../src/solver/solver.ts";
import { signatureOf } from "../../../tools/bench/solver/signature.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { longestPlans } from "./plain.ts";

const kernel = await startKernel(await readFromSource("solver.wasm"), "8");

const MIDGAME = ["##...###", "#....###", "......#.", "........", "###.....", "###..#..", "#####.##", "##.##..#"];
const trayOf = (text) => text.split(" ").map((piece) => piece.split("/"));

function countPlans(board, tray) {
  setTray(kernel, trayOf(tray));
  setBoard(kernel, board);
  return kernel.countAllPlans();
}

test("moves that clear nothing are counted in one order", () => {
  expect(countPlans(EMPTY_BOARD, "# # #")).toBe((64 * 63 * 62) / 6);
  expect(countPlans(EMPTY_BOARD, "##/## ###")).toBe(
    longestPlans({ board: EMPTY_BOARD, pieces: trayOf("##/## ###"), combo: { count: 0, left: 0 } }).length / 2,
  );
});

test("the search lists as many plans as it did", () => {
  const trays = ["# ## #/#", "##### ##### ###/###/###", "###/#.. .##/##. ####", "#.#/### #...#"];
  expect(
    [EMPTY_BOARD, MIDGAME].flatMap((board) => trays.map((tray) => countPlans(board, tray))).join(" "),
  ).toMatchInlineSnapshot(`"176400 9108 38955 1134 24344 100 1132 89"`);
});

test("play is as it was: change this signature only with the weights or the search", async () => {
  const signatures = VARIANTS.map(async (variant) => signatureOf(await loadSolver(readFromSource, variant), variant));
  expect((await Promise.all(signatures)).join(" ")).toMatchInlineSnapshot(
    `"e969f960c99d 5bd6c395dec2 6a11b5f17a34 dc7579a063b5"`,
  );
});
