// A board's size in words or figures.

import { SIZE } from "../../grid/text/labels.ts";
import { plain } from "../../grid/text/lines.ts";
import { type Line, lengthOf } from "../../grid/text/sheet.ts";

export interface Size {
  readonly rows?: number;
  readonly cols?: number;
}

const figure = (match: RegExpExecArray | null) => (match ? Number(match[1]) : undefined);

/** Empty where the line gives none. Two bare figures are rows by columns. */
export function sizeIn(line: Line, next?: Line): Size {
  const text = plain(line).replace(/^\W+|\((?=\d)|(?<=\d)\)/g, "");
  const nameLeads = /^\D*\b(?:rows|col(?:umn)?s|height|width|w|h) ?[:=]? ?\d/i.test(text);
  const isOfPieces = line.starts === "piece" || line.starts === "pieces";
  if (isOfPieces && !(line.kind === "heading" ? /\d ?[x×] ?\d/.test(text) : nameLeads)) return {};
  const [rows, cols] = nameLeads
    ? [/\b(?:rows|height|h) ?[:=]? ?(\d+)/i, /\b(?:col(?:umn)?s|width|w) ?[:=]? ?(\d+)/i]
    : [
        /(\d+) ?(?:cells )?(?:rows|high|tall|down|h)\b/i,
        /(?:rows of )(\d+)|(\d+) ?(?:cells )?(?:col(?:umn)?s|wide|across|w)\b/i,
      ];
  const wide = cols.exec(text);
  const named = { rows: figure(rows.exec(text)), cols: wide ? Number(wide[1] ?? wide[2]) : undefined };
  if (named.rows !== undefined || named.cols !== undefined) return named;

  // "10 10" over "01 11" is a row.
  const isRow = next?.kind === "drawn" && lengthOf(next) === lengthOf(line) && !/[2-9]/.test(text);
  const bare = isRow ? null : /^(?:(?:size|board|grid|dimensions)\W*)?(?![01] [01]$)([1-9]\d*) ([1-9]\d*)$/i.exec(text);
  const isMarks = line.kind === "drawn" && !/[2-9]/.test(line.body) && !SIZE.test(line.body.trim()) && !bare;
  const pair = isMarks ? null : (/(?<![\w.#])(\d+) ?(?:[x×*]|by) ?(\d+)(?![\w#])/i.exec(text) ?? bare);
  if (!pair) return {};
  const [first, second] = [Number(pair[1]), Number(pair[2])];
  const isWidthFirst = /\b(?:w|width|col(?:umn)?s) ?(?:[x×]|by) ?(?:h|height|rows)\b/i.test(text);
  return isWidthFirst ? { rows: second, cols: first } : { rows: first, cols: second };
}

export const isGiven = ({ rows, cols }: Size): boolean => rows !== undefined || cols !== undefined;
