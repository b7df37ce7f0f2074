// Finds the board among a puzzle's lines.
import { isSized } from "../../grid/text/blocks.ts";
import { drawingOf } from "../../grid/text/columns.ts";
import type { Attempt } from "../../grid/text/readings.ts";
import { hasLightMark, type Line, lengthOf } from "../../grid/text/sheet.ts";
import { couldBePiece, type DrawnBoard, drawnBoard, refuseHuge } from "./board.ts";
import { refusal } from "./fault.ts";
import { isGiven, type Size, sizeIn } from "./size.ts";

export interface Parts {
  /** Drawn, or given by its size alone. */
  readonly board: DrawnBoard | Required<Size>;
  /** Nothing says that the first drawing is the board, and it has the look of a piece. */
  readonly couldBePieceOnly: boolean;
  readonly isDoubleSpaced: boolean;
  /** The lines above the board that hold no piece. */
  readonly titles: readonly Line[];
  /** The lines above it and those below it that may hold pieces. */
  readonly rest: readonly (readonly Line[])[];
}

const USUAL_PIECE_SIDE = 5;
const TWO_NUMBERS = /(?:(?:\d+|\b(?:two|three|four|five|six|seven|eight|nine|ten)\b)(?:[^\d/:.-]+|$)){2}/i;

const isBlank = (line?: Line): boolean => line?.kind === "blank";
const startsPieces = ({ starts, kind }: Line): boolean =>
  (starts === "piece" || starts === "pieces") && kind !== "prose";

/** Some editors double every line end. Then only two blank lines or more part one thing from the next. */
function doublesLineEnds(lines: readonly Line[]): boolean {
  const [first, second] = lines.filter(({ kind }) => kind === "drawn");
  const isSpread = lines.every((line, index) => isBlank(line) || index === 0 || isBlank(lines[index - 1]));
  if (!isSpread || !first || !second || lengthOf(first) !== lengthOf(second)) return false;
  return !second.starts && !second.body.includes("/") && hasLightMark(second);
}

/** The rows that `lines` start with. */
function firstRows(lines: readonly Line[], isDoubleSpaced: boolean): Line[] {
  const rows: Line[] = [];
  let gap = 0;
  for (const line of lines) {
    gap = isBlank(line) ? gap + 1 : gap;
    if (isBlank(line)) continue;
    const isRow = line.kind === "drawn" && !startsPieces(line) && line.notes.length === 0 && !isSized(line.body);
    if (rows.length === 0 && !isRow && line.kind !== "drawn" && !startsPieces(line)) continue;
    if (!isRow || (rows.length > 0 && (gap > (isDoubleSpaced ? 1 : 0) || line.starts || line.body.includes("/"))))
      break;
    rows.push(line);
    gap = 0;
    if (line.body.includes("/")) break;
  }
  return rows;
}

/** In a table of walls alone, a blank line as wide as the rows is a row too, if an empty line ends the table. */
function withBlankRows(rows: Line[], lines: readonly Line[]): Line[] {
  const { isTable, widths } = drawingOf(rows);
  if (!rows[0] || !isTable || rows.some(hasLightMark)) return rows;
  const isRow = (line?: Line) =>
    line && !line.starts && line.kind !== "prose" && drawingOf([line]).widths[0] === widths[0];
  let start = lines.indexOf(rows[0]);
  let end = start;
  while (isBlank(lines[start - 1]) && isRow(lines[start - 1])) start--;
  while (isRow(lines[end])) end++;
  const isEnded =
    lines.slice(end).some(({ kind }) => kind === "drawn") && (lines[end]?.text === "" || lines[end]?.starts);
  return isEnded ? lines.slice(start, end) : [...lines.slice(start, lines.indexOf(rows[0])), ...rows];
}

