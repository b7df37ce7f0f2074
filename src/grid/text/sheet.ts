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

export const SIZE = /^([1-9]\d*) ?(?:[x×*]|by) ?([1-9]\d*)$/i;
export const SIZES = /(?<![^\s,;|"])[1-9]\d* ?(?:[x×*]|by) ?[1-9]\d*(?![^\s,;|"])/gi;
export const COPIES =
  /(?<![^\s,;("])\(?(?:(?<!\b\d+ (?=[x×*] ))(?:[×*] ?\d+|x ?[1-9]\d*)|\d+ (?:times|copies)(?: of)?|[1-9]\d* ?[x×](?= +[^\s\d/]))\)?(?![^\s,;:"])/giu;
export const NO_PIECE = /^(?:[-–—]|none|used|empty|null)$/i;

const PIECE_LABEL = /^[\W_]{0,9}?(?:piece|slot|shape|block|tile|p) ?#?(\d+|[a-c])(?:["']?\s*[:=)]|\.?(?=[\s,;"]|$))/i;
const NEXT_LABEL = /(?<=[^\s:=\w]|[x\d])[\s,;]+(?=(?:piece|slot|shape) ?\d+ ?[:=)])|(?<= [x×] ?\d)[,;] (?=\S)/i;
const NUMBER_LABEL = /^[\s"']*\(?(\d+|[a-z])(?: ?[:=)]|(?<=\d)\.(?= +[^\s./]| +\.+[^\s.]| +\.{3}|\s*$))/i;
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
  const isLabels = /^(?:[\s,;|]*(?:piece|slot|shape) ?\d+:?){2,}[\s,;|]*$/i.test(text);
  return isLabels || (characters.length >= 3 && RULERS.some((ruler) => ruler.startsWith(characters)));
}

