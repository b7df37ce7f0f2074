import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withPlaced } from "../../../src/packing/game.ts";
import { generate } from "../../../src/packing/generate.ts";
import { firstRefused } from "../../../src/packing/moves.ts";
import { faultOf, NO_RULES, RULES } from "../../../src/packing/puzzle.ts";
import { formatGame, MOST_CHARACTERS, parseGame } from "../../../src/packing/text/game.ts";
import { puzzleOf } from "./plain.ts";

const parse = (text) => parseGame(text, NO_RULES);
const VERSION_1 = readFileSync(new URL("../../fixtures/pack-text-v1.txt", import.meta.url), "utf8");

test("text of version 1 opens whole, and is written the same", () => {
  const { game } = parse(VERSION_1);
  expect(game.puzzle.board).toEqual(["#..R", "....", "...."]);
  expect(game.puzzle.rules).toEqual({ ...NO_RULES, rotate: true, colours: true, direction: true });
  expect(game.puzzle.pieces.slice(0, 2)).toEqual([
    { shape: ["##", ".#"], colour: "red", locked: false },
    { shape: ["####"], colour: null, locked: true },
  ]);
  expect(game.placed).toEqual([{ piece: 1, shape: ["####"], row: 2, col: 0 }]);
  expect(formatGame(game)).toBe(VERSION_1.replaceAll("\r", ""));
});

