// Where the marks of some lines stand.
import type { Cell } from "../shape.ts";
import type { Marked } from "./marks.ts";
import type { Line } from "./sheet.ts";

export interface Mark extends Marked, Cell {}

export interface Drawing {
  readonly marks: readonly Mark[];
  /** Each line's length in columns, with the gaps at its end. */
  readonly widths: readonly number[];
  /** The columns are a table's, so that an empty one is a whole cell. */
  readonly isTable: boolean;
}

const TAB_STOP = 8;

const unquoted = (text: string): string => text.replace(/["'`[\]]/g, "");

/** Bars frame a table only where every row has them at both ends. */
function fieldsOf(bodies: readonly string[], delimiter: string): string[][] {
  const isFramed = delimiter === "|" && bodies.every((body) => /^\s*(?:\|(?:.*\|)?\s*)?$/.test(body));
  return bodies
    .map((body) => (isFramed ? body.trim().slice(1, -1) : body))
    .map((inner) => inner.split(delimiter).map((field) => field.replace(/[\s,;|]/g, "")));
}

function charactersOf(body: string): string[] {
  const characters: string[] = [];
  for (const character of body.replace(/^ *\|(.*)\|\s*$/, "$1")) {
    if (character === "\t") characters.push(...Array(TAB_STOP - (characters.length % TAB_STOP)).fill(""));
    else characters.push(/[\s,;|]/.test(character) ? "" : character);
  }
  return characters;
}

export function drawingOf(lines: readonly Line[]): Drawing {
  const bodies = lines.map(({ body }) => unquoted(body));
  const table = [..."|\t;,"]
    .map((delimiter) => fieldsOf(bodies, delimiter))
    .find((rows) => rows.some(({ length }) => length > 1) && rows.flat().every((field) => [...field].length <= 1));
  const rows = table ?? bodies.map(charactersOf);
  const marks = rows.flatMap((cells, row) =>
    cells.flatMap((mark, col) => (mark ? { mark, row, col, line: lines[row]?.number ?? 0 } : [])),
  );
  return { marks, widths: rows.map(({ length }) => length), isTable: table !== undefined };
}

export const leftOf = (marks: readonly Cell[]): number => Math.min(...marks.map(({ col }) => col));

export function byRow(marks: readonly Mark[]): Mark[][] {
  const rows: Mark[][] = [];
  for (const mark of marks) {
    if (rows.at(-1)?.[0]?.row === mark.row) rows.at(-1)?.push(mark);
    else rows.push([mark]);
  }
  return rows;
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The columns from one cell to the next: 2 in "# . #". */
export function pitchOf(marks: readonly Mark[]): number {
  const left = leftOf(marks);
  return marks.reduce((pitch, { col }) => commonDivisor(pitch, col - left), 0) || 1;
}

/** One column for each cell, from 0. */
export function inCells(marks: readonly Mark[], pitch = pitchOf(marks)): Mark[] {
  const left = leftOf(marks);
  return marks.map((mark) => ({ ...mark, col: (mark.col - left) / pitch }));
}

/** With no gaps at all. */
export const closedUp = (marks: readonly Mark[]): Mark[] =>
  byRow(marks).flatMap((row) => row.map((mark, col) => ({ ...mark, col })));

export const isRagged = (marks: readonly Mark[]): boolean => new Set(byRow(marks).map(({ length }) => length)).size > 1;

/** The parts that stand side by side, with at least `gap` empty columns between them. */
export function sideBySide(marks: readonly Mark[], gap: number): Mark[][] {
  const columns = [...new Set(marks.map(({ col }) => col))].sort((a, b) => a - b);
  const partAt = new Map<number, Mark[]>();
  let part: Mark[] = [];
  for (const [index, col] of columns.entries()) {
    if (col - (columns[index - 1] ?? col) > gap) part = [];
    partAt.set(col, part);
  }
  for (const mark of marks) partAt.get(mark.col)?.push(mark);
  return [...new Set(partAt.values())];
}