/** Mostly usual marks and no word, or one letter over and over, as in "FF.". */
function isDrawing(body: string): boolean {
  if (wordsOf(body.replace(SIZES, "")).length === 0) return true;
  const characters = charactersIn(body);
  const unusual = characters.filter((character) => !isUsualMark(character));
  if (new Set(characters.filter((one) => /\w/.test(one) && !/[0_]/.test(one))).size === 1 && characters.every(isMark)) return true;
  const isWord = /^\W*\p{L}*[^\P{L}xo]\p{L}*[^#\w]*$/iu.test(body) && unusual.length * 3 >= (body.match(/\p{L}/gu)?.length ?? 1);
  return !isWord && unusual.length * 2 <= characters.length;
}

function labelIn(text: string, drawsWithOnes: boolean): Pick<Line, "starts" | "tag"> & { label: string } {
  const numbered = drawsWithOnes && /^\W*[01]+\.\s*$/.test(text) ? null : NUMBER_LABEL.exec(text);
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

const ROW_NUMBERS = [/^(?: *\|)? *(?:row ?)?(\d\d?|[a-z])(?: *(?=\|)|[\s,;])/i, /(?<=\S)[\s,;]+(\d\d?|[a-z]) *$/i];

/** Added to a letter's value in base 36, so that no count runs on from numbers to letters. */
const LETTERS = 100;

/** Neighbouring lines whose numbers or letters count up from the first, or down to it. */
function countedRuns(lines: readonly TextLine[], pattern: RegExp): TextLine[][] {
  const runs: { lines: TextLine[]; counts: number[] }[] = [];
  let open: (typeof runs)[number] | undefined;
  for (const line of lines) {
    const name = pattern.exec(line.text)?.[1]?.toLowerCase();
    const count = Number.parseInt(name ?? "", name && /\d/.test(name) ? 10 : 36) + (/\d/.test(name ?? "") ? 0 : LETTERS);
    const goesOn = open && Math.abs(count - (open.counts.at(-1) ?? 0)) === 1 && !open.counts.includes(count);
    if (!open || !goesOn) open = runs[runs.push({ lines: [], counts: [] }) - 1];
    open?.lines.push(line);
    open?.counts.push(count);
  }
  return runs.filter(({ counts }) => [1, LETTERS + 10].some((one) => counts.includes(one) && counts.includes(one + 1))).map((run) => run.lines);
}

/** Numbers beside rows are dropped. Numbers before pieces become their labels. */
function withoutRowNumbers(lines: readonly TextLine[], pattern: RegExp): TextLine[] {
  const changed = new Map<TextLine, string>();
  for (const run of countedRuns(lines, pattern)) {
    const rests = run.map(({ text }) => text.replace(pattern, ""));
    if (!rests.every(isDrawing)) continue;
    const isGrid = rests.every((rest) => !rest.includes("/")) && rests.some((rest) => /[\t,;|]/.test(rest) || [...rest].some(isLight));
    for (const [index, line] of run.entries()) {
      if (isGrid) changed.set(line, rests[index] ?? "");
      else if (pattern === ROW_NUMBERS[0]) changed.set(line, line.text.replace(pattern, "$1: "));
    }
  }
  return lines.map((line) => ({ ...line, text: changed.get(line) ?? line.text }));
}

/** A line of dashes is a row only in a text that draws with dashes. */
function withoutFrames(lines: readonly TextLine[]): TextLine[] {
  const drawsWith = (dash: string) =>
    isLight(dash) &&
    lines.some(({ text }, index) => {
      if (DIVIDER.test(text)) return text.includes(dash) && [1, 2].some((step) => text === lines[index + step]?.text && (step === 1 || !lines[index + 1]?.text.trim()));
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
  const first = lines.find(({ kind }) => kind === "drawn");
  return runs.flatMap((run) => {
    const isBoard = run.length > (run[0] === first ? 1 : 3) && run.some((line) => lengthOf(line) > 1 && hasLightMark(line));
    return isBoard ? run.map(({ starts, tag, ...row }) => row) : run;
  });
}

/** The text's lines, sorted, and what its legend says. `notes` match what a game lets a piece's line add. */
export function sheetOf(text: string, attempt: Attempt, notes: readonly RegExp[] = []): { lines: Line[]; legend: Key } {
  const typed = withListsTyped(linesOf(text), attempt);
  const sources = ROW_NUMBERS.reduce(withoutRowNumbers, withoutFrames(typed.filter((line) => legendIn(line).length === 0)));
  // "1." is a row in a text that draws with ones and dots, and elsewhere a piece's number.
  const drawsWithOnes = !sources.some((line) => /[#x][#x.]|\.[#x]|[▀-▟■-◿⬛🟥-🟫]|^\s*2\.\s*$/iu.test(line.text));
  const lines = sources
    .flatMap((line) => line.text.split(NEXT_LABEL).map((part) => ({ ...line, text: part })))
    .map((line) => lineOf(line, notes, drawsWithOnes, attempt));
  return { lines: inContext(lines), legend: new Map(typed.flatMap(legendIn)) };
}

const DRAWN_IN_PROSE = /#[#/]|[./]#|xx|[▀-▟■-◿⬛⬜🟥-🟫]/iu;
const SHAPE_IN_PROSE =
  /\d ?[x×] ?\d|\b(?:vertical|horizontal|upright|\w*omino(?:es|s)?\b)|\b[ILJTSZ][ -](?:[Ss]hape|[Pp]iece|[Bb]lock)|\ban? (?:[LJTSZ]\b|square|bar|dot|corner)/;

/** Skips a sentence among the pieces, unless it draws one, or names one and is no caption to a drawing. */
export function skipRemark(line: Line, attempt: Attempt, isCaption = false): void {
  const isListed = line.starts === "piece" || (line.starts === "pieces" && !line.text.includes("?"));
  if (DRAWN_IN_PROSE.test(line.body)) {
    const text = /\p{L}*[^\P{L}xo]\p{L}*/iu.exec(line.body)?.[0].slice(0, 30);
    throw new Refusal(text ? { kind: "bad-word", line: line.number, text } : { kind: "unclear-line", line: line.number });
  }
  if (isListed || (SHAPE_IN_PROSE.test(line.text) && !isCaption) || /^\W*(?:\p{Lu}\W+)+\p{Lu}\W*$|\(\d+, ?\d+\)/u.test(line.text)) {
    throw new Refusal({ kind: isListed ? "unclear-piece" : "unclear-line", line: line.number });
  }
  attempt.skip(line.number);
}
