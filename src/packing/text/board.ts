import { isProse, readRow, type TextLine, wordsOf } from "../../grid/text.ts";
import { type Board, colourOfMark, MOST_CELLS, OPEN, openBoard } from "../puzzle.ts";
import { Unreadable } from "./fault.ts";
import { isPieceLabel, isPieceLine, plain, type Style } from "./pieces.ts";

const BOARD_LINE = /^\W*(?:board|grid)\b ?[:=]?(.*)/i;
const SIZE = /^(\d+) ?(?:[x×*]|by) ?(\d+)$/i;

const isBoardLabel = (line: TextLine): boolean => BOARD_LINE.test(plain(line));
const afterLabel = (line: TextLine): string => (BOARD_LINE.exec(plain(line))?.[1] ?? plain(line)).trim();
const isTitle = ({ text }: TextLine): boolean =>
  isProse(text.replace(/[-_rygbo]/gi, OPEN)) || /[ac-fh-npqs-wz]{2}/i.test(text);

function sizeIn(line: TextLine): readonly number[] | undefined {
  // Without a label, "1x1" could be a row of marks.
  const isSize = isBoardLabel(line) || /[2-9]|^1[01] ?[x×] ?1[01]$/.test(plain(line));
  return isSize ? SIZE.exec(afterLabel(line))?.slice(1).map(Number) : undefined;
}

function readBoardRow({ text, number }: TextLine): string {
  const marks = [...wordsOf(text).join("")].map((character) => {
    if (colourOfMark(character.toUpperCase())) return character.toUpperCase();
    const cell = readRow(character.replace(/[-_o]/i, OPEN));
    if (!cell.ok) throw new Unreadable({ kind: "bad-mark", line: number, text: character });
    return cell.marks;
  });
  return marks.join("");
}

function readRows(lines: readonly TextLine[]): Board {
  const wanted = lines[0] ? readBoardRow(lines[0]).length : 0;
  return lines.map((line) => {
    const row = readBoardRow(line);
    if (row.length !== wanted)
      throw new Unreadable({ kind: "row-length", line: line.number, cells: row.length, wanted });
    return row;
  });
}

function sizedBoard([height = 0, width = 0]: readonly number[], rows: Board, line: number): Board {
  const count = height * width;
  if (count > MOST_CELLS) throw new Unreadable({ kind: "too-many-cells", count, limit: MOST_CELLS });
  if (rows.length === 0) return count > 0 ? openBoard(height, width) : [];
  if (rows.join("").length !== count || ![height, width].includes(rows.length))
    throw new Unreadable({ kind: "board-size", line });
  return rows;
}

/** The board is a size such as "6 x 10", or rows, or both. It starts under any titles. `rest` holds the pieces. */
export function takeBoard(lines: readonly TextLine[]): { board: Board; rest: TextLine[]; style: Style } {
  const [label, second] = lines.filter(isBoardLabel);
  if (second) throw new Unreadable({ kind: "second-board", line: second.number });
  const head = label ?? lines.find((line) => sizeIn(line) || isPieceLabel(line) || !isTitle(line));
  if (!head) throw new Unreadable({ kind: "empty-board" });
  const size = sizeIn(head);
  const above = lines.slice(0, lines.indexOf(head));
  const below = lines.slice(above.length + (size || label ? 1 : 0));

  // Some editors double every line end. Then only two blank lines or more part one thing from the next.
  const [first, next] = below;
  const looksLikeRow = next !== undefined && !isPieceLine(next);
  const blanksBetweenRows =
    looksLikeRow &&
    plain(next).length === (first && plain(first).length) &&
    below.slice(1).every((line) => line.afterBlank);
  const isApart = (line: TextLine, index: number) =>
    line.number - (below[index - 1] ?? head).number > (blanksBetweenRows ? 2 : 1) && (index > 0 || size !== undefined);
  const end = below.findIndex((line, index) => isPieceLine(line) || isApart(line, index));

  const inline = label && !size && afterLabel(label) ? afterLabel(label).split("/") : null;
  const taken = inline ? [] : below.slice(0, end < 0 ? undefined : end);
  const rows = readRows(inline?.map((text) => ({ ...head, text })) ?? taken);
  const piecesAbove = above.findIndex(isPieceLabel);
  return {
    board: size ? sizedBoard(size, rows, head.number) : rows,
    rest: [...(piecesAbove < 0 ? [] : above.slice(piecesAbove)), ...below.slice(taken.length)],
    style: { gapsBetweenCells: taken.some(({ text }) => wordsOf(text).length > 1), blanksBetweenRows },
  };
}
