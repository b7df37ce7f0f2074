// Rewrites JSON, and the lists of programming languages, as the lines that a person would type.
import { drawRows, keyOf, shapeOf } from "../shape.ts";
import type { TextLine } from "./lines.ts";
import type { Attempt } from "./readings.ts";

/** Bounds on what a list can make the reader build. */
const MOST_DEPTH = 6;
const MOST_CELLS = 10_000;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !isList(value);
const isCell = (value: unknown): boolean =>
  typeof value === "string" ? [...value].length <= 1 : !isList(value) && !isRecord(value);
/** A colour's name is a filled cell. */
const isColour = (value: unknown): boolean =>
  typeof value === "string" && /^(?:red|orange|yellow|green|blue|purple|#[\da-f]{6})$/i.test(value);
const isRow = (value: unknown): boolean =>
  typeof value === "string" || (isList(value) && value.every((cell) => isCell(cell) || isColour(cell)));
const isPair = (value: unknown): value is [number, number] =>
  isList(value) && value.length === 2 && value.every((one) => Number.isInteger(one) && Number(one) >= 0);

/** Undefined for what is no list even with Python's and JavaScript's spellings made JSON's. */
function parsed(source: string): unknown {
  const relaxed = source
    .replace(/(?:\/\/|# ) *[a-z]{2}[^\n"']*$/gim, "")
    .replaceAll("'", '"')
    .replace(/\b(?:True|False|None)\b/g, (word) => word.toLowerCase().replace("none", "null"))
    .replace(/([{,]\s*)(\w+)\s*:/g, '$1"$2":')
    .replace(source.includes(":") ? /[()]/g : /[(){}]/g, (bracket) => ("({".includes(bracket) ? "[" : "]"))
    .replace(/,\s*(?=[\]}])/g, "");
  for (const text of [source, relaxed]) {
    try {
      return JSON.parse(text);
    } catch {}
  }
  return undefined;
}

function markOf(cell: unknown): string {
  if (typeof cell === "string") return [...cell].length > 1 ? "#" : cell.trim() || ".";
  // Beside -1, a 0 may be filled or empty.
  if (Number(cell) < 0) return "-";
  return Number(cell) > 0 ? "#" : ".";
}

const rowOf = (row: unknown): string => (isList(row) ? row.map(markOf).join("") : String(row));

/** Pairs are places where, as rows of two cells, they would hold an empty row or a number above 1. */
function pieceOf(value: unknown, swapsAxes: () => boolean): string {
  if (isRecord(value)) {
    const fields = Object.entries(value).filter(([key]) => !/^(?:id|name)$/i.test(key));
    const noteOf = (key: string, field: unknown) => (/^colou?r$/i.test(key) ? field : `${key} ${field}`);
    return fields.map(([key, field]) => (isList(field) ? pieceOf(field, swapsAxes) : noteOf(key, field))).join(" ");
  }
  if (!isList(value)) return String(value ?? "-");
  if (value.every((cell) => typeof cell === "number")) return rowOf(value);
  const isPlaces =
    value.every(isPair) &&
    new Set(value.map(String)).size === value.length &&
    value.every(([a, b]) => (a + 1) * (b + 1) <= 100) &&
    value.some(([a, b]) => a + b === 0 || Math.max(a, b) > 1);
  if (isPlaces) return keyOf(shapeOf(value.map(([a, b]) => (swapsAxes() ? { row: b, col: a } : { row: a, col: b }))));
  return keyOf(value.map((row) => rowOf(row).replaceAll(" ", ".") || ".")) || "-";
}

/** The engine's way to give a board: a size, and its walls as [row, column]. */
function withBoard(record: Record<string, unknown>): Record<string, unknown> {
  const { width, height, blocked, ...rest } = record;
  const size = [height, width];
  if (!isPair(size) || (size[0] + 1) * (size[1] + 1) > MOST_CELLS || !isList(blocked)) return record;
  if (!blocked.every((cell) => isPair(cell) && cell[0] < size[0] && cell[1] < size[1])) return record;
  const walls = new Set(blocked.map(String));
  return { board: drawRows(...size, ({ row, col }) => walls.has(`${row},${col}`)), ...rest };
}

/** Null for a value that reads as well where it stands, such as one row. */
function typed(label: string, value: unknown, swapsAxes: () => boolean): string[] | null {
  if (isRecord(value)) {
    const fields = Object.entries(withBoard(value)).filter(([key]) => key !== "dealt");
    if (fields.length > 0 && fields.every(([, field]) => isCell(field))) {
      return [`${label} ${fields.map(([key, field]) => `${key}: ${field}`).join(", ")}`];
    }
    return fields.flatMap(([key, field]) => typed(`${key}:`, field, swapsAxes) ?? `${key}: ${JSON.stringify(field)}`);
  }
  if (!isList(value) || value.length === 0 || /wall|hole|rule|size|locked|colou?r/i.test(label)) return null;
  if (/blocks/i.test(label) && value.every(isPair)) return null;
  const isOnePiece = /(?:piece|shape|slot)(?!s)|^\W*\w\W+$|^- $/i.test(label);
  if (isOnePiece && value.every(isRow)) return [`${label} ${pieceOf(value, swapsAxes)}`];
  const isPieces =
    /pieces|shapes|blocks|tray|hand/i.test(label) ||
    !value.every(isRow) ||
    value.some((row) => String(row).includes("/"));
  if (value.every(isCell)) return null;
  if (isPieces) {
    const isOneGrid = value.every(
      (row) => isList(row) && row.every(Number.isInteger) && row.length === rowOf(value[0]).length,
    );
    return ["Pieces:", ...(isOneGrid ? [value] : value).map((piece) => `Piece: ${pieceOf(piece, swapsAxes)}`), ""];
  }
  if (value.every(isPair) && !label.trim()) return ["", pieceOf(value, swapsAxes), ""];
  return ["", label, ...value.map(rowOf), ""];
}

/** Where each outermost pair of brackets starts and ends. */
function spansOf(text: string): [number, number][] {
  const spans: [number, number][] = [];
  let [start, depth] = [0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    if ("[{".includes(bracket)) {
      if (depth++ === 0) start = index;
      if (depth > MOST_DEPTH) break;
    } else if (depth > 0 && --depth === 0) spans.push([start, index + 1]);
  }
  return spans;
}

export function withListsTyped(lines: readonly TextLine[], attempt: Attempt): TextLine[] {
  const whole = lines.map(({ text }) => text).join("\n");
  const result: TextLine[] = [];
  let [done, number] = [0, 1];
  /** Passes on the text up to `end`. What is left of a line that a list took goes on only if it says something. */
  function keep(end: number, isBeforeList: boolean) {
    const parts = whole.slice(done, end).split("\n");
    for (const [index, text] of parts.entries()) {
      const isRemnant = (index === 0 && done > 0) || (isBeforeList && index === parts.length - 1);
      if (!isRemnant || /[^\s,;)`]/.test(text)) result.push({ number: number + index, text });
    }
    number += parts.length - 1;
  }
  for (const [start, end] of spansOf(whole)) {
    const source = whole.slice(start, end);
    const value = parsed(source);
    if (value === undefined) continue;
    const from = Math.max(done, whole.lastIndexOf("\n", start) + 1);
    const line = number + whole.slice(done, from).split("\n").length - 1;
    const label = whole.slice(from, start).replace(/^[\s,;`]+|(?<=[=:]).*\($/g, "");
    const texts = typed(label, value, () => attempt.either("axes", line));
    if (!texts) continue;
    keep(from, true);
    // A row keeps the number of the line that it stood on, where that can be told.
    const sourceLines = source.split("\n");
    for (const text of texts) {
      const offset = sourceLines.findIndex((one) => one.includes(`"${text}"`));
      result.push({ number: line + Math.max(0, offset), text });
    }
    [done, number] = [end, line + sourceLines.length - 1];
  }
  keep(whole.length, false);
  return result;
}
