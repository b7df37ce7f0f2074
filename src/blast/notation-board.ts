import { drawRows } from "../grid/shape.ts";
import { boardKey, rowsOn } from "../grid/text/board.ts";
import { closedUp, drawingOf, inCells, type Mark, pitchOf } from "../grid/text/columns.ts";
import { wordsOf } from "../grid/text/lines.ts";
import { badMark, isMark, type Key } from "../grid/text/marks.ts";
import type { Habits } from "../grid/text/pieces.ts";
import type { Attempt } from "../grid/text/readings.ts";
import { hasLightMark, type Line, lengthOf } from "../grid/text/sheet.ts";
import type { Board } from "./board.ts";
import { refusal } from "./notation-fault.ts";
import { SIDES } from "./variant.ts";

interface Found {
  readonly rows: readonly Line[];
  readonly marks: readonly Mark[];
  readonly hasGaps: boolean;
}

const LONGEST_USUAL_PIECE = 5;

const isPieceLine = ({ starts }: Line): boolean => starts === "piece" || starts === "pieces";

/** A whole board on one line: its rows parted by slashes, or simply one after another. */
function unfolded(line: Line): Line[] {
  const cells = [...wordsOf(line.body).join("").replaceAll("/", "")];
  const side = Math.sqrt(cells.length);
  if (line.kind !== "drawn" || isPieceLine(line)) return [line];
  if (line.body.includes("/")) return rowsOn(line).length >= Math.min(...SIDES) - 1 ? rowsOn(line) : [line];
  if (!SIDES.includes(side)) return [line];
  return Array.from({ length: side }, (_, row) => ({
    ...line,
    body: cells.slice(row * side, (row + 1) * side).join(""),
  }));
}

/**
 * A board whose empty cells are blank, as a spreadsheet gives it. Its empty rows are blank lines as wide as the others.
 * The sheet may be wider than the board, and some programs drop the blanks at the ends of lines.
 */
function boardWithGaps(lines: readonly Line[], top: number, attempt: Attempt): Found | undefined {
  // A row with blanks at both ends looks framed by its bars, unless it is seen with the others.
  const barred = lines.slice(top, top + Math.min(...SIDES)).filter(({ body }) => body.includes("|"));
  const widthOf = (line?: Line) =>
    line && line.kind !== "prose" && !line.starts ? (drawingOf([line, ...barred]).widths[0] ?? 0) : -1;
  const width = widthOf(lines[top]);
  let start = top;
  while (lines[start - 1]?.kind === "blank" && widthOf(lines[start - 1]) === width) start--;
  const [largest, smaller] = SIDES.toSorted((a, b) => b - a).flatMap((side) => {
    const rows = lines.slice(start, start + side);
    const { marks, widths, isTable } = drawingOf(rows);
    const isEven = rows.every((row) => widthOf(row) === width);
    const isSquare = isEven && width === side;
    const ends = lines[start + side]?.kind !== "drawn" || lines[start + side]?.starts;
    const isInSheet = isEven && isTable && width > side && ends;
    const isTrimmed =
      isTable &&
      Math.max(...widths) === side &&
      rows.at(-1)?.kind === "drawn" &&
      rows.every((row) => widthOf(row) >= 0) &&
      ends;
    const isWhole = rows.length === side && marks.every(({ col }) => col < side) && marks.length < side * side;
    return isWhole && !rows.some(hasLightMark) && (isSquare || isInSheet || isTrimmed)
      ? { rows, marks, hasGaps: true }
      : [];
  });
  // Empty last rows and columns may be the board's, or part the board from its pieces.
  const hasMore = lines
    .slice(start + (smaller?.rows.length ?? 0))
    .some(({ kind, starts }) => kind === "drawn" && !starts);
  const isOpen = smaller && (hasMore || largest?.rows.length !== width);
  return isOpen && attempt.either("gaps", lines[top]?.number ?? 1) ? smaller : largest;
}