test("any game in progress survives export and import", () => {
  const rules = fc.record(Object.fromEntries(RULES.map((rule) => [rule, fc.boolean()])));
  const property = fc.property(rules, fc.nat(999), fc.nat(8), (rules, seed, moves) => {
    const level = generate({ size: 6, difficulty: "hard", rules, seed });
    const game = level.solution.slice(0, moves).reduce(withPlaced, level);
    const read = parse(formatGame(game)).game;
    expect(formatGame(read)).toBe(formatGame(game));
    expect(firstRefused(read.puzzle, read.placed)).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([
  ["bare rows", "#..\n...\n\n##\n.#\n\n##"],
  ["slashes", "Board: #../...\n##/.#\n##"],
  ["a title, Windows line ends and a byte order mark", "\ufeffLevel 12\r\n\r\n#..\r\n...\r\n\r\n##/.#\r\n##\r\n"],
  ["doubled line ends", "#..\n\n...\n\n\n\n##\n\n.#\n\n\n\n##"],
  ["other marks", "X--\n_o0\n\nxx\n01\n\n11"],
  ["a spreadsheet's cells", "1;0;0\n0;0;0\n;;\n1;1;\n0;1;\n;;\n1;1;"],
  ["spaced cells", "# . .\n. . .\n\n# #\n. #\n\n# #"],
  ["three dots as one character", "#..\n…\n\n##/.#\n##"],
  ["a numbered list", "grid:\n#..\n...\npieces:\n1) ##/.#\n2) ##"],
  ["labels above rows", "BOARD 2x3\n#..\n...\nPiece 1\n##\n.#\nPiece 2\n##"],
  ["pieces first", "Piece 1: ##/.#\nPiece 2: ##\nBoard:\n#..\n..."],
  ["margins round a piece", "#..\n...\n\n....\n.##.\n..#.\n\n##.."],
])("reads %s", (_, text) => {
  expect(parse(text).game?.puzzle ?? parse(text)).toEqual(puzzleOf("#../...", "##/.# ##"));
});

test("reads a size for a board, copies of a piece, and rules in words", () => {
  const { game } = parse("Rules: Turning, no flipping\n2 x 3\n## x3");
  expect(game.puzzle).toEqual(puzzleOf(".../...", "## ## ##", { rotate: true }));
});

test.each([
  ["rotate, no direction locks", ["rotate"]],
  ["Colour matching off, Direction locks on", ["direction"]],
  ["rotation no, mirroring no, reach", ["reach"]],
  ["rotation: no mirroring: yes", ["mirror"]],
  ["no rotation no mirroring colours", ["colours"]],
  ["turn and flip", ["rotate", "mirror"]],
])("reads which rules are off in %j", (words, wanted) => {
  const { rules } = parse(`Rules: ${words}\n..\n\n#`).game.puzzle;
  expect(RULES.filter((rule) => rules[rule])).toEqual(wanted);
});

test.each([
  ['["##",\n "##"]', "##/##"],
  ["Piece 1: ##\n         .#", "##/.#"],
  ["##/.#\n###\n#", "##/.# ### #"],
  ["##\n ##", "##./.##"],
  [";1;1\n1;1;", ".##/##."],
  ["## #", "## #"],
  [" #\n###", ".#./###"],
  ["### x2\n# x2", "### ### # #"],
  ["## x2\n.#", "##/.# ##/.#"],
])("tells a list of pieces from one piece's rows: %j", (text, pieces) => {
  expect(parse(`..\n\n${text}`).game.puzzle).toEqual(puzzleOf("..", pieces));
});

test.each([
  [" \n", { kind: "empty-text" }],
  ["##\n##\n\n#", { kind: "empty-board" }],
  ["..\n..", { kind: "no-pieces" }],
  ["..\n\nPiece 1: #\nPiece 2: ..", { kind: "empty-piece", piece: 1 }],
  ["..\n..\n\n#./.#", { kind: "disconnected-piece", piece: 0 }],
  [`Level${",".repeat(4000)}!`, { kind: "long-line", line: 1 }],
  ["...\n\n<b>", { kind: "unclear-line", line: 3 }],
  ["...\n\n## <", { kind: "bad-mark", line: 3, character: "<" }],
  ["33x32\n#", { kind: "too-many-cells", count: 1056 }],
  ["99999x99999\n#", { kind: "too-many-cells" }],
  [`${".".repeat(1025)}\n\n#`, { kind: "too-many-cells", count: 1025 }],
  [`20x20\n${"Piece: #\n".repeat(257)}`, { kind: "too-many-pieces", count: 257 }],
  ["20x20\n# x999999999", { kind: "too-many-pieces" }],
  [`20x20\nPiece: ${"#".repeat(1025)}`, { kind: "piece-too-big", line: 2 }],
  [`20x20\nPiece: ${"#".repeat(200)}${"/#".repeat(199)} x100`, { kind: "piece-too-big", line: 2 }],
  [`3x3\n${"./\n".repeat(6600)}`, { kind: "board-size", line: 1 }],
  ["Rules: rotate=7\n..\n\n#", { kind: "bad-word", line: 1, text: "7" }],
  ["...\n..\n\n#", { kind: "row-length", line: 2, cells: 2, wanted: 3 }],
  ["...\n.?.\n\n#", { kind: "bad-mark", line: 2, character: "?" }],
  ["...\n\n## purple", { kind: "bad-word", line: 3, text: "purple" }],
  ["...\n\n## grün", { kind: "bad-word", line: 3, text: "grün" }],
  ["...\n\n## ?", { kind: "bad-mark", line: 3, character: "?" }],
  ["Board: 3x3\n...\n\n#", { kind: "board-size", line: 1 }],
  ["#..\n\n## at row 1 column 1", { kind: "misplaced", piece: 0, refusal: "wall" }],
  [VERSION_1 + VERSION_1, { kind: "second-board" }],
  [VERSION_1.replace("v1", "v2"), { kind: "newer-version", line: 1, version: 2 }],
  [VERSION_1.padEnd(MOST_CHARACTERS + 1), { kind: "too-long" }],
])("names the cause of refusal %#", (text, fault) => {
  expect(parse(text)).toMatchObject({ ok: false, fault });
});

test("mangled text is refused, or gives a legal game that can be written and read again", () => {
  const scraps = [..."#./\n\r\t ,:xR019-(", "\n\n", "Piece ", "Board", "at row 9", " x2", "locked", "4x4", "Rules "];
  const edit = fc.tuple(
    fc.nat(VERSION_1.length),
    fc.nat(6),
    fc.oneof(fc.constantFrom("", ...scraps), fc.string({ unit: "binary", maxLength: 2 })),
  );
  const mangled = fc
    .array(edit, { maxLength: 4 })
    .map((edits) =>
      edits.reduce((text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut), VERSION_1),
    );
  let read = 0;
  const property = fc.property(fc.oneof(mangled, fc.string({ unit: fc.constantFrom(...scraps) })), (text) => {
    const { ok, game } = parse(text);
    if (!ok) return;
    read++;
    expect([faultOf(game.puzzle), firstRefused(game.puzzle, game.placed)]).toEqual([null, null]);
    expect(parse(formatGame(game))).toEqual({ ok, game });
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
  expect(read).toBeGreaterThan(200);
});
