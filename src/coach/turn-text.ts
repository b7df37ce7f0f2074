// A turn as about 35 characters. Each stands alone, so a long game is added to without being read.
import { hasFullLine } from "../blast/board.ts";
import type { Move } from "../blast/plan.ts";
import { EMPTY_TRAY, startOf } from "../blast/position.ts";
import { sideOf, type Variant } from "../blast/variant.ts";
import { cellsOf, heightOf, type Rows, sameRows, shapeOf, widthOf } from "../grid/shape.ts";
import { stepsFrom, type Turn } from "./turn.ts";

const RADIX = 36;
const [REFILLS, AIDED] = [1, 2];

/** The board, the three slots, then one digit of flags and two for each move. */
export const TURN_PATTERN = /^[\da-z]{2,21}(?:,[\da-z]{0,21}){3},[0-3](?:[\da-z]{2}){0,3}$/;

/** The width, then the cells as the bits of a number. A leading 1 keeps the empty ones at its start. */
function formatRows(rows: Rows): string {
  const bits = rows.join("").replaceAll("#", "1").replaceAll(".", "0");
  return widthOf(rows).toString(RADIX) + BigInt(`0b1${bits}`).toString(RADIX);
}

function parseRows(text: string): Rows {
  const [width = 0, ...digits] = [...text].map((digit) => Number.parseInt(digit, RADIX));
  const bits = digits.reduce((number, digit) => number * BigInt(RADIX) + BigInt(digit), 0n).toString(2);
  const cells = bits.slice(1).replaceAll("1", "#").replaceAll("0", ".");
  const height = Number.isInteger(cells.length / width) ? cells.length / width : 0;
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

const formatMove = ({ piece, row, col }: Move): string =>
  (100 * piece + 10 * row + col).toString(RADIX).padStart(2, "0");

function parseMove(text: string): Move {
  const number = Number.parseInt(text, RADIX);
  return { piece: Math.floor(number / 100), row: Math.floor(number / 10) % 10, col: number % 10 };
}

export function formatTurn({ start: { board, pieces }, moves, refills, aided }: Turn): string {
  const slots = EMPTY_TRAY.map((_, slot) => pieces[slot]).map((shape) => (shape ? formatRows(shape) : ""));
  const flags = (refills ? REFILLS : 0) + (aided ? AIDED : 0);
  return [formatRows(board), ...slots, flags + moves.map(formatMove).join("")].join(",");
}

/** Null for anything but a turn that can be played in this variant. */
export function parseTurn(text: string, variant: Variant): Turn | null {
  if (!TURN_PATTERN.test(text)) return null;
  const [boardText = "", ...slots] = text.split(",");
  const played = slots.pop() ?? "";
  const side = sideOf(variant);
  const board = parseRows(boardText);
  const pieces = slots.map((slot) => (slot ? parseRows(slot) : null));
  const isShape = (rows: Rows) =>
    rows.length > 0 && Math.max(widthOf(rows), heightOf(rows)) <= side && sameRows(rows, shapeOf(cellsOf(rows)));
  if (widthOf(board) !== side || heightOf(board) !== side || pieces.some((rows) => rows && !isShape(rows))) return null;
  const start = { ...startOf(variant), board, pieces };
  const moves = (played.slice(1).match(/../g) ?? []).map(parseMove);
  if (hasFullLine(board, start.boxes) || stepsFrom(start, moves).length < moves.length) return null;
  const flags = Number(played[0]);
  return { start, moves, refills: Boolean(flags & REFILLS), aided: Boolean(flags & AIDED) };
}
