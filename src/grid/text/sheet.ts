// Tells the lines that draw something from labels, rulers and sentences.
import { COPIES, hasPieceLabel, type Label, labelIn, NEXT_LABEL, NO_PIECE, SIZES } from "./labels.ts";
import { linesOf, type TextLine, wordsOf } from "./lines.ts";
import { withListsTyped } from "./lists.ts";
import { isLight, isMark, isUsualMark, type Key, legendIn } from "./marks.ts";
import { type Attempt, Refusal } from "./readings.ts";

export interface Line extends TextLine, Omit<Label, "text"> {
  /** A `heading` has a label or notes, and nothing drawn. */
  readonly kind: "blank" | "prose" | "heading" | "drawn";
  /** The text with its label and notes blanked, so that marks keep their columns. */
  readonly body: string;
  /** Such as "x3" or "red". */
  readonly notes: readonly string[];
}

/** In characters. Sorting a line takes time in the square of its length. */
const LONGEST_LINE = 4000;

/** A time, an address or a score is often made of ones, noughts and dots. */
const CHATTER = /^[\s"]*(?:\d\d:\d\d(?: [ap]m)?|https?:\S+|[a-z]+[aeiu][a-z]* \d+|\d+!|\+1)[\s,;"!]*$/i;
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
  if (new Set(characters.filter((one) => /\w/.test(one) && !/[0_]/.test(one))).size === 1 && characters.every(isMark))
    return true;
  const isWord =
    /^\W*\p{L}*[^\P{L}xo]\p{L}*[^#\w]*$/iu.test(body) && unusual.length * 3 >= (body.match(/\p{L}/gu)?.length ?? 1);
  return !isWord && unusual.length * 2 <= characters.length;
}