/** A size counts above the first drawing, or anywhere on a line that says it is the board's. */
function statedSize(lines: readonly Line[]): { size: Size; sizeLines: Line[] } {
  const sizeLines: Line[] = [];
  let size: Size = {};
  let isAbove = true;
  for (const [index, line] of lines.entries()) {
    const isOfBoard = /board|grid|size|rectangle|width|height/i.test(line.text);
    const said = isAbove || isOfBoard ? sizeIn(line, lines[index + 1]) : {};
    const agrees = (["rows", "cols"] as const).every((side) => !size[side] || !said[side] || size[side] === said[side]);
    if (isGiven(said) && isOfBoard && !agrees) throw refusal({ kind: "second-board", line: line.number });
    if (isGiven(said) && agrees && (isOfBoard || !size.rows || !size.cols)) {
      sizeLines.push(line);
      size = { rows: size.rows ?? said.rows, cols: size.cols ?? said.cols };
    } else if (line.kind === "drawn") isAbove = false;
  }
  return { size, sizeLines };
}

/** Either way round, as people disagree on which figure comes first. */
function hasSize({ height, width }: Pick<DrawnBoard, "height" | "width">, { rows, cols }: Size): boolean {
  const is = (down: number, across: number) => (rows ?? down) === down && (cols ?? across) === across;
  return is(height, width) || is(width, height);
}

export function partsOf(all: readonly Line[], attempt: Attempt): Parts {
  const { size, sizeLines } = statedSize(all);
  const sizeLine = sizeLines.at(-1)?.number ?? 1;
  const whole = size.rows !== undefined && size.cols !== undefined ? { rows: size.rows, cols: size.cols } : undefined;
  if (whole) refuseHuge(whole.rows * whole.cols);
  const lines = all.filter((line) => !sizeLines.includes(line));
  const labels = lines.filter(({ starts, kind }) => starts === "board" && kind !== "prose");
  const [label = labels.at(-1), second] = labels.filter(({ text }) => /^\W*(?:board|grid)\b/i.test(text));
  if (second) throw refusal({ kind: "second-board", line: second.number });

  const start = label ?? sizeLines.find(({ starts }) => starts === "board");
  const below = lines.filter((line) =>
    label ? lines.indexOf(line) >= lines.indexOf(label) : line.number > (start?.number ?? 0),
  );
  const isDoubleSpaced = doublesLineEnds(below);
  const first = firstRows(below, isDoubleSpaced);
  // Under a size, rows that can be a piece are one, unless they follow it at once and fill it out.
  const fillsSize =
    first[0]?.number === sizeLine + 1 &&
    first.some(hasLightMark) &&
    hasSize({ height: first.length, width: lengthOf(first[0]) }, size);
  // So are a few rows that stand apart from the size, and do not have it.
  const isMisfit =
    (first[0]?.number ?? 0) > sizeLine + 1 &&
    first.length <= USUAL_PIECE_SIDE &&
    first.some(({ body }) => /[^\s.,;|]/.test(body)) &&
    !first.some((row) => hasSize({ height: first.length, width: lengthOf(row) }, size));
  const rows = whole && !label && !fillsSize && (couldBePiece(first) || isMisfit) ? [] : withBlankRows(first, below);
  const couldBePieceOnly =
    !label &&
    !whole &&
    first.length > 0 &&
    Math.max(first.length, ...first.map(lengthOf)) <= USUAL_PIECE_SIDE &&
    couldBePiece(first);
  // Two numbers above what could be a piece may be a size in a form that is not known.
  const figures = lines.find((line) => line.number < (first[0]?.number ?? 0) && TWO_NUMBERS.test(line.text));
  if (couldBePieceOnly && figures) throw refusal({ kind: "unclear-line", line: figures.number });
  const drawn = rows.length > 0 ? drawnBoard(rows, attempt) : undefined;
  if (drawn && !hasSize(drawn, size)) throw refusal({ kind: "board-size", line: sizeLine });
  const board = drawn ?? whole;
  if (!board) throw refusal({ kind: "no-board" });

  const others = lines.filter((line) => !rows.includes(line) && !labels.includes(line));
  const top = rows[0] ? lines.indexOf(rows[0]) : lines.findIndex(({ number }) => number >= sizeLine);
  const above = others.filter((line) => top < 0 || lines.indexOf(line) < top);
  const pieces = above.findIndex((line) => startsPieces(line) || line.kind === "drawn");
  const titles = above.slice(0, pieces < 0 ? undefined : pieces);
  return {
    board,
    couldBePieceOnly,
    isDoubleSpaced,
    titles,
    rest: [above.slice(titles.length), others.slice(above.length)],
  };
}