/** The side is the commonest length of the first rows, so that a row with a slip is the one that is faulted. */
function boardInFull(lines: readonly Line[]): Found {
  const drawn = lines.filter((line) => line.kind === "drawn" || isPieceLine(line));
  const end = drawn.findIndex(isPieceLine);
  const candidates = drawn.slice(0, end < 0 ? undefined : end);
  const lengths = candidates.slice(0, Math.min(...SIDES)).map(lengthOf);
  const count = (length: number) => lengths.filter((other) => other === length).length;
  const [side = 0] = lengths.toSorted((a, b) => count(b) - count(a));
  const rows = candidates.slice(0, side);
  const { marks } = drawingOf(rows);
  const stray = marks.find(({ mark }) => !isMark(mark));
  if (stray) throw badMark(stray);
  if (!SIDES.includes(side)) throw refusal({ kind: "board-size", line: drawn[0]?.number ?? 1, cells: side });

  for (const [index, row] of rows.entries()) {
    if (lengthOf(row) === side) continue;
    // Something much shorter after a blank line is the first piece.
    const isPiece = lengthOf(row) < side - 2 && lines[lines.indexOf(row) - 1]?.kind === "blank" && index > 0;
    if (isPiece) throw refusal({ kind: "missing-rows", line: rows[index - 1]?.number ?? 1, rows: index, side });
    throw refusal({ kind: "row-length", line: row.number, cells: lengthOf(row), side });
  }
  if (rows.length < side) {
    const line = (drawn[rows.length] ?? rows.at(-1))?.number ?? 1;
    throw refusal({ kind: "missing-rows", line, rows: rows.length, side });
  }
  // A piece as wide as the board needs a label.
  const next = candidates[side];
  const isOneRow =
    next && ([1, side].includes(wordsOf(next.body).length) || next.number === (rows.at(-1)?.number ?? 0) + 1);
  if (isOneRow && lengthOf(next) === side && !next.body.includes("/")) {
    throw refusal({ kind: "extra-row", line: next.number, side });
  }
  return { rows, marks, hasGaps: false };
}

/** The board starts at its label, or else at the first long row that is not under a label for pieces. */
function topOf(lines: readonly Line[]): number {
  const isRow = (line: Line) => line.kind === "drawn" && !isPieceLine(line);
  const label = lines.findIndex(({ starts, kind }) => starts === "board" && kind !== "prose");
  const pieces = lines.findIndex(isPieceLine);
  const isLong = (line: Line) => lengthOf(line) >= Math.min(...SIDES) && !line.body.includes("/");
  const long = lines.findIndex((line, index) => index >= label && isRow(line) && isLong(line));
  const first = lines.findIndex((line, index) => index >= label && isRow(line));
  if (long < 0 || first === long) return first;
  const between = lines.slice(first, long);
  const areSmall =
    between.at(-1)?.kind === "blank" && between.filter(isRow).every((line) => lengthOf(line) <= LONGEST_USUAL_PIECE);
  const isPiecesFirst = (pieces >= 0 && pieces < first) || areSmall;
  return isPiecesFirst || between.filter(isRow).every((line) => !hasLightMark(line) && /^\w$/.test(line.body.trim()))
    ? long
    : first;
}

/** `titles` stand above the board and hold no piece. `rest` is every other line that is not a row. */
export function takeBoard(all: readonly Line[], legend: Key, attempt: Attempt) {
  const lines = all.flatMap(unfolded);
  const top = topOf(lines);
  if (top < 0) throw refusal({ kind: "no-board" });
  const { rows, marks, hasGaps } = boardWithGaps(lines, top, attempt) ?? boardInFull(lines.slice(top));
  const key = boardKey(marks, legend, hasGaps, attempt);
  const filled = new Set(
    (hasGaps ? marks : closedUp(inCells(marks, 1))).flatMap(({ mark, row, col }) =>
      key.get(mark) ? `${row},${col}` : [],
    ),
  );
  const board: Board = drawRows(rows.length, rows.length, ({ row, col }) => filled.has(`${row},${col}`));

  const above = lines.slice(0, top).filter((line) => !rows.includes(line));
  const isPieceRow = ({ kind, body }: Line) =>
    kind === "drawn" && [...body].some((mark) => key.get(mark) && mark !== "1");
  const pieces = above.findIndex((line) => (isPieceLine(line) && line.kind !== "prose") || isPieceRow(line));
  const titles = above.slice(0, pieces < 0 ? undefined : pieces);
  const below = lines.slice(top).filter((line) => !rows.includes(line));
  const habits: Habits = {
    key,
    pitch: hasGaps ? 1 : pitchOf(drawingOf(rows.slice(-1)).marks),
    isDoubleSpaced: !hasGaps && rows.slice(1).every((row) => lines[lines.indexOf(row) - 1]?.kind === "blank"),
    isUnspaced: !hasGaps && rows.every(({ body }) => wordsOf(body).length === 1),
    isTray: true,
    mostCells: rows.length ** 2,
  };
  return {
    board,
    habits,
    titles,
    rest: [above.slice(titles.length).filter(({ starts }) => starts !== "board"), below],
  };
}
