import { keyOf } from "../grid/shape.ts";
import { isProse, linesOf, readRow, type TextLine, wordsOf } from "../grid/text.ts";
import type { Board } from "./board.ts";
import { type NotationFault, Refusal } from "./notation-fault.ts";
import { readTray, startsTray } from "./notation-tray.ts";
import { EMPTY_TRAY, type Position } from "./position.ts";
import { type Combo, MAX_COMBO, NO_COMBO } from "./scoring.ts";
import { DEFAULT_VARIANT, SIDES, sideOf, variantFor } from "./variant.ts";

export type { NotationFault };

export type ParsedPosition =
  { readonly ok: true; readonly position: Position } | { readonly ok: false; readonly fault: NotationFault };

/** Version 2 adds the larger boards. The 8×8 board is written as version 1, which every release reads. */
const VERSION = 2;
export const MAX_CHARACTERS = 4000;

const VERSIONED_TITLE = /ghostgrid position v(\d+)/i;
const BOXES = /\bboxes\b/i;
const NO_BOXES = /\b(?:no|without)\W+(?:3.3 )?boxes|boxes\W*(?:no|false|off|none)\b/i;
const COMBO = /^combo ?[:=]? ?(\d+) \(?(?:(\d+) left|left ?[:=]? ?(\d+))\)?$/i;

const plainWords = ({ text }: TextLine): string => wordsOf(text).join(" ");
const isCombo = (line: TextLine): boolean => /^combo\W*\d|^combo ?[:=]/i.test(plainWords(line));

export function formatPosition({ board, boxes, pieces, combo }: Position): string {
  const slots = EMPTY_TRAY.map((_, slot) => `Piece ${slot + 1}: ${keyOf(pieces[slot] ?? ["-"])}`);
  const comboLines = combo.count > 0 || combo.left > 0 ? [`Combo: ${combo.count}, ${combo.left} left`] : [];
  const side = board.length;
  const titles =
    side === sideOf(DEFAULT_VARIANT)
      ? ["Ghostgrid position v1"]
      : [`Ghostgrid position v${VERSION}`, `Board: ${side}×${side}${boxes ? " with boxes" : ""}`];
  return [...titles, ...board, "", ...slots, ...comboLines, ""].join("\n");
}

/** `boxes` is what a 9×9 board gets when its text does not say. */
export function parsePosition(text: string, boxes = false): ParsedPosition {
  try {
    return { ok: true, position: readPosition(text, boxes) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, fault: error.fault };
    throw error;
  }
}

function readPosition(text: string, unsaidBoxes: boolean): Position {
  if (text.length > MAX_CHARACTERS) throw new Refusal({ kind: "too-long", limit: MAX_CHARACTERS });
  const all = linesOf(text);
  if (all.length === 0) throw new Refusal({ kind: "empty" });
  all.forEach(refuseNewerVersion);

  const lines = all.filter((line) => !isCombo(line));
  const top = boardStart(lines);
  const side = usualLength(lines.slice(top));
  const boardLines = lines.slice(top, top + side);
  const trayLines = lines.slice(top + side);
  const board = readBoard(boardLines, side);
  refuseExtraRow(trayLines[0], side);
  const pieces = readTray(trayLines, {
    side,
    gapsBetweenCells: boardLines.some((line) => wordsOf(line.text).length === side),
    blanksBetweenRows: boardLines.slice(1).every((line) => line.afterBlank),
  });
  const boxes = variantFor(side, true) && (saysBoxes(lines.slice(0, top)) ?? unsaidBoxes);
  return { board, ...(boxes && { boxes: true }), pieces, combo: readCombo(all.filter(isCombo)) };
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

/** Undefined when the titles leave it open. */
function saysBoxes(titles: readonly TextLine[]): boolean | undefined {
  const words = titles.map(plainWords).join(" ");
  if (BOXES.test(words)) return !NO_BOXES.test(words);
  return VERSIONED_TITLE.test(words) ? false : undefined;
}

/** The board's side is the commonest length of its first rows, so that a row with a slip is the one that is faulted. */
function usualLength(lines: readonly TextLine[]): number {
  const rows = lines.slice(0, Math.min(...SIDES)).map(({ text }) => readRow(text));
  const lengths = rows.flatMap((row) => (row.ok ? row.marks.length : []));
  const count = (length: number) => lengths.filter((other) => other === length).length;
  const [side = sideOf(DEFAULT_VARIANT)] = lengths.toSorted((a, b) => count(b) - count(a));
  if (!SIDES.includes(side)) throw new Refusal({ kind: "board-size", line: lines[0]?.number ?? 1, cells: side });
  return side;
}

function readBoard(lines: readonly TextLine[], side: number): Board {
  const board = lines.map((source, rows) => {
    const line = source.number;
    if (startsTray(source)) throw new Refusal({ kind: "missing-rows", line, rows, side });
    const row = readRow(source.text);
    if (!row.ok) throw new Refusal({ kind: "bad-mark", line, character: row.character });
    if (row.marks.length !== side) throw new Refusal({ kind: "row-length", line, cells: row.marks.length, side });
    return row.marks;
  });
  if (board.length === side) return board;
  throw new Refusal({ kind: "missing-rows", line: lines.at(-1)?.number ?? 1, rows: board.length, side });
}

/** A piece as wide as the board needs a label. */
function refuseExtraRow(line: TextLine | undefined, side: number): void {
  if (!line) return;
  const row = readRow(line.text);
  const isOneRow = [1, side].includes(wordsOf(line.text).length) || !line.afterBlank;
  if (row.ok && row.marks.length === side && isOneRow)
    throw new Refusal({ kind: "extra-row", line: line.number, side });
}

function readCombo([line, second]: readonly TextLine[]): Combo {
  if (!line) return NO_COMBO;
  if (second) throw new Refusal({ kind: "bad-combo", line: second.number });
  const match = COMBO.exec(plainWords(line));
  const combo = { count: Number(match?.[1]), left: Number(match?.[2] ?? match?.[3]) };
  if (combo.count <= MAX_COMBO.count && combo.left <= MAX_COMBO.left) return combo;
  throw new Refusal({ kind: "bad-combo", line: line.number });
}
