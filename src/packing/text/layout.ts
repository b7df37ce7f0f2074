// Finds the board among a puzzle's lines.
import { isSized } from "../../grid/text/blocks.ts";
import { rowsOn } from "../../grid/text/board.ts";
import type { Attempt } from "../../grid/text/readings.ts";
import { hasLightMark, type Line, lengthOf } from "../../grid/text/sheet.ts";
import { couldBePiece, type DrawnBoard, drawnBoard, refuseHuge } from "./board.ts";
import { refusal } from "./fault.ts";
import { isGiven, type Size, sizeIn } from "./size.ts";

export interface Parts {
  /** Drawn, or given by its size alone. */
  readonly board: DrawnBoard | Required<Size>;
  readonly isDoubleSpaced: boolean;
  /** The lines above the board that hold no piece. */
  readonly titles: readonly Line[];
  /** The lines above it and those below it that may hold pieces. */
  readonly rest: readonly (readonly Line[])[];
}

const isBlank = (line?: Line): boolean => line?.kind === "blank";
const startsPieces = ({ starts, kind }: Line): boolean => (starts === "piece" || starts === "pieces") && kind !== "prose";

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
    if (!isRow || (rows.length > 0 && (gap > (isDoubleSpaced ? 1 : 0) || line.starts || line.body.includes("/")))) break;
    rows.push(line);
    gap = 0;
    if (line.body.includes("/")) break;
  }
  return rows;
}

export function partsOf(all: readonly Line[], attempt: Attempt): Parts {
  // A size counts above the first drawing, or anywhere on a line that says it is the board's.
  const sizes = new Map<Line, Size>();
  let size: Size = {};
  let isAbove = true;
  for (const [index, line] of all.entries()) {
    const said = isAbove || /board|grid|size|rectangle|width|height/i.test(line.text) ? sizeIn(line, all[index + 1]) : {};
    const isNew = (said.rows === undefined || size.rows === undefined) && (said.cols === undefined || size.cols === undefined);
    if (isGiven(said) && isNew) {
      sizes.set(line, said);
      size = { rows: size.rows ?? said.rows, cols: size.cols ?? said.cols };
    } else if (line.kind === "drawn") isAbove = false;
  }
  const lines = all.map((line): Line => (sizes.has(line) ? { ...line, kind: "heading", body: "", notes: [], starts: line.starts === "board" ? "board" : undefined } : line));
  const sizeLines = lines.filter((_, index) => sizes.has(all[index] as Line));
  const labels = lines.filter((line) => line.starts === "board" && line.kind !== "prose");
  const [drawnLabel, second] = labels.filter((line) => !sizeLines.includes(line) && /^\W*(?:board|grid)\b/i.test(line.text));
  if (second) throw refusal({ kind: "second-board", line: second.number });

  const label = drawnLabel ?? labels.at(-1);
  const start = label ? lines.indexOf(label) : 0;
  const below = lines.slice(start);
  const isDoubleSpaced = doublesLineEnds(below);
  let rows = firstRows(below, isDoubleSpaced);
  const line = sizeLines.at(-1)?.number ?? 1;
  const { rows: height, cols: width } = size;
  const isSizeWhole = height !== undefined && width !== undefined;
  if (isSizeWhole) refuseHuge(height * width);
  const isUnderLabel = drawnLabel !== undefined && rows.length > 0;
  const fitsSize = isSizeWhole && [height, width].includes(rows.flatMap(rowsOn).length) && rows[0]?.number === line + 1 && rows.every((row) => lengthOf(row) * rows.length === height * width && rows.some(hasLightMark));
  if (isSizeWhole && !isUnderLabel && !fitsSize && couldBePiece(rows)) rows = [];
  const drawn = rows.length > 0 ? drawnBoard(rows, attempt) : undefined;
  const matches = (one?: number) => one === undefined || [drawn?.height, drawn?.width].includes(one);
  if (drawn && !(matches(height) && matches(width) && (!isSizeWhole || drawn.height * drawn.width === height * width))) {
    throw refusal({ kind: "board-size", line });
  }
  const board = drawn ?? (isSizeWhole ? { rows: height, cols: width } : undefined);
  if (!board) throw refusal({ kind: "no-board" });

  const top = lines.indexOf(rows[0] ?? sizeLines[0] ?? (lines[0] as Line));
  const isLeft = (one: Line) => !rows.includes(one) && !sizeLines.includes(one) && !labels.includes(one);
  const above = lines.slice(0, top).filter(isLeft);
  const pieces = above.findIndex((one) => startsPieces(one) || (one.kind === "drawn" && /#/.test(one.body)));
  const titles = above.slice(0, pieces < 0 ? undefined : pieces);
  return { board, isDoubleSpaced, titles, rest: [above.slice(titles.length), lines.slice(top).filter(isLeft)] };
}
