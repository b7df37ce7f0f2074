import { expect, test } from "vitest";
import { readPositions } from "../../../src/blast/notation.ts";

// Model-written texts, in the ways that people type and paste them.
const ROWS = ["........", "#.......", "#..##...", "#..##..#", "......##", "..#...##", "###.####", "##..####"];
const rows = (change = (row) => row) => ROWS.map(change).join("\n");
const cells =
  (filled, empty, gap = "") =>
  (row) =>
    [...row].map((mark) => (mark === "#" ? filled : empty)).join(gap);
const drawn = (...marks) => rows(cells(...marks));
const B = rows();
const bits = cells(1, 0, ", ");

const piecesOf = ({ pieces }) => pieces.flatMap((piece) => piece?.join("/") ?? []).join(" ");

test.each([
  ["a chat", `[10:32] Sam: stuck again 😭\n${B}\n[10:33] Sam: any ideas?\n😭😭😭`, ""],
  ["a chat with a name on each row", rows((row) => `[10:32] Sam: ${row}`), ""],
  ["a quoted mail", `On Monday you wrote:\n${rows((row) => `> ${row}`)}\n>\n> ##\n> #.`, "##/#."],
  ["a score above", `Score: 1200\nLevel 10\n${B}\nBest: 100`, ""],
  ["a date above", `12/03/2025\n${B}`, ""],
  ["a sentence with the pieces", `${B}\nmy pieces are ##/##, ### and #/#`, "##/## ### #/#"],
  ["bold labels", `**Board:**\n\`\`\`\n${B}\n\`\`\`\n**Pieces:**\n- ###\n- #./##`, "### #./##"],
  ["headings", `## Board\n${B}\n\n## Pieces\n###\n\n#\n#`, "### #/#"],
  ["underlined titles", `Board\n=====\n${B}\n\nPieces\n------\n###\n---\n##\n##`, "### ##/##"],
  ["pieces first", `Piece 1: ###\nPiece 2: #/#\n\n${B}`, "### #/#"],
  ["three labels on a line", `${B}\nPiece 1: ### Piece 2: #./## Piece 3: #`, "### #./## #"],
  [
    "labels over pieces side by side",
    `${B}\n\nPiece 1   Piece 2   Piece 3\n###       #.        #\n          ##        #`,
    "### #./## #/#",
  ],
  ["named pieces", `${B}\nL: #./#./##\nsquare: ##/##\nbar: ####`, "#./#./## ##/## ####"],
  ["names above pieces", `${B}\n\nT\n###\n.#.\n\nS\n.##\n##.`, "###/.#. .##/##."],
  ["numbers above pieces", `${B}\n\n1\n###\n\n2\n##\n##\n\n3\n#`, "### ##/## #"],
  ["slots from 0", `${B}\nslot 0: ##\nslot 1: empty\nslot 2: #`, "## #"],
  ["ordinals", `${B}\nfirst piece: ##\nsecond piece: #/#`, "## #/#"],
  ["squares by size", `${B}\nPieces: 2x2, 3 x 3`, "##/## ###/###/###"],
  ["copies", `${B}\n### x2\n\n#`, "### ### #"],
  ["rows parted by commas", `${B}\nPiece 1: ##, #.`, "##/#."],
  ["a piece under its label", `${B}\nPiece 1: ###\n           #\nPiece 2: ##\n##`, "###/..# ##/##"],
  ["a diagonal", `${B}\n\n#\n #\n  #`, "#../.#./..#"],
  ["a remark after a row", rows((row, at) => (at === 6 ? `${row} <- nearly full` : row)), ""],
  ["a legend", `X = empty, O = filled\n${drawn("O", "X")}\n\nOO\nOX`, "##/#."],
  ["a legend below", `${drawn(0, 1)}\n(0 = filled, 1 = empty)`, ""],
  ["O beside dots", `${drawn("O", ".")}\n\nOO\nOO`, "##/##"],
  ["x and o", `${drawn("x", "o", " ")}\n\nx x\nx o`, "##/#."],
  ["underscores", `${drawn("X", "_", " ")}\n\nX X X\n_ X _`, "###/.#."],
  ["stars", `${drawn("*", ".")}\n\n***`, "###"],
  ["T and F", drawn("T", "F"), ""],
  ["squares", `${drawn("■", "□")}\n\n■■\n■□`, "##/#."],
  ["circles", drawn("●", "○", " "), ""],
  ["shades", drawn("█", "░"), ""],
  ["checkboxes", drawn("[x]", "[ ]"), ""],
  ["black on white", `${drawn("⬛️", "⬜️")}\n\n⬛⬛⬛`, "###"],
  ["white on black", `${drawn("⬜", "⬛")}\n\n⬜⬜⬜`, "###"],
  ["many colours", `${rows((row, at) => cells([..."🟥🟩🟨🟪"][at % 4], "⬛")(row))}\n\n🟧🟧\n🟧⬛`, "##/#."],
  ["emoji by name", drawn(":blue_square:", ":white_large_square:"), ""],
  ["letters for colours", rows((row, at) => cells("RGBYP"[at % 5], ".")(row)), ""],
  ["numbers for colours", rows((row, at) => cells(at + 1, 0, " ")(row)), ""],
  ["a chess frame", `${rows((row, at) => `${8 - at} ${cells("#", ".", " ")(row)}`)}\n  a b c d e f g h`, ""],
  ["lettered rows", rows((row, at) => `${"ABCDEFGH"[at]} ${row}`), ""],
  ["rows from 0", `  0 1 2 3 4 5 6 7\n${rows((row, at) => `${at} ${cells(1, 0, " ")(row)}`)}`, ""],
  ["rows in words", rows((row, at) => `Row ${at + 1}: ${row}`), ""],
  ["rows as a numbered list", `${rows((row, at) => `${at + 1}. ${row}`)}\n\n1. ##\n2. #/#`, "## #/#"],
  ["numbers at both ends", rows((row, at) => `${at + 1} ${row} ${at + 1}`), ""],
  ["a drawn frame", `+--------+\n${rows((row) => `|${row}|`)}\n+--------+`, ""],
  ["a frame round blanks", `┌────────┐\n${rows((row) => `│${cells("█", " ")(row)}│`)}\n└────────┘`, ""],
  ["a ruled table", rows((row) => `| ${cells("X", " ", " | ")(row)} |\n+---+---+---+---+---+---+---+---+`), ""],
  [
    "a numbered Markdown table",
    `| |1|2|3|4|5|6|7|8|\n|---|---|---|---|---|---|---|---|---|\n${rows((row, at) => `|${at + 1}|${cells("X", " ", "|")(row)}|`)}`,
    "",
  ],
  ["a CSV with blanks", `${drawn("x", "", ",")}\n,,,,,,,\nx,x,,x,,,,\nx,,,x,,,,`, "##/#. #/#"],
  [
    "a sheet with headers",
    `\tA\tB\tC\tD\tE\tF\tG\tH\n${rows((row, at) => `${at + 1}\t${cells(1, "", "\t")(row)}`)}`,
    "",
  ],
  ["a sheet with a title", `My board;;;;;;;\n${drawn(1, 0, ";")}\n;;;;;;;\n1;1;1;;;;;`, "###"],
  [
    "Python",
    `board = [\n${rows((row) => `    [${bits(row)}],`)}\n]\npieces = [[[1, 1], [1, 0]], [[1], [1]], None]`,
    "##/#. #/#",
  ],
  ["NumPy", `np.array([${rows((row) => `[${bits(row)}],`)}])`, ""],
  ["NumPy's print", `[${rows((row) => ` [${cells(1, 0, " ")(row)}]`).trim()}]`, ""],
  ["C", `int board[8][8] = {\n${rows((row) => `  {${bits(row)}},`)}\n};`, ""],
  ["JavaScript", `const board = [\n${rows((row) => `  '${row}',`)}\n];\nconst piece1 = ['##', '.#'];`, "##/.#"],
  ["booleans", JSON.stringify(ROWS.map((row) => [...row].map((mark) => mark === "#"))), ""],
  [
    "spread JSON",
    JSON.stringify({ pieces: [["#", "#"], null, ["###"]], grid: ROWS, combo: { count: 0, left: 0 } }, null, 2),
    "#/# ###",
  ],
  ["YAML", `board:\n${rows((row) => `  - "${row}"`)}\npieces:\n  - "##/#."\n  - "###"`, "##/#. ###"],
  ["dashes after labels", `${B}\nPiece 1 - ###\nPiece 2 -> #./##`, "### #./##"],
  ["loose numbers", `${B}\n#1 ###\n2.##/##\n[3] #`, "### ##/## #"],
  ["a size above its piece", `${B}\n\n2x2\n##\n##\n\nPiece 2: L\n#.\n##`, "##/## #./##"],
  ["numbers above pieces in ones", `${drawn(1, 0)}\n\n1\n111\n\n2\n11`, "### ##"],
  ["copies in words", `${B}\n\n##\n##\n(two of these)`, "##/## ##/##"],
  ["a time and a vote", `${B}\n\n###\n\n10:11\n+1`, "###"],
  ["decimals", drawn("1.0", "0.0", ","), ""],
  ["a sheet with a spare column", rows((row) => `${cells("X", "", "\t")(row)}\t`), ""],
  ["pieces as records", JSON.stringify({ board: ROWS, blocks: [{ id: 7, shape: [[1], [1]], color: "red" }] }), "#/#"],
  ["bars with no frame", drawn("#", " ", "|"), ""],
  ["pieces first, with no labels", `###\n\n##\n#.\n\n${B}`, "### ##/#."],
  ["numbers with a dash or a hash", `${B}\n\n1 - ###\n2 - #./##\n\n#3\n#`, "### #./## #"],
  ["one string", ROWS.join(""), ""],
  ["one line of words", `board: ${ROWS.join(" ")}`, ""],
  ["a string with escapes", `"${ROWS.join("\\n")}"`, ""],
])("reads %s", (_, text, pieces) => {
  const all = readPositions(text);
  const read = all.readings?.map(({ value }) => [value.board.join("/"), piecesOf(value)].join(" ")) ?? all.fault;
  expect(read).toEqual([`${ROWS.join("/")} ${pieces}`]);
});

