import { expect, test } from "vitest";
import { isProse, linesOf, readRow } from "../../../src/grid/text.ts";

test("reads every kind of mark, and where it stood", () => {
  expect(readRow('#X x,1;"."\t0')).toEqual({ ok: true, marks: "####..", offsets: [0, 1, 3, 5, 8, 11] });
});

test("names a stray character whole", () => expect(readRow("#🟦.")).toEqual({ ok: false, character: "🟦" }));

test("numbers lines as an editor does, and skips the blank ones", () => {
  expect(linesOf("\uFEFF#\r\n,,\r…\n")).toEqual([
    { number: 1, text: "#", afterBlank: false },
    { number: 3, text: "...", afterBlank: true },
  ]);
});

test("tells a title from a row with a slip", () => {
  expect(["Level 10", "# Board", "..#o#..."].map(isProse)).toEqual([true, true, false]);
});
