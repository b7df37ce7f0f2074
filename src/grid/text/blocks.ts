// Gathers lines into blocks, each of which draws one piece or several side by side.
import { wordsOf } from "./lines.ts";
import type { Attempt } from "./readings.ts";
import { hasLightMark, type Line, lengthOf, NO_PIECE, SIZES, skipRemark } from "./sheet.ts";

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
  const hasWideGaps = lines.some((_, at) => at > 1 && lines.slice(at - 2, at + 1).every(({ kind }) => kind === "blank"));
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
    if (line.kind === "blank") gap++;
    else if (line.kind === "prose") {
      const below = lines.slice(index + 1, index + (/omino/i.test(line.text) ? 3 : 2));
      skipRemark(line, attempt, below.some((next) => isDrawn(next) && !next.starts));
      if (open?.some(isDrawn)) gap = Number.POSITIVE_INFINITY;
    } else {
      if (open && goesOn(open, line)) open.push(line);
      else paragraphs.push([line]);
      gap = 0;
    }
  }
  return paragraphs;
}

/** A lone letter or digit above a drawing is its name, unless it can be its first row. */
function withoutName(rows: readonly Line[], attempt: Attempt): readonly Line[] {
  const [first, ...rest] = rows;
  const name = first?.body.trim() ?? "";
  if (!first || first.starts || !rest[0] || !/^[a-z\d]$/i.test(name) || name === "0") return rows;
  if (/[x1]/i.test(name) && rest[0].body.includes(name) && rest.some(isWholePiece)) return rows;
  const isUsed = rest.some(({ body }) => body.toLowerCase().includes(name.toLowerCase()));
  const isSpelledOut = rest.some(hasLightMark) && !/o/i.test(name) && rest.every((row) => lengthOf(row) > 1);
  if (!isUsed || isSpelledOut) return rest;
  const couldBeName = !/[x1]/i.test(name) && first.body.startsWith(name) && lengthOf(rest[0]) > 1;
  return couldBeName && attempt.either("names", first.number) ? rest : rows;
}

/** Whether each line of the paragraph is a piece of its own. */
function isList(paragraph: readonly Line[], isOnly: boolean, layout: Layout, attempt: Attempt): boolean {
  const rows = paragraph.filter(isDrawn);
  const kinds = paragraph.flatMap(({ notes }) => notes.map((note) => note.replace(/\d+|\W/g, "").toLowerCase()));
  const repeatsNote = new Set(kinds).size < kinds.length || kinds.filter((kind) => /^(?:re|ye|gr|bl)/.test(kind)).length > 1;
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
  return paragraphs.flatMap((whole) => {
    const rows = new Set(withoutName(whole.filter(isDrawn), attempt));
    const paragraph = whole.filter((line) => !isDrawn(line) || rows.has(line));
    const items = isList(paragraph, isOnly, layout, attempt) ? itemsOf(paragraph) : [paragraph];
    return items.flatMap((item) =>
      item[0] ? { head: item[0], rows: item.filter(isDrawn), notes: item.flatMap(({ notes }) => notes) } : [],
    );
  });
}