test.each([
  ["Piece 1: #|#|#", ["###", "#/#/#"]],
  ["Piece 1: 1x3", ["###", "#/#/#"]],
  ["##\n#", ["##/#.", "## #"]],
  ["# #\n# #", ["##/##", "#/# #/#"]],
  ["Pieces: ##|#.", ["## #", "##/#."]],
  ["Piece 1: [[0,0],[0,1],[0,2]]", ["###", "#/#/#"]],
])("offers both readings of %j", (text, readings) => {
  expect(readPositions(`${B}\n\n${text}`).readings?.map(({ value }) => piecesOf(value))).toEqual(readings);
});

test.each([
  "Pieces: L, T, square",
  "Piece 1: big L",
  "I have an L and a 2x2",
  "T L O",
  "two squares and a line",
  "### or ##",
  "xoxo",
  "three times",
  "L",
  "### vertical",
  "Piece 1: 1x4 vertical",
  "2 ###",
  "(0,0) (0,1) (1,0)",
  "Piece 1: ###/ #",
  "pieces: 3 long, 2 long",
])("refuses to guess at %j, and names its line", (text) => {
  expect(readPositions(`${B}\n\n${text}`)).toMatchObject({ ok: false, fault: { line: 10 } });
});

test("lists the lines that it does not use", () => {
  expect(readPositions(`Help!\n${B}\n\n###\nthanks`).readings[0].skipped).toEqual([1, 12]);
});
