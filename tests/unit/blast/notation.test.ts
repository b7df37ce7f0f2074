import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { formatPosition, parsePosition } from "../../../src/blast/notation.ts";
import { startOf } from "../../../src/blast/position.ts";
import { VARIANTS, variantOf } from "../../../src/blast/variant.ts";
import { positionSchema } from "../../../src/protocol/position.ts";
import { anyPosition, boardEndingIn, SEEDED } from "./arbitraries.ts";

const board = boardEndingIn("#......#", "###..###");
const BOARD = board.join("\n");
const SPACED_BOARD = board.map((row) => [...row].join(" ")).join("\n");
const position = { board, pieces: [["##", "#."], null, ["###"]], combo: { count: 4, left: 3 } };
const VERSION_1 = `Ghostgrid position v1\n${BOARD}\n\nPiece 1: ##/#.\nPiece 2: -\nPiece 3: ###\nCombo: 4, 3 left\n`;

const keysOf = (text: string) => parsePosition(text).position?.pieces.map((piece) => piece?.join("/") ?? null);

test("writes and reads version 1", () => {
  expect(formatPosition(position)).toBe(VERSION_1);
  expect(parsePosition(VERSION_1)).toEqual({ ok: true, position });
});

test("every position survives a round trip", () => {
  const roundTrip = (position) => {
    expect(parsePosition(formatPosition(position))).toEqual({ ok: true, position });
  };
  fc.assert(fc.property(anyPosition, roundTrip), SEEDED);
});

describe("reads the same position", () => {
  const eachLine = (change) => VERSION_1.split("\n").map(change).join("\n");
  const eachRow = (change) => eachLine((line) => (board.includes(line) ? change(line) : line));
  test.each([
    ["with CRLF and a byte order mark", `\uFEFF${VERSION_1.replaceAll("\n", "\r\n")}`],
    ["with blank lines throughout", VERSION_1.replaceAll("\n", "\n \n")],
    ["in lower case", VERSION_1.toLowerCase()],
    ["with another title", VERSION_1.replace("Ghostgrid position v1", "# My 10th game\nBoard:")],
    ["with no title", VERSION_1.replace("Ghostgrid position v1", "")],
    ["in X and 0", VERSION_1.replaceAll("#", "X").replaceAll(".", "0")],
    ["in 1 and 0", VERSION_1.replaceAll("#", "1").replaceAll(".", "0")],
    ["with dots turned to ellipses", VERSION_1.replaceAll("...", "…")],
    ["with every line quoted", eachLine((line) => `"${line}";;`)],
    ["indented", eachLine((line) => `\t ${line} `)],
    ["in a code fence", `\`\`\`text\n${VERSION_1}\`\`\``],
    ...[" ", "\t", ", ", ";"].map((gap) => [`with "${gap}" between cells`, eachRow((row) => [...row].join(gap))]),
  ])("%s", (_, text) => expect(parsePosition(text)).toEqual({ ok: true, position }));
});

test.each([
  ["", [null, null, null]],
  ["##\n#.\n\n#\n#\n\n###", ["##/#.", "#/#", "###"]],
  ["Pieces: ##/#., #/#, ###", ["##/#.", "#/#", "###"]],
  ["##/#.\n-\n###", ["##/#.", null, "###"]],
  ["Piece 3\n##\n\n#.\nPiece 1: x", ["#", null, "##/#."]],
  ["1) ##\n   #.\n2) #", ["##/#.", "#", null]],
  [" ##\n## ", [".##/##.", null, null]],
  ["## ##\n#. .#", ["##/#.", "##/.#", null]],
  ["#/#\n##\n##", ["#/#", "##", "##"]],
  ["#,,#", ["#", "#", null]],
  ["....\n.##.\n....", ["##", null, null]],
  ["1,1,,,\n0,1,,,", ["##/.#", null, null]],
])("reads the pieces %j", (text, keys) => expect(keysOf(`${BOARD}\n\n${text}`)).toEqual(keys));

const grid = (side, rows = side) => Array(rows).fill("#".padEnd(side, ".")).join("\n");

test("version 2 opens whole, and is written as it came", () => {
  const text = readFileSync(new URL("../../fixtures/position-text-v2.txt", import.meta.url), "utf8");
  const { position } = parsePosition(text);
  expect(position).toMatchObject({ boxes: true, pieces: [["#.#", "###"], null, ["#"]], combo: { count: 2, left: 1 } });
  expect(formatPosition(position)).toBe(text);
});

