// Gathers lines into blocks, each of which draws one piece or several side by side.

import { NO_PIECE, SIZE, SIZES } from "./labels.ts";
import { wordsOf } from "./lines.ts";
import type { Attempt } from "./readings.ts";
import { checkCaption, hasCount, skipRemark } from "./remarks.ts";
import { hasLightMark, type Line, lengthOf } from "./sheet.ts";

export interface Block {
  /** The line with the label, or else the first. */
  readonly head: Line;
  readonly rows: readonly Line[];
  readonly notes: readonly string[];
}

/** How the board was typed, and what the game expects. */
export interface Layout {
  /** A blank line stands between the board's rows, as some editors make it. */
  readonly isDoubleSpaced: boolean;
  /** The pieces fill a tray of a few slots, and are never turned. */
  readonly isTray: boolean;
}

export const isSized = (body: string): boolean => body.search(SIZES) >= 0;

const isWholePiece = ({ body }: Line): boolean =>
  body.includes("/") || NO_PIECE.test(wordsOf(body).join(" ")) || isSized(body);

const isDrawn = ({ kind }: Line): boolean => kind === "drawn";

/** A label, a sentence or a blank line ends a paragraph. */
function paragraphsOf(lines: readonly Line[], { isDoubleSpaced, isTray }: Layout, attempt: Attempt): Line[][] {
  const hasWideGaps = lines.some(
    (_, at) => at > 1 && lines.slice(at - 2, at + 1).every(({ kind }) => kind === "blank"),
  );
  const paragraphs: Line[][] = [];
  let gap = Number.POSITIVE_INFINITY;
  function goesOn(open: readonly Line[], line: Line): boolean {
    const last = open.findLast(isDrawn);
    if (line.starts || gap === Number.POSITIVE_INFINITY) return false;
    if (gap === 0 || !last) return true;
    if (isDoubleSpaced && (hasWideGaps || !isTray)) return gap === 1;
    const isTwin = lengthOf(last) === lengthOf(line) && ![last, line].some(isWholePiece);
    if (!isTwin || !isTray || !(isDoubleSpaced || open[0]?.starts === "piece")) return false;
    return hasLightMark(last) || hasLightMark(line) || attempt.either("rows", line.number);
  }
  for (const [index, line] of lines.entries()) {
    const open = paragraphs.at(-1);
    const isAboveDrawing = lines[index + 1]?.kind === "drawn" && !lines[index + 1]?.starts;
    if (line.kind !== "drawn" && isAboveDrawing) checkCaption(line);
    if (line.kind === "blank") gap++;
    else if (line.kind === "prose" && isAboveDrawing && hasCount(line)) {
      paragraphs.push([{ ...line, kind: "heading" }]);
      gap = 0;
    } else if (line.kind === "prose") {
      const below = lines.slice(index + 1, index + (/omino/i.test(line.text) ? 3 : 2));
      skipRemark(
        line,
        attempt,
        below.some((next) => isDrawn(next) && !next.starts),
      );
      if (open?.some(isDrawn)) gap = Number.POSITIVE_INFINITY;
    } else {
      if (open && goesOn(open, line)) open.push(line);
      else paragraphs.push([line]);
      gap = 0;
    }
  }
  return paragraphs;
}

/** A drawing's own size above it is its name. So is a lone letter or digit, unless it can be its first row. */
function startsWithName([first, ...rest]: readonly Line[], isNumbered: boolean, attempt: Attempt): boolean {
  if (!first || !rest[0]) return false;
  const name = first.body.trim();
  const sides = [rest.length, Math.max(...rest.map(lengthOf))];
  const size = SIZE.exec(name)?.slice(1).map(Number);
  if (size) return !rest.some(isWholePiece) && String(size.sort()) === String(sides.sort());
  if (first.starts) return /^[a-wyz](?:[ -]\w+)?$/i.test(name) && rest[0].body.includes("#");
  if (!/^[a-z1-9]$/i.test(name)) return false;
  if (name === "1" && isNumbered) return true;
  if (/[x1]/i.test(name) && rest[0].body.includes(name) && rest.some(isWholePiece)) return false;
  const isUsed = rest.some(({ body }) => body.toLowerCase().includes(name.toLowerCase()));
  const isSpelledOut = rest.some(hasLightMark) && !/o/i.test(name) && rest.every((row) => lengthOf(row) > 1);
  if (!isUsed || isSpelledOut) return true;
  const couldBeName = !/[x1]/i.test(name) && first.body.startsWith(name) && lengthOf(rest[0]) > 1;
  return couldBeName && attempt.either("names", first.number);
}

/** Whether each line of the paragraph is a piece of its own. */
function isList(paragraph: readonly Line[], isOnly: boolean, layout: Layout, attempt: Attempt): boolean {
  const rows = paragraph.filter(isDrawn);
  const kinds = paragraph.flatMap(({ notes }) => notes.map((note) => note.replace(/\d+|\W/g, "").toLowerCase()));
  const repeatsNote =
    new Set(kinds).size < kinds.length || kinds.filter((kind) => /^(?:re|ye|gr|bl)/.test(kind)).length > 1;
  if (rows.some(isWholePiece) || (repeatsNote && rows.length > 1)) return true;
  // "###" over "#" is an L or two pieces. Where blank lines part other pieces, it is the L.
  const isBars = rows.every((row) => !hasLightMark(row) && /^\S+$/.test(row.body.trimEnd()));
  const couldBeList = isOnly && layout.isTray && isBars && new Set(rows.map(lengthOf)).size > 1;
  return couldBeList && paragraph[0]?.starts !== "piece" && attempt.either("rows", rows[1]?.number ?? 0);
}

/** Notes on lines of their own go with the piece above them, or with the one below if the list starts with some. */
function itemsOf(paragraph: readonly Line[]): Line[][] {
  const notesLead = paragraph.slice(0, paragraph.findIndex(isDrawn)).some(({ notes }) => notes.length > 0);
  const items: Line[][] = [[]];
  for (const line of paragraph) {
    if (items.at(-1)?.some(isDrawn) && (isDrawn(line) || notesLead)) items.push([]);
    items.at(-1)?.push(line);
  }
  return items;
}

export function blocksOf(lines: readonly Line[], layout: Layout, attempt: Attempt): Block[] {
  const paragraphs = paragraphsOf(lines, layout, attempt);
  const isOnly = paragraphs.filter((paragraph) => paragraph.some(isDrawn)).length === 1;
  const isNumbered = paragraphs.some(([first]) => first?.body.trim() === "2");
  return paragraphs.flatMap((whole) => {
    const rows = whole.filter(isDrawn);
    const name = startsWithName(rows, isNumbered, attempt) ? rows[0] : undefined;
    const paragraph = whole.map((line): Line => (line === name ? { ...line, kind: "heading" } : line));
    const items = isList(paragraph, isOnly, layout, attempt) ? itemsOf(paragraph) : [paragraph];
    return items.flatMap((item) =>
      item[0] ? { head: item[0], rows: item.filter(isDrawn), notes: item.flatMap(({ notes }) => notes) } : [],
    );
  });
}
