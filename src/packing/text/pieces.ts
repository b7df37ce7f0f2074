import { type Cell, cellsOf, shapeOf } from "../../grid/shape.ts";
import { readRow, type TextLine, wordsOf } from "../../grid/text.ts";
import { COLOURS, MOST_CELLS, MOST_PIECES, type Piece } from "../puzzle.ts";
import { Unreadable } from "./fault.ts";

export interface WrittenPiece extends Piece {
  /** Where it is placed, if it is. */
  readonly at: Cell | null;
}

const LABEL = /^[\W_]*?(?:pieces?\b(?: ?\d+(?= ?[:=)]| ?$| [#x.]))? ?[:=)]?|\d+ ?[:)]|\d+\. (?=[#x.]))/i;
const PLACE = /\bat \(?(?:row )?(\d+) (?:col(?:umn)? )?(\d+)\)?/i;
const COPIES = /(?:^| )\(?(?:[×*] ?(\d+)|x ?(?![01]+\b)(\d+)|x(10+|11)\b|(\d+) (?:times|copies))\)?(?= |$)/i;
const COLOUR = new RegExp(COLOURS.join("|"), "i");
const WORD = /\(?(?<![\p{L}\d])(?![x01]+(?!\p{L}))\p{L}{2,}\)?/giu;

/** The line with single spaces for separators of any kind. */
export const plain = ({ text }: TextLine): string => wordsOf(text).join(" ");
export const isPieceLabel = (line: TextLine): boolean => LABEL.test(plain(line));

/** Whether the line holds what no board row can. "x10" could be three marks. */
export const isPieceLine = (line: TextLine): boolean =>
  isPieceLabel(line) || line.text.includes("/") || / [x×*] ?\d*[2-9]/i.test(plain(line));

function readMarks(text: string, line: number): string {
  const row = readRow(text);
  if (!row.ok) throw new Unreadable({ kind: "bad-mark", line, text: row.character });
  return row.marks;
}

const hasMarks = (line: TextLine): boolean => /[#x1]/i.test(plain(line).replace(LABEL, ""));

/** The lines gathered so far for one piece. */
interface Run {
  readonly last: TextLine;
  readonly hasMarks: boolean;
}

function splitBefore(lines: readonly TextLine[], starts: (line: TextLine, run: Run) => boolean): TextLine[][] {
  const runs: TextLine[][] = [];
  let run: Run | undefined;
  for (const line of lines) {
    const goesOn: boolean = run !== undefined && !starts(line, run);
    if (goesOn) runs.at(-1)?.push(line);
    else runs.push([line]);
    run = { last: line, hasMarks: (goesOn && run?.hasMarks) || hasMarks(line) };
  }
  return runs;
}

/** A label or a blank line starts the next piece. Between them, the lines are one piece's rows or a list of pieces. */
function blocksOf(lines: readonly TextLine[], blanksBetweenRows: boolean): TextLine[][] {
  const isApart = (line: TextLine, { last }: Run) =>
    blanksBetweenRows ? line.number > last.number + 2 : line.afterBlank;
  const paragraphs = splitBefore(lines, (line, run) => isPieceLabel(line) || (isApart(line, run) && run.hasMarks));
  return paragraphs.flatMap((paragraph) => {
    const repeats = (note: RegExp) => paragraph.filter((line) => note.test(plain(line))).length > 1;
    const isList = paragraph.some(({ text }) => text.includes("/")) || [PLACE, COPIES, COLOUR].some(repeats);
    return isList ? splitBefore(paragraph, (_, run) => run.hasMarks) : [paragraph];
  });
}

function readBlock(block: readonly TextLine[], gapsBetweenCells: boolean): WrittenPiece[] {
  let piece: WrittenPiece = { shape: [], colour: null, locked: false, at: null };
  let copies = 1;
  const rows = block.flatMap((source) => {
    const line = source.number;
    const text = plain(source)
      .replace(LABEL, "")
      .replace(PLACE, (_, row, col) => {
        piece = { ...piece, at: { row: Number(row) - 1, col: Number(col) - 1 } };
        return "";
      })
      .replace(COPIES, (_, ...numbers) => {
        copies = Number(numbers.find((number) => number !== undefined));
        return "";
      })
      .replace(WORD, (written) => {
        const word = written.replace(/[()]/g, "").toLowerCase();
        const colour = COLOURS.find((name) => name === word);
        if (!colour && word !== "locked") throw new Unreadable({ kind: "bad-word", line, text: word.slice(0, 30) });
        piece = colour ? { ...piece, colour } : { ...piece, locked: true };
        return "";
      })
      .trim();
    if (text === "") return [];
    const parts = text.split("/");
    const indent = parts.length > 1 ? 0 : indentOf(source);
    const read = parts.map((part) => ({ marks: readMarks(part, line), indent, line }));
    // "# #" may be two cells with a hole between them, and "## ##" two pieces or two rows.
    const isSpacedOut = (part: string) => gapsBetweenCells && wordsOf(part).every((word) => word.length === 1);
    if (parts.some((part) => wordsOf(part).length > 1 && !isSpacedOut(part))) {
      throw new Unreadable({ kind: "unclear-piece", line });
    }
    return read;
  });

  // Rows may stop at their last cell, but spaces in front of one leave its place in doubt.
  // Only in full rows that spell out their gaps can those spaces mean nothing.
  const [first] = rows;
  const isRagged = rows.some(({ marks }) => marks.length !== first?.marks.length);
  const spellsOutGaps = !isRagged && rows.some(({ marks }) => marks.includes("."));
  const shifted = rows.find(({ indent }) => indent !== first?.indent);
  if (shifted && !spellsOutGaps) throw new Unreadable({ kind: "unclear-piece", line: shifted.line });
  if (copies > MOST_PIECES) throw new Unreadable({ kind: "too-many-pieces", count: copies, limit: MOST_PIECES });
  const isHeading = rows.length === 0 && /^\W*pieces\b/i.test(block[0]?.text ?? "");
  const cells = cellsOf(rows.map(({ marks }) => marks));
  // Ragged rows can span millions of cells, so a stand-in is drawn for a piece that will be refused as too large.
  const sprawls = spanOf(cells.map(({ row }) => row)) * spanOf(cells.map(({ col }) => col)) > MOST_CELLS;
  const shape = sprawls ? ["#".repeat(MOST_CELLS + 1)] : shapeOf(cells);
  return Array.from({ length: isHeading ? 0 : copies }, (_, copy) => ({ ...piece, shape, at: copy ? null : piece.at }));
}

const spanOf = (places: readonly number[]): number =>
  places.length === 0 ? 0 : Math.max(...places) - Math.min(...places) + 1;

const indentOf = ({ text }: TextLine): number => /^[\s,;|[]*/.exec(text)?.[0].length ?? 0;

/** How the board was written tells how to read the pieces. */
export interface Style {
  readonly gapsBetweenCells: boolean;
  readonly blanksBetweenRows: boolean;
}

export function readPieces(lines: readonly TextLine[], style: Style): WrittenPiece[] {
  const blocks = blocksOf(lines, style.blanksBetweenRows);
  if (blocks.length > MOST_PIECES + 1)
    throw new Unreadable({ kind: "too-many-pieces", count: blocks.length, limit: MOST_PIECES });
  return blocks.flatMap((block) => readBlock(block, style.gapsBetweenCells));
}
