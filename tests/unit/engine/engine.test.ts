import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { EMPTY_BOARD } from "../../../src/blast/board.ts";
import { LONGEST_LINE_BYTES } from "../../../tools/engine/lines.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";

const projects = mkdtempSync(join(tmpdir(), "ghostgrid-engine-"));
afterAll(() => rmSync(projects, { recursive: true }));

/** A copy of the project whose build holds just these files. */
async function projectWith(name, builtFiles) {
  const root = join(projects, name);
  for (const path of ["src", "tools", "package.json"]) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  for (const path of builtFiles) {
    const file = join(root, ".output/chrome-mv3", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, new Uint8Array(await readFromSource(path)));
  }
  return root;
}

const built = await projectWith("built", [
  "solver.wasm",
  "weights/solver.bin",
  "solver.wide.wasm",
  "weights/solver-9-boxes.bin",
]);

function ask(input, cwd = built) {
  const { stdout, status } = spawnSync(process.execPath, ["tools/engine/main.ts"], { input, cwd, encoding: "utf8" });
  expect(status).toBe(0);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

const request = {
  op: "solve",
  board: ["#######.", ...EMPTY_BOARD.slice(1)],
  pieces: [null, ["#"]],
  strategy: "classic",
};
const good = JSON.stringify(request);
const solved = { moves: [{ piece: 1, row: 0, col: 7 }] };

test("answers every line in order, with CRLF or with no last line end", () => {
  const count = Math.ceil((1.5 * LONGEST_LINE_BYTES) / 5000);
  const padded = `${good.padEnd(4999)}\r\n`;
  expect(ask(padded.repeat(count) + good)).toEqual(Array(count + 1).fill(solved));
});

test("names what is wrong with a request, and lives on", () => {
  const cases = [
    ["{", /JSON/],
    ["", /JSON/],
    ["null", /^op: must be one of .*solve/],
    ['{"op":"../main"}', /^op:/],
    [JSON.stringify({ ...request, board: undefined }), /^board: is missing/],
    [JSON.stringify({ ...request, pieces: [null] }), /^pieces: must hold/],
    [JSON.stringify({ ...request, strategy: "best" }), /^strategy: must be one of/],
    [JSON.stringify({ ...request, boxes: true }), /^boxes: only a 9×9/],
    [JSON.stringify({ ...request, pieces: [["#########"]] }), /^pieces: a shape must be at most 8 cells/],
    [JSON.stringify({ ...request, op: "insight", moves: [], boxes: true }), /^boxes: only a 9×9/],
    [JSON.stringify({ ...request, dealt: { "#########": 1 } }), /^dealt: a shape must be at most 8 cells/],
    [JSON.stringify({ ...request, dealt: { "##/#": 1 } }), /^dealt: must have shapes as keys/],
    [JSON.stringify({ ...request, dealt: { "##": -1 } }), /^dealt.##: must be a whole number/],
    [JSON.stringify({ ...request, dealt: [] }), /^dealt: must be an object/],
    [JSON.stringify({ ...request, dealt: { ...Array(201).fill(1) } }), /^dealt: .* at most 200 shapes/],
    [JSON.stringify({ ...request, refills: "yes" }), /^refills: must be true or false/],
    [good.padEnd(LONGEST_LINE_BYTES + 1), /at most 1000000 bytes/],
    ["x".repeat(3.5 * LONGEST_LINE_BYTES), /at most 1000000 bytes/],
  ];
  const answers = ask(cases.map(([line]) => `${line}\n${good}\n`).join(""));
  expect(answers).toEqual(cases.flatMap(([, error]) => [{ error: expect.stringMatching(error) }, solved]));
});

test("plays a variant with its own weights alone", () => {
  const board = ["###......", "###......", "##.......", ...Array(6).fill(".........")];
  const boxed = { ...request, board, boxes: true };
  const moves = [{ piece: 1, row: 2, col: 2 }];
  const lines = [boxed, { ...boxed, op: "insight", moves }, { ...request, board }].map((each) => JSON.stringify(each));
  const [plan, { plans }, missing] = ask(lines.join("\n"));
  expect(plan).toEqual({ moves });
  expect(plans[0]).toEqual({ moves, risk: 0, misfits: [], worstDeal: null });
  expect(missing.error).toContain("weights/solver-9.bin");
});

test("takes a line of exactly the limit", () => {
  expect(ask(`${good.padEnd(LONGEST_LINE_BYTES)}\n`)).toEqual([solved]);
});

test("says so when there is no build", async () => {
  const error = expect.stringContaining("npm run build");
  expect(ask(`${good}\n${good}\n`, await projectWith("unbuilt", []))).toEqual([{ error }, { error }]);
});
