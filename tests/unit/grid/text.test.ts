import { expect, test } from "vitest";
import { drawingOf } from "../../../src/grid/text/columns.ts";
import { linesOf } from "../../../src/grid/text/lines.ts";
import { sheetOf } from "../../../src/grid/text/sheet.ts";

const sheet = (text) => sheetOf(text, { either: () => false, skip() {} }).lines;

test("numbers lines as an editor does, and undoes what keyboards do", () => {
  expect(linesOf("\uFEFF#\r\n\r…")).toEqual([
    { number: 1, text: "#" },
    { number: 2, text: "" },
    { number: 3, text: "..." },
  ]);
});

test("tells a title from a row with a slip", () => {
  expect(sheet("Level 10\n\n..#o#...").map(({ kind }) => kind)).toEqual(["prose", "blank", "drawn"]);
});

test.each([" ##\n# #", ",#,#\n#,,#", '"";"#";"#"\n"#";"";"#"'])("keeps each mark's column in %j", (text) => {
  expect(drawingOf(sheet(text)).marks.map(({ row, col }) => `${row},${col}`)).toEqual(["0,1", "0,2", "1,0", "1,2"]);
});