function lineOf(source: TextLine, notePatterns: readonly RegExp[], drawsWithOnes: boolean, attempt: Attempt): Line {
  // "count: 2" has a colon, and is no label.
  const uncounted = source.text.replace(COPIES, (note) => (/[:=]/.test(note) ? blanked(note) : note));
  const { text: label, ...named } = labelIn(uncounted.replace(/\(x\d+\)(?=:)/, blanked), drawsWithOnes);
  const notes: string[] = [];
  let text = source.text;
  for (const pattern of [...notePatterns, COPIES]) {
    text = text.replace(pattern, (note) => blanked(notes[notes.push(note) - 1] ?? ""));
  }
  // Quotes, bars and tabs count for columns in the label's row as in the others.
  let body = label.replace(/[^\t"'`[\]|]/gu, " ") + text.slice(label.length).replace(COMMENT, "");
  if (wordsOf(body).every((word) => /^(?:true|false)$/i.test(word)) && wordsOf(body).length > (label ? 1 : 0)) {
    body = body.replace(/true/gi, "1").replace(/false/gi, "0");
  }
  body = body.replace(/\\n/g, "/").replace(/(?<=\S),? (?:and|&|\+) /g, ", ");
  const line = { ...source, ...named, body, notes };
  if (CHATTER.test(text) && !hasPieceLabel(text) && !/board|grid|pieces|tray/i.test(label))
    return { ...source, body: text, notes, kind: "prose" };
  if (COMMENT.test(text)) attempt.skip(source.number);
  if (wordsOf(body).length === 0) return { ...line, kind: label || notes.length > 0 ? "heading" : "blank" };
  // "Score: 100" is no row.
  const isFigure = named.starts === "name" && /^\d{1,7}$/.test(wordsOf(body).join(""));
  const isPiece = named.starts === "piece" && named.tag !== undefined && hasPieceLabel(source.text);
  const isDrawn = isPiece || NO_PIECE.test(wordsOf(body).join("")) || (isDrawing(body) && !isFigure);
  return { ...line, kind: isDrawn ? "drawn" : "prose" };
}

const ROW_NUMBERS = [
  /^(?: *\|)? *(?:row ?|r(?=\d))?(\d\d?|[a-z])(?: *(?=\|)|[\s,;])/i,
  /(?<=\S)[\s,;]+(\d\d?|[a-z]) *$/i,
];

/** Added to a letter's value in base 36, so that no count runs on from numbers to letters. */
const LETTERS = 100;

/** Neighbouring lines whose numbers or letters count up from the first, or down to it. */
function countedRuns(lines: readonly TextLine[], pattern: RegExp): TextLine[][] {
  const runs: { lines: TextLine[]; counts: number[] }[] = [];
  let open: (typeof runs)[number] | undefined;
  for (const line of lines) {
    const name = pattern.exec(line.text)?.[1]?.toLowerCase();
    const count =
      Number.parseInt(name ?? "", name && /\d/.test(name) ? 10 : 36) + (/\d/.test(name ?? "") ? 0 : LETTERS);
    const goesOn = open && Math.abs(count - (open.counts.at(-1) ?? 0)) === 1 && !open.counts.includes(count);
    if (!open || !goesOn) open = runs[runs.push({ lines: [], counts: [] }) - 1];
    open?.lines.push(line);
    open?.counts.push(count);
  }
  return runs
    .filter(({ counts }) => [1, LETTERS + 10].some((one) => counts.includes(one) && counts.includes(one + 1)))
    .map((run) => run.lines);
}

/** Numbers beside rows are dropped. Numbers before pieces become their labels. */
function withoutRowNumbers(lines: readonly TextLine[], pattern: RegExp): TextLine[] {
  const changed = new Map<TextLine, string>();
  for (const run of countedRuns(lines, pattern)) {
    const rests = run.map(({ text }) => text.replace(pattern, ""));
    if (!rests.every(isDrawing)) continue;
    const isGrid =
      rests.every((rest) => !rest.includes("/")) &&
      rests.some((rest) => /[\t,;|]/.test(rest) || [...rest].some(isLight));
    for (const [index, line] of run.entries()) {
      if (isGrid) changed.set(line, rests[index] ?? "");
      else if (pattern === ROW_NUMBERS[0])
        changed.set(line, line.text.replace(pattern, "$1: ").replace(/: [-–—] (?=\S)/, ": "));
    }
  }
  return lines.map((line) => ({ ...line, text: changed.get(line) ?? line.text }));
}

/** A line of dashes is a row only in a text that draws with dashes. */
function withoutFrames(lines: readonly TextLine[]): TextLine[] {
  const drawsWith = (dash: string) =>
    isLight(dash) &&
    lines.some(({ text }, index) => {
      if (DIVIDER.test(text))
        return (
          text.includes(dash) &&
          [1, 2].some((step) => text === lines[index + step]?.text && (step === 1 || !lines[index + 1]?.text.trim()))
        );
      return /[-_—][^\s\d]|[^\s\d:][-_—]/.test(text) && text.includes(dash) && isDrawing(text) && !FRAME.test(text);
    });
  const dividers = [..."-_=~—"].filter((dash) => !drawsWith(dash));
  return lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const isUnderHeader =
      /^[\s|:-]*\|[\s|:-]*$/.test(line.text) && line.text.includes("-") && above?.text.includes("|");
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
  const isNumbered = (line?: Line) => line?.kind === "drawn" && line.starts && !hasPieceLabel(line.text);
  for (const line of lines) {
    const last = runs.at(-1)?.at(-1);
    if (isNumbered(line) && isNumbered(last) && isAlike(line, last)) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  const first = lines.find(({ kind }) => kind === "drawn");
  return runs.flatMap((run) => {
    const isBoard =
      run.length > (run[0] === first ? 1 : 3) && run.some((line) => lengthOf(line) > 1 && hasLightMark(line));
    return isBoard ? run.map(({ starts, tag, ...row }) => row) : run;
  });
}

/** The text's lines, sorted, and what its legend says. `notes` match what a game lets a piece's line add. */
export function sheetOf(text: string, attempt: Attempt, notes: readonly RegExp[] = []): { lines: Line[]; legend: Key } {
  const typed = withListsTyped(linesOf(text), attempt);
  const long = typed.find((line) => line.text.length > LONGEST_LINE);
  if (long) throw new Refusal({ kind: "long-line", line: long.number, limit: LONGEST_LINE });
  const sources = ROW_NUMBERS.reduce(
    withoutRowNumbers,
    withoutFrames(typed.filter((line) => legendIn(line).length === 0)),
  );
  // "1." is a row in a text that draws with ones and dots, and elsewhere a piece's number.
  const drawsWithOnes = !sources.some((line) => /[#x][#x.]|\.[#x]|[▀-▟■-◿⬛🟥-🟫]|^\s*2\.\s*$/iu.test(line.text));
  const lines = sources
    .flatMap((line) => line.text.split(NEXT_LABEL).map((part) => ({ ...line, text: part })))
    .map((line) => lineOf(line, notes, drawsWithOnes, attempt));
  return { lines: inContext(lines), legend: new Map(typed.flatMap(legendIn)) };
}
