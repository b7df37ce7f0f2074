// Finds the board among a puzzle's lines.
import { isSized } from "../../grid/text/blocks.ts";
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
  const below = lines.filter((line) => (label ? lines.indexOf(line) >= lines.indexOf(label) : line.number > (start?.number ?? 0)));
  const isDoubleSpaced = doublesLineEnds(below);
  const first = firstRows(below, isDoubleSpaced);
  // Under a size, rows that can be a piece are one, unless they follow it at once and fill it out.
  const fillsSize = first[0]?.number === sizeLine + 1 && first.some(hasLightMark) && hasSize({ height: first.length, width: lengthOf(first[0]) }, size);
  const rows = whole && !label && !fillsSize && couldBePiece(first) ? [] : first;
  const drawn = rows.length > 0 ? drawnBoard(rows, attempt) : undefined;
  if (drawn && !hasSize(drawn, size)) throw refusal({ kind: "board-size", line: sizeLine });
  const board = drawn ?? whole;
  if (!board) throw refusal({ kind: "no-board" });

  const others = lines.filter((line) => !rows.includes(line) && !labels.includes(line));
  const top = rows[0] ? lines.indexOf(rows[0]) : lines.findIndex(({ number }) => number >= sizeLine);
  const above = others.filter((line) => top < 0 || lines.indexOf(line) < top);
  const pieces = above.findIndex((line) => startsPieces(line) || line.kind === "drawn");
  const titles = above.slice(0, pieces < 0 ? undefined : pieces);
  return { board, isDoubleSpaced, titles, rest: [above.slice(titles.length), others.slice(above.length)] };
}
