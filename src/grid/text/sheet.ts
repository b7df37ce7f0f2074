// Tells the lines that draw something from labels, rulers and sentences.
import { linesOf, type TextLine, wordsOf } from "./lines.ts";
import { withListsTyped } from "./lists.ts";
import { isLight, isMark, isUsualMark, type Key, legendIn } from "./marks.ts";
import { type Attempt, Refusal } from "./readings.ts";

export interface Line extends TextLine {
  /** A `heading` has a label or notes, and nothing drawn. */
  readonly kind: "blank" | "prose" | "heading" | "drawn";
  /** What the label says follows: the board, any number of pieces, or one piece. A `name` may be anyone's. */
  readonly starts?: "board" | "pieces" | "piece" | "name";
  /** The number or letter of a piece's label. */
  readonly tag?: string;
  /** The text with its label and notes blanked, so that marks keep their columns. */
  readonly body: string;
  /** Such as "x3" or "red". */
  readonly notes: readonly string[];
}

export const SIZE = /^(\d+) ?(?:[x×*]|by) ?(\d+)$/i;
export const COPIES =
  /(?<![^\s,;("])\(?(?:(?<!\d )(?:[×*] ?\d+|x ?[1-9]\d*)|\d+ (?:times|copies)(?: of)?|\d+ ?[x×](?= +[^\s\d]))\)?(?![^\s,;:"])/giu;
export const NO_PIECE = /^(?:[-–—]|none|used|empty|null)$/i;

const PIECE_LABEL = /^[\W_]{0,9}?(?:piece|slot|shape|block|tile|p) ?#?(\d+|[a-c])(?:["']?\s*[:=)]|\.?(?=[\s,;"]|$))/i;
const NEXT_LABEL = /(?<=[^\s:=\w]|[x\d])[\s,;]+(?=(?:piece|slot|shape) ?\d+ ?[:=)])|(?<=[x×] ?[2-9])[,;] (?=\S)/i;
const NUMBER_LABEL = /^[\s"']*\(?(\d+|[a-z])(?: ?[:=)]|(?<=\d)\.(?= +[^\s.]| +\.+[^\s.]| +\.{3}|\s*$))/i;
const BULLET = /^ *[-*•](?= +(?:[^\s,;|]{2}|#\s*$))/;
const WORD_LABEL = /^[^#]{0,80}[\p{L}\d][\])"']? ?[:=]|^#+ \p{L}[^#]{0,80}[:=]/u;
const BARE_LABEL = /^[\W_]{0,9}(?:board|grid|pieces?|shapes?|tray)\b(?= *$| +[^\p{L}\s]| +x)|^ *(?:\p{L}+,? )+(?=#[#./])/iu;
const COMMENT = /\s(?:\/\/|<-+|←|# (?=[a-z]{3}))\s*\p{L}.*/u;

/** Row and column numbers, a table's rules, and frames. */
const RULERS = ["0123456789101112131415", "123456789101112131415", "1234567890123456789", "abcdefghijklmnopqrstuvwxyz"];
const FRAME = /^(?=.*(?:[─-╿]|\+ ?[-=]|[-=] ?\+|\| ?:?---+:? ?\|.*\|))[\s─-╿+|:=-]+$/;
const DIVIDER = /^\s*([-_=~—])\1{2,}\s*$/;

const charactersIn = (text: string): string[] => [...wordsOf(text).join("").replaceAll("/", "")];
const blanked = (text: string): string => " ".repeat([...text].length);
export const lengthOf = ({ body }: Line): number => charactersIn(body).length;
export const hasLightMark = ({ body }: Line): boolean => charactersIn(body).some(isLight);

function isRuler({ text }: TextLine): boolean {
  const characters = wordsOf(text).join("").toLowerCase();
  const isLabels = /^(?:\W*(?:piece|slot|shape) ?\d+:?){2,}\W*$/i.test(text);
  return isLabels || (characters.length >= 3 && RULERS.some((ruler) => ruler.startsWith(characters)));
}

/** Mostly usual marks and no word, or one letter over and over, as in "FF.". */
function isDrawing(body: string): boolean {
  if (wordsOf(body).every((word) => SIZE.test(word)) || SIZE.test(body.trim())) return true;
  const characters = charactersIn(body);
  const unusual = characters.filter((character) => !isUsualMark(character));
  if (new Set(unusual).size === 1 && /[a-z2-9]/i.test(unusual[0] ?? "") && !/^\s*\p{Lu}\p{Ll}/u.test(body)) return true;
  const isWord = /^\W*\p{L}*[^\P{L}xo]\p{L}*[^#\w]*$/iu.test(body) && unusual.length > 0;
  return !isWord && unusual.length * 2 <= characters.length;
}

function labelIn(text: string, drawsWithOnes: boolean): Pick<Line, "starts" | "tag"> & { label: string } {
  const numbered = drawsWithOnes && /^\W*[01]\.\s*$/.test(text) ? null : NUMBER_LABEL.exec(text);
  const tagged = PIECE_LABEL.exec(text) ?? numbered ?? BULLET.exec(text);
  if (tagged) return { label: tagged[0], starts: "piece", tag: tagged[1] };
  const label = (WORD_LABEL.exec(text) ?? BARE_LABEL.exec(text))?.[0] ?? "";
  if (/pieces|shapes|tray|blocks|tiles|hand\b|ominoe?s/i.test(label)) return { label, starts: "pieces" };
  if (/board|grid|field/i.test(label)) return { label, starts: "board" };
  if (/piece|shape/i.test(label)) return { label, starts: "piece" };
  return label ? { label, starts: "name" } : { label };
}

function lineOf(source: TextLine, notePatterns: readonly RegExp[], drawsWithOnes: boolean, attempt: Attempt): Line {
  const { label, ...named } = labelIn(source.text, drawsWithOnes);
  const notes: string[] = [];
  let text = source.text;
  for (const pattern of [...notePatterns, COPIES]) {
    text = text.replace(pattern, (note) => blanked(notes[notes.push(note) - 1] ?? ""));
  }
  let body = blanked(label) + text.slice(label.length).replace(COMMENT, "");
  if (wordsOf(body).every((word) => /^(?:true|false)$/i.test(word)) && wordsOf(body).length > (label ? 1 : 0)) {
    body = body.replace(/true/gi, "1").replace(/false/gi, "0");
  }
  body = body.replace(/\\n/g, "/").replace(/(?<=\S),? (?:and|&) /g, ", ");
  const line = { ...source, ...named, body, notes };
  if (COMMENT.test(text)) attempt.skip(source.number);
  if (wordsOf(body).length === 0) return { ...line, kind: label || notes.length > 0 ? "heading" : "blank" };
  // "Score: 100" is no row.
  const isFigure = named.starts === "name" && /^\d{1,7}$/.test(wordsOf(body).join(""));
  const isPiece = named.starts === "piece" && named.tag !== undefined && PIECE_LABEL.test(source.text);
  const isDrawn = isPiece || NO_PIECE.test(wordsOf(body).join("")) || (isDrawing(body) && !isFigure);
  return { ...line, kind: isDrawn ? "drawn" : "prose" };
}

/** Drops the numbers or letters that count the rows, at either end of three or more lines in a row. */
function withoutRowNumbers(lines: readonly TextLine[]): TextLine[] {
  const ends = [/^[\s|]{0,9}(?:row ?)?(\d\d?|[a-z])(?:[\s,;|]|$)/i, /[\s|](\d\d?|[a-z]) *$/i];
  return ends.reduce(
    (all, end) => {
      const values = all.map(({ text }) => end.exec(text)?.[1]?.toLowerCase() ?? "");
      const counts = values.map((value) => (/[a-z]/.test(value) ? value.charCodeAt(0) : Number.parseInt(value, 10)));
      const step = (index: number) => (counts[index + 1] ?? Number.NaN) - (counts[index] ?? Number.NaN);
      const startsCount = (index: number) => Math.abs(step(index)) === 1 && step(index) === step(index + 1);
      return all.map((line, index) => {
        if (![index - 2, index - 1, index].some(startsCount) || /\p{L}{4} ?\d+ *$/u.test(line.text)) return line;
        return { ...line, text: line.text.replace(end, line.text.includes("|") ? "|" : "$&").replace(end, "") };
      });
    },
    [...lines],
  );
}

/** A line of dashes is a row only in a text that draws with dashes. */
function withoutFrames(lines: readonly TextLine[]): TextLine[] {
  const drawsWith = (dash: string) =>
    isLight(dash) &&
    lines.some(({ text }, index) => {
      if (DIVIDER.test(text)) return text.includes(dash) && text === lines[index + 1]?.text;
      return /[-_—][^\s\d]|[^\s\d:][-_—]/.test(text) && text.includes(dash) && isDrawing(text) && !FRAME.test(text);
    });
  const dividers = [..."-_=~—"].filter((dash) => !drawsWith(dash));
  return lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const isUnderHeader = /^[\s|:-]*\|[\s|:-]*$/.test(line.text) && line.text.includes("-") && above?.text.includes("|");
    if (isUnderHeader && above && (isRuler(above) || !isDrawing(above.text))) return [];
    const isEmptyHeader = /^[\s|]+$/.test(line.text) && /^\|[\s|:-]*---/.test(lines[index + 1]?.text ?? "");
    if (isRuler(line) || FRAME.test(line.text) || isEmptyHeader) return [];
    return dividers.includes(DIVIDER.exec(line.text)?.[1] ?? " ") ? { ...line, text: "" } : line;
  });
}

/** Lines that are told by their neighbours: a row in unusual marks, and rows that each have a label. */
function inContext(lines: Line[]): Line[] {
  const isAlike = (line: Line, other?: Line) =>
    other?.kind === "drawn" && lengthOf(other) === lengthOf(line) && !(line.body + other.body).includes("/");
  for (const order of [[...lines.keys()], [...lines.keys()].reverse()]) {
    for (const index of order) {
      const line = lines[index];
      if (line?.kind !== "prose" || line.starts || !charactersIn(line.body).every(isMark)) continue;
      const isWords = /[aeiu]/i.test(line.body) && !/[#.]{2}|[#.]\S|(\w)\1.*(\w)\2/.test(line.body);
      if (isWords || ![lines[index - 1], lines[index + 1]].some((other) => isAlike(line, other))) continue;
      lines[index] = { ...line, kind: "drawn" };
    }
  }
  // A piece of one row has no empty cell, so labelled lines that have some are the rows of one grid.
  const runs: Line[][] = [];
  const isNumbered = (line?: Line) => line?.kind === "drawn" && line.starts && !PIECE_LABEL.test(line.text);
  for (const line of lines) {
    const last = runs.at(-1)?.at(-1);
    if (isNumbered(line) && isNumbered(last) && isAlike(line, last)) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) =>
    run.length > 1 && run.some((line) => lengthOf(line) > 1 && hasLightMark(line))
      ? run.map(({ starts, tag, ...row }) => row)
      : run,
  );
}

/** The text's lines, sorted, and what its legend says. `notes` match what a game lets a piece's line add. */
export function sheetOf(text: string, attempt: Attempt, notes: readonly RegExp[] = []): { lines: Line[]; legend: Key } {
  const typed = withListsTyped(linesOf(text), attempt);
  const sources = withoutRowNumbers(withoutFrames(typed.filter((line) => legendIn(line).length === 0)));
  const drawsWithOnes = sources.some((line) => /^[\s.01]*1[\s.01]*$/.test(line.text) && !/^\s*1\.\s*$/.test(line.text));
  const lines = sources
    .flatMap((line) => line.text.split(NEXT_LABEL).map((part) => ({ ...line, text: part })))
    .map((line) => lineOf(line, notes, drawsWithOnes, attempt));
  return { lines: inContext(lines), legend: new Map(typed.flatMap(legendIn)) };
}

const DRAWN_IN_PROSE = /#[#/]|[./]#|xx|[▀-▟■-◿⬛⬜🟥-🟫]/iu;
const SHAPE_IN_PROSE =
  /\d ?[x×] ?\d|\b(?:vertical|horizontal|upright|(?:mono|d|tr)omino)|\b[ILJTSZ][ -](?:[Ss]hape|[Pp]iece|[Bb]lock)|\ban? (?:[LJTSZ]\b|square|bar|dot|corner)/;

/** Skips a sentence among the pieces, unless it draws or names one. */
export function skipRemark(line: Line, attempt: Attempt): void {
  const isListed = line.starts === "piece" || (line.starts === "pieces" && !line.text.includes("?"));
  if (DRAWN_IN_PROSE.test(line.body)) {
    const text = /\p{L}*[^\P{L}xo]\p{L}*/iu.exec(line.body)?.[0].slice(0, 30);
    throw new Refusal(text ? { kind: "bad-word", line: line.number, text } : { kind: "unclear-line", line: line.number });
  }
  if (isListed || SHAPE_IN_PROSE.test(line.text) || /^\W*(?:\p{Lu}\W+)+\p{Lu}\W*$|\(\d+, ?\d+\)/u.test(line.text)) {
    throw new Refusal({ kind: isListed ? "unclear-piece" : "unclear-line", line: line.number });
  }
  attempt.skip(line.number);
}
