// Turns blocks of rows into shapes.
import { drawRows, type Shape, shapeOf } from "../shape.ts";
import { type Block, blocksOf, isSized, type Layout } from "./blocks.ts";
import { byRow, closedUp, drawingOf, inCells, isRagged, leftOf, type Mark, pitchOf, sideBySide } from "./columns.ts";
import { copiesIn, isCount, NO_PIECE, SIZE } from "./labels.ts";
import { wordsOf } from "./lines.ts";
import { badMark, isLight, isMark, isUsualMark, type Key, weightOf } from "./marks.ts";
import { type Attempt, Refusal } from "./readings.ts";
import { hasLightMark, type Line, lengthOf } from "./sheet.ts";

export interface Habits extends Layout {
  /** The board's marks. */
  readonly key: Key;
  /** The columns from one of the board's cells to the next. Undefined where no board is drawn. */
  readonly pitch?: number;
  /** Nothing stands between the board's cells. */
  readonly isUnspaced?: boolean;
  /** In a piece's bounding box. */
  readonly mostCells: number;
}

export interface WrittenPiece {
  /** No rows for a slot that is written as empty. */
  readonly shape: Shape;
  readonly line: number;
  /** The number or letter of its label. */
  readonly tag?: string;
  readonly copies: number;
  readonly notes: readonly string[];
}

interface Context extends Habits {
  readonly attempt: Attempt;
  /** The label says that the block is one piece. */
  readonly isOne: boolean;
  readonly line: number;
}

const unclear = (line: number) => new Refusal({ kind: "unclear-piece", line });
const spanOf = (places: readonly number[]): number => Math.max(...places) - Math.min(...places) + 1;

/** The board's key holds where it leaves the piece some cell. Else the piece's heaviest marks are its cells. */
function filledAmong(marks: readonly Mark[], { key, line }: Context): Mark[] {
  const stray = marks.find(({ mark }) => !isMark(mark));
  if (stray) throw badMark(stray);
  const heaviest = Math.max(1, ...marks.map(({ mark }) => weightOf(mark)));
  const byWeight = (mark: string) => mark !== "0" && weightOf(mark) === heaviest;
  let filled = marks.filter(({ mark }) => key.get(mark) ?? byWeight(mark));
  if (filled.length === 0) filled = marks.filter(({ mark }) => /o/i.test(mark));
  if (filled.length === 0 && marks.some(({ mark }) => mark !== "0" && weightOf(mark) > 0)) throw unclear(line);

  // One letter is a piece's name, and several different ones are a word or a count.
  const odd = filled.find(({ mark }) => /[a-wyz2-9]/i.test(mark) && !key.get(mark));
  const kinds = new Set(filled.map(({ mark }) => mark.toLowerCase()));
  if (odd && kinds.size > 1) throw badMark(odd);
  if (odd && marks.length === 1) throw unclear(odd.line);
  // Two colours may be two pieces. One row that ends in a gap, in marks that the board lacks, is a word or a number.
  const isForeign = key.size > 0 && marks.every(({ mark, row }) => row === 0 && /\w/.test(mark) && !key.has(mark));
  const isMixed = [...kinds].filter((mark) => !"#x".includes(mark)).length > (kinds.has("#") ? 0 : 1);
  if (isMixed || (isForeign && filled.length > 0 && filled.at(-1) !== marks.at(-1))) throw unclear(line);
  return filled;
}

function shapeFrom(marks: readonly Mark[], context: Context): Shape {
  const cells = filledAmong(marks, context);
  const span = cells.length && spanOf(cells.map(({ row }) => row)) * spanOf(cells.map(({ col }) => col));
  if (span > context.mostCells) throw new Refusal({ kind: "piece-too-big", line: context.line });
  return shapeOf(cells);
}

/** A size is rows by columns, but people name a bar either way round. */
function boxOf(size: string, { attempt, isTray, line, mostCells }: Context): Shape {
  const [rows = 0, cols = 0] = SIZE.exec(size)?.slice(1).map(Number) ?? [];
  if (rows * cols > mostCells) throw new Refusal({ kind: "piece-too-big", line });
  const isTurned = isTray && rows !== cols && attempt.either("axes", line);
  return drawRows(isTurned ? cols : rows, isTurned ? rows : cols, () => true);
}

