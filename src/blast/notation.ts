import { heightOf, keyOf, type Shape, widthOf } from "../grid/shape.ts";
import { isVersionTitle, plain } from "../grid/text/lines.ts";
import { readPieces, type WrittenPiece } from "../grid/text/pieces.ts";
import { type Attempt, onlyReading, type Readings, readEveryWay } from "../grid/text/readings.ts";
import { refusePiecesInWords, skipRemark } from "../grid/text/remarks.ts";
import { type Line, sheetOf } from "../grid/text/sheet.ts";
import { hasFullLine } from "./board.ts";
import { takeBoard } from "./notation-board.ts";
import { type NotationFault, refusal } from "./notation-fault.ts";
import { EMPTY_TRAY, type Position, TRAY_SLOTS, type Tray } from "./position.ts";
import { type Combo, MAX_COMBO, NO_COMBO } from "./scoring.ts";
import { DEFAULT_VARIANT, sideOf, variantFor } from "./variant.ts";

export type { NotationFault };

export type ParsedPosition =
  { readonly ok: true; readonly position: Position } | { readonly ok: false; readonly fault: NotationFault };

/** Version 2 adds the larger boards. The 8×8 board is written as version 1, which every release reads. */
const VERSION = 2;
export const MAX_CHARACTERS = 4000;

/** A piece's colour makes no difference to the game. */
const COLOUR = /(?<=[#.] +)\(?(?:red|orange|yellow|green|blue|purple)\b\)?/gi;
const BOXES = /\bboxes\b/i;
const NO_BOXES = /\b(?:no|without)\W+(?:3.3 )?boxes|boxes\W*(?:no|false|off|none)\b/i;
const COMBO = /^combo ?[:=]? ?(?:count: )?(\d+) \(?(?:(\d+) (?:moves? )?left|left ?[:=]? ?(\d+))\)?$/i;

const isCombo = (line: Line): boolean => /^combo\W*x?\d|^combo ?[:=]/i.test(plain(line));
const isTitle = (line: Line): boolean => isVersionTitle(line, "position", VERSION);
const namesBoxes = (line: Line): boolean => line.kind !== "drawn" && BOXES.test(line.text);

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

/** Every position that the text can mean. `boxes` is what a 9×9 board gets when its text does not say. */
export const readPositions = (text: string, boxes = false): Readings<Position, NotationFault> =>
  readEveryWay(
    (attempt) => readPosition(text, boxes, attempt),
    (position) => !hasFullLine(position.board, position.boxes),
  );

/** The one position that the text means. */
export function parsePosition(text: string, boxes = false): ParsedPosition {
  const only = onlyReading(readPositions(text, boxes));
  return only.ok ? { ok: true, position: only.value } : only;
}

function readPosition(text: string, unsaidBoxes: boolean, attempt: Attempt): Position {
  if (text.length > MAX_CHARACTERS) throw refusal({ kind: "too-long", limit: MAX_CHARACTERS });
  const { lines: all, legend } = sheetOf(text, attempt, [COLOUR]);
  if (all.every(({ kind }) => kind === "blank")) throw refusal({ kind: "empty" });
  const isVersioned = all.filter(isTitle).length > 0;
  const lines = all.filter((line) => !isCombo(line) && !isTitle(line) && !namesBoxes(line));
  const { board, habits, titles, rest } = takeBoard(
    lines.filter((line) => !isBoardSize(line)),
    legend,
    attempt,
  );
  for (const title of titles) {
    if (title.kind === "prose" && /#[#.]*\/|\/#/.test(title.body)) skipRemark(title, attempt);
    else if (title.kind !== "blank" && title.starts !== "board") attempt.skip(title.number);
  }
  const pieces = trayOf(
    rest.flatMap((part) => readPieces(part, habits, attempt)),
    board.length,
  );
  if (!pieces.some(Boolean)) refusePiecesInWords(lines);
  const saidOfBoxes = all.filter(namesBoxes).map(plain).join(" ");
  const boxes =
    variantFor(board.length, true) && (saidOfBoxes ? !NO_BOXES.test(saidOfBoxes) : unsaidBoxes && !isVersioned);
  return { board, ...(boxes && { boxes: true }), pieces, combo: readCombo(all.filter(isCombo)) };
}

/** The rows give the size, so a line that repeats it adds nothing. */
const isBoardSize = (line: Line): boolean => /^(?:(?:board|grid|size)\W*)*(8|9|10)(?: ?[x×] ?| )\1$/i.test(plain(line));

/** Always three slots. A piece without a number takes the slot after the one before it. */
function trayOf(written: readonly WrittenPiece[], side: number): Tray {
  const first = written.some(({ tag }) => tag === "0") ? 0 : 1;
  const slotOf = (tag: string) => (/\d/.test(tag) ? Number(tag) - first : "abc".indexOf(tag.toLowerCase()));
  const slots = new Map<number, Shape>();
  let slot = -1;
  for (const { shape, line, tag = "", copies } of written) {
    if (Math.max(heightOf(shape), widthOf(shape)) > side) throw refusal({ kind: "piece-too-big", line });
    for (let copy = 0; copy < copies; copy++) {
      slot = copy === 0 && /^(?:\d+|[a-c])$/i.test(tag) ? slotOf(tag) : slot + 1;
      if (slot < 0 || slot >= TRAY_SLOTS || slots.has(slot)) throw refusal({ kind: "extra-piece", line });
      slots.set(slot, shape);
    }
  }
  return EMPTY_TRAY.map((_, index) => (slots.get(index)?.length ? (slots.get(index) ?? null) : null));
}

function readCombo([line, second]: readonly Line[]): Combo {
  if (!line) return NO_COMBO;
  if (second) throw refusal({ kind: "bad-combo", line: second.number });
  const match = COMBO.exec(plain(line));
  const combo = { count: Number(match?.[1]), left: Number(match?.[2] ?? match?.[3]) };
  if (combo.count <= MAX_COMBO.count && combo.left <= MAX_COMBO.left) return combo;
  throw refusal({ kind: "bad-combo", line: line.number });
}
