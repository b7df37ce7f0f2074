import { keyOf } from "../grid/shape.ts";
import { isProse, linesOf, readRow, type TextLine, wordsOf } from "../grid/text.ts";
import { BOARD_SIZE, type Board } from "./board.ts";
import { type NotationFault, Refusal } from "./notation-fault.ts";
import { readTray, startsTray } from "./notation-tray.ts";
import { EMPTY_TRAY, type Position } from "./position.ts";
import { type Combo, MAX_COMBO, NO_COMBO } from "./scoring.ts";

export type { NotationFault };

export type ParsedPosition =
  { readonly ok: true; readonly position: Position } | { readonly ok: false; readonly fault: NotationFault };

const VERSION = 1;
const MAX_CHARACTERS = 4000;

const VERSIONED_TITLE = /ghostgrid position v(\d+)/i;
const COMBO = /^combo ?[:=]? ?(\d+) \(?(?:(\d+) left|left ?[:=]? ?(\d+))\)?$/i;

const plainWords = ({ text }: TextLine): string => wordsOf(text).join(" ");
const isCombo = (line: TextLine): boolean => /^combo\W*\d|^combo ?[:=]/i.test(plainWords(line));

export function formatPosition({ board, pieces, combo }: Position): string {
  const slots = EMPTY_TRAY.map((_, slot) => `Piece ${slot + 1}: ${keyOf(pieces[slot] ?? ["-"])}`);
  const comboLines = combo.count > 0 || combo.left > 0 ? [`Combo: ${combo.count}, ${combo.left} left`] : [];
  return [`Ghostgrid position v${VERSION}`, ...board, "", ...slots, ...comboLines, ""].join("\n");
}

export function parsePosition(text: string): ParsedPosition {
  try {
    return { ok: true, position: readPosition(text) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, fault: error.fault };
    throw error;
  }
}

function readPosition(text: string): Position {
  if (text.length > MAX_CHARACTERS) throw new Refusal({ kind: "too-long", limit: MAX_CHARACTERS });
  const all = linesOf(text);
  if (all.length === 0) throw new Refusal({ kind: "empty" });
  all.forEach(refuseNewerVersion);

  const lines = all.filter((line) => !isCombo(line));
  const top = boardStart(lines);
  const boardLines = lines.slice(top, top + BOARD_SIZE);
  const trayLines = lines.slice(top + BOARD_SIZE);
  const board = readBoard(boardLines);
  refuseNinthRow(trayLines[0]);
  const pieces = readTray(trayLines, {
    gapsBetweenCells: boardLines.some((line) => wordsOf(line.text).length === BOARD_SIZE),
    blanksBetweenRows: boardLines.slice(1).every((line) => line.afterBlank),
  });
  return { board, pieces, combo: readCombo(all.filter(isCombo)) };
}

function refuseNewerVersion(line: TextLine): void {
  const version = Number(VERSIONED_TITLE.exec(plainWords(line))?.[1] ?? VERSION);
  if (version > VERSION) throw new Refusal({ kind: "newer-version", line: line.number, version });
}

/** The board starts under any titles. Text that is all words is faulted at its first line. */
function boardStart(lines: readonly TextLine[]): number {
  const isTitle = (line: TextLine) => isProse(line.text) && !startsTray(line);
  return Math.max(
    0,
    lines.findIndex((line) => !isTitle(line)),
  );
}

function readBoard(lines: readonly TextLine[]): Board {
  const board = lines.map((source, rows) => {
    const line = source.number;
    if (startsTray(source)) throw new Refusal({ kind: "missing-rows", line, rows });
    const row = readRow(source.text);
    if (!row.ok) throw new Refusal({ kind: "bad-mark", line, character: row.character });
    if (row.marks.length !== BOARD_SIZE) throw new Refusal({ kind: "row-length", line, cells: row.marks.length });
    return row.marks;
  });
  if (board.length === BOARD_SIZE) return board;
  throw new Refusal({ kind: "missing-rows", line: lines.at(-1)?.number ?? 1, rows: board.length });
}

/** A piece as wide as the board needs a label. */
function refuseNinthRow(line: TextLine | undefined): void {
  if (!line) return;
  const row = readRow(line.text);
  const isOneRow = [1, BOARD_SIZE].includes(wordsOf(line.text).length) || !line.afterBlank;
  if (row.ok && row.marks.length === BOARD_SIZE && isOneRow)
    throw new Refusal({ kind: "extra-row", line: line.number });
}

function readCombo([line, second]: readonly TextLine[]): Combo {
  if (!line) return NO_COMBO;
  if (second) throw new Refusal({ kind: "bad-combo", line: second.number });
  const match = COMBO.exec(plainWords(line));
  const combo = { count: Number(match?.[1]), left: Number(match?.[2] ?? match?.[3]) };
  if (combo.count <= MAX_COMBO.count && combo.left <= MAX_COMBO.left) return combo;
  throw new Refusal({ kind: "bad-combo", line: line.number });
}