const marksIn = (rows: readonly string[], line: number): Mark[] =>
  rows.flatMap((text, row) => [...wordsOf(text).join("")].map((mark, col) => ({ mark, row, col, line })));

/** Pieces written along one line, with "/" between their rows. */
function shapesOnLine(source: Line, context: Context): Shape[] {
  const { attempt, isOne, isTray, line } = context;
  const text = source.body.trim().replace(/(?<=[1-9]) (?:[x×*]|by) (?=[1-9])/gi, "x");
  const one = (rows: readonly string[]) => shapeFrom(marksIn(rows, line), context);
  const isEven = (rows: readonly string[]) => !isRagged(marksIn(rows, line));
  if (SIZE.test(text)) return [boxOf(text, context)];

  const parts = text.split("/");
  const isSpacedOut = parts.every(
    (part) => wordsOf(part).length > 1 && wordsOf(part).every((w) => [...w].length === 1),
  );
  if (parts.length > 1 && isSpacedOut && isEven(parts)) return [one(parts)];
  const words = wordsOf(text.replace(/ *\/ */g, "/"));
  if (parts.length > 1 && !isEven(parts) && words.length === 1) {
    // A space on one side of a slash may stand for a gap, whose place cannot be told.
    if (/\S\/ | \/\S|\/ {2}/.test(text) || /^(?:[^:)]*[:)] )? +\S+\//.test(source.text)) throw unclear(line);
    if (text.includes(" / ") && isTray && !isOne && attempt.either("rows", line)) return parts.map((row) => one([row]));
  }
  if (parts.length === 1 && words.length > 1 && isEven(words) && !isSized(text)) {
    const couldBeRows = /\S\|\S/.test(text) || hasLightMark(source) || !isTray;
    if (isOne || (couldBeRows && attempt.either("rows", line))) return [one(words)];
  }
  if (words.length > 1 && words.includes("1") && /[#x]/i.test(text)) throw unclear(line);
  return words.map((word) => {
    if (NO_PIECE.test(word)) return [];
    return SIZE.test(word) ? boxOf(word, context) : one(word.split("/"));
  });
}

/** Marks with a space between each two are one piece, or thin ones side by side. */
function partsAtSpaces(marks: readonly Mark[], { attempt, isOne, pitch, line }: Context): Mark[][] {
  if (pitchOf(marks) !== 2) return sideBySide(marks, 1);
  const isSure = pitch !== 1 || isOne || isRagged(marks) || marks.some(({ mark }) => isLight(mark));
  return isSure || !attempt.either("gaps", line) ? [inCells(marks)] : sideBySide(marks, 1);
}

/** A first row that follows a label stands over the others only if they are indented to meet it. */
function underLabel(marks: readonly Mark[], { starts, text }: Line, { attempt, line }: Context): readonly Mark[] {
  const [first = [], ...others] = byRow(marks);
  const [start, rest] = [leftOf(first), others.flat()];
  const meets = leftOf(rest) > text.search(/\S/) && rest.some(({ col }) => col >= start);
  if (!starts || rest.length === 0 || meets) return marks;
  const indent = text.search(/\S/);
  const isBlockIndented = leftOf(rest) > indent && !isRagged(marks) && !marks.some(({ mark }) => isLight(mark));
  const origin = isBlockIndented && attempt.either("gaps", line) ? leftOf(rest) : indent;
  return [...first.map((mark) => ({ ...mark, col: mark.col - start + origin })), ...rest];
}

/** An emoji is as wide as two spaces in some fonts, and stands for one in others. */
function withEmojiSpaces(rows: readonly Line[], { attempt, line }: Context): readonly Line[] {
  const text = rows.map(({ body }) => body.trimEnd()).join("\n");
  const gaps = text.match(/ +/g) ?? [];
  const couldBeHalved =
    /\p{Emoji_Presentation}/u.test(text) && gaps.length > 0 && gaps.every(({ length }) => length % 2 === 0);
  return couldBeHalved && attempt.either("axes", line)
    ? rows.map((row) => ({ ...row, body: row.body.replaceAll("  ", " ") }))
    : rows;
}

function shapesInRows(rows: readonly [Line, ...Line[]], context: Context): Shape[] {
  const { attempt, isOne, isTray, line, pitch } = context;
  const hasBar = ({ body }: Line) => /\S\S\|\S\S/.test(body);
  if (rows.some(hasBar) && !rows.every(({ body }) => body.includes("|"))) throw unclear(line);
  const drawing = drawingOf(withEmojiSpaces(rows, context));
  const marks = drawing.isTable ? drawing.marks : underLabel(drawing.marks, rows[0], context);
  const isSteady = (row: Mark[]) => new Set(row.slice(1).map(({ col }, at) => col - (row[at]?.col ?? 0))).size <= 1;
  const hasEmpty = marks.some(({ mark }) => isLight(mark)) && new Set(marks.map(({ mark }) => mark)).size > 1;
  let parts: (readonly Mark[])[];
  // Rows that spell out their empty cells have no use for spaces.
  if (hasEmpty && !isRagged(marks) && byRow(marks).every(isSteady)) {
    const filled = filledAmong(closedUp(marks), context);
    const apart = sideBySide(filled, 1);
    parts = isTray && !isOne && apart.length > 1 && attempt.either("gaps", line) ? apart : [closedUp(marks)];
  } else if (drawing.isTable) parts = sideBySide(marks, 1);
  else if (pitchOf(marks) === pitch && pitch > 1) parts = sideBySide(inCells(marks), 1);
  else parts = sideBySide(marks, 2).flatMap((part) => partsAtSpaces(part, context));
  return parts.map((part) => shapeFrom(part, context));
}

function shapesIn({ rows: [first, ...others] }: Block, context: Context): Shape[] {
  if (!first) return [[]];
  const isCells = !first.body.includes("/") && lengthOf(first) === wordsOf(first.body).length && !isSized(first.body);
  const word = [first, ...others]
    .map(({ body, number }) => ({
      text: /\p{L}*[^\P{L}a-z]\p{L}*|\b[a-z]*[aeiu][a-z]+\b|\bor\b/u.exec(body)?.[0],
      number,
    }))
    .find(({ text }) => text && new Set(text).size > 1 && !NO_PIECE.test(text) && /\p{Ll}/u.test(text));
  if (word?.text) throw new Refusal({ kind: "bad-word", line: word.number, text: word.text.slice(0, 30) });
  // Under a board with no separators, those in "#|#|#" may part rows.
  const couldBeUpright = context.isUnspaced && context.isOne && isCells && /\S[,;|] ?[^\s,;|]/.test(first.body);
  if (couldBeUpright && others.length === 0 && context.attempt.either("rows", context.line)) {
    return [shapeFrom(marksIn(wordsOf(first.body), context.line), context)];
  }
  return others.length > 0 || isCells ? shapesInRows([first, ...others], context) : shapesOnLine(first, context);
}

/** A remark's "..." or emoji: one line with no label, and no mark that draws a piece. */
function isDecoration({ head, rows }: Block, { key, isTray }: Habits): boolean {
  if (rows.length === 0) return head.starts !== "piece";
  const isOrnament = (mark: string) => !isUsualMark(mark) || (isTray && /[*✅❌✓✔]/u.test(mark));
  const marks = [...(rows[0]?.body.trim() ?? "")];
  return (
    rows.length === 1 && !head.starts && marks.every((mark) => isOrnament(mark) && !/\w/.test(mark) && !key.has(mark))
  );
}

export function readPieces(lines: readonly Line[], habits: Habits, attempt: Attempt): WrittenPiece[] {
  return blocksOf(lines, habits, attempt).flatMap((block) => {
    const { head, rows, notes } = block;
    const line = (rows[0] ?? head).number;
    if (isDecoration(block, habits)) {
      if (rows.length === 0 && notes.length > 0) throw new Refusal({ kind: "unclear-line", line });
      if (head.starts !== "pieces") attempt.skip(line);
      return [];
    }
    const isOne = head.starts === "piece";
    const shapes = shapesIn(block, { ...habits, attempt, isOne, line });
    const counts = notes.filter(isCount);
    const isOneMeant = (isOne && head.tag !== undefined) || notes.length > 0;
    if ((shapes.length > 1 && isOneMeant) || counts.length > 1) throw unclear(line);
    const copies = copiesIn(counts[0] ?? "1");
    const others = notes.filter((note) => !counts.includes(note));
    return shapes.map((shape) => ({ shape, line, tag: head.tag, copies, notes: others }));
  });
}