test.each(VARIANTS)("the text of variant %s says which it is, whatever was played before", (variant) => {
  const position = startOf(variant);
  for (const boxes of [false, true])
    expect(parsePosition(formatPosition(position), boxes)).toEqual({ ok: true, position });
});

test.each([
  [grid(9), false, "9"],
  [grid(9), true, "9-boxes"],
  [`9x9 with boxes\n${grid(9)}`, false, "9-boxes"],
  [`9x9, no boxes\n${grid(9)}`, true, "9"],
  [`Boxes: false\n${grid(9)}`, true, "9"],
  [`${grid(10)}\n\n#########`, true, "10"],
  [`My boxes\n${grid(8)}`, true, "8"],
])("typed board %# gets its variant", (text, boxes, variant) =>
  expect(variantOf(parsePosition(text, boxes).position)).toBe(variant),
);

test("blank lines between a piece's rows follow the board's", () => {
  expect(keysOf(`${board.join("\n\n")}\n\n##\n\n#.`)).toEqual(["##/#.", null, null]);
});

test("gaps in a piece follow the board's", () => {
  expect(keysOf(`${SPACED_BOARD}\n\n# # #\n\n# # / # .`)).toEqual(["###", "##/#.", null]);
});

test.each([
  [" \n,,\n", { kind: "empty" }],
  ["#".repeat(5_000_000), { kind: "too-long", limit: 4000 }],
  [VERSION_1.replace("v1", "v3"), { kind: "newer-version", line: 1, version: 3 }],
  ["hello", { kind: "no-board" }],
  [`\n${BOARD.replace(".", "?")}`, { kind: "bad-mark", line: 2, character: "?" }],
  [BOARD.replace("#.", "#"), { kind: "row-length", line: 7, cells: 7, side: 8 }],
  [`.${BOARD}`, { kind: "row-length", line: 1, cells: 9, side: 8 }],
  [grid(7), { kind: "board-size", line: 1, cells: 7 }],
  [`My game\n${grid(12)}`, { kind: "board-size", line: 2, cells: 12 }],
  [grid(10, 9), { kind: "missing-rows", line: 9, rows: 9, side: 10 }],
  [grid(9, 10), { kind: "extra-row", line: 10, side: 9 }],
  [board.slice(1).join("\n"), { kind: "missing-rows", line: 7, rows: 7, side: 8 }],
  [`${board.slice(1).join("\n")}\nPiece 1: #`, { kind: "missing-rows", line: 8, rows: 7, side: 8 }],
  [`${BOARD}\n........`, { kind: "extra-row", line: 9, side: 8 }],
  [`${BOARD}\n##\n#`, { kind: "two-readings", line: 10 }],
  [`${BOARD}\n# #`, { kind: "two-readings", line: 9 }],
  [`${BOARD}\n#########`, { kind: "piece-too-big", line: 9 }],
  [`${BOARD}\n#\n\n#\n\n#\n\n#`, { kind: "extra-piece", line: 15 }],
  [`${BOARD}\nPiece 1: #\nPiece 1: ##`, { kind: "extra-piece", line: 10 }],
  [`${BOARD}\nCombo: 4`, { kind: "bad-combo", line: 9 }],
  [`${BOARD}\nCombo: 4, 6 left`, { kind: "bad-combo", line: 9 }],
])("names the fault %#", (text, fault) => expect(parsePosition(text)).toEqual({ ok: false, fault }));

test("damaged text gives a valid position or a fault on one of its lines", () => {
  const scrap = fc.oneof(fc.constantFrom(..."#./-, \n", "Piece 2:", ""), fc.string({ unit: "binary", maxLength: 3 }));
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(4), scrap), { maxLength: 4 });
  const survives = (position, edits) => {
    const text = edits.reduce(
      (text, [back, cut, scrap]) => text.slice(0, -back - cut - 1) + scrap + text.slice(-back - 1),
      formatPosition(position),
    );
    const parsed = parsePosition(text);
    if (parsed.ok) v.assert(positionSchema, parsed.position);
    else expect(text.split(/\r\n|[\r\n\u2028\u2029]/)[(parsed.fault.line ?? 1) - 1]).toBeDefined();
  };
  fc.assert(fc.property(anyPosition, edits, survives), { ...SEEDED, numRuns: 2000 });
});
