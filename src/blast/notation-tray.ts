import { cellsOf, heightOf, type Shape, shapeOf, widthOf } from "../grid/shape.ts";
import { readRow, type TextLine, wordsOf } from "../grid/text.ts";
import { Refusal } from "./notation-fault.ts";
import { EMPTY_TRAY, TRAY_SLOTS, type Tray } from "./position.ts";

/** How the board was typed, which settles how large a piece can be and what a gap in it means. */
export interface Habits {
  readonly side: number;
  readonly gapsBetweenCells: boolean;
  readonly blanksBetweenRows: boolean;
}

/** The lines under one label, or between two blank lines. */
interface Block {
  readonly line: number;
  readonly slot?: number;
  readonly lines: TextLine[];
}

const HEADING = /^[\s"']*(?:(?:pieces|tray|shapes)\b|(?:piece|shape)(?=\s*[:=]))\s*[:=]?/i;
const LABEL = /^[\s"']*(?:(?:piece|slot|shape|p)\s*#?(\d+|[a-c])\b\s*[:=)]?|(\d|[a-c])\s*[:=)])/i;
const USED_SLOT = /^(?:[-–—]|none|used|empty|null)$/i;

export const startsTray = ({ text }: TextLine): boolean => HEADING.test(text) || LABEL.test(text);

const slotNamed = (name: string): number => (/\d/.test(name) ? Number(name) - 1 : "abc".indexOf(name.toLowerCase()));
const isUsedSlot = (text: string): boolean => USED_SLOT.test(wordsOf(text).join(""));
const isWholePiece = ({ text }: TextLine): boolean => text.includes("/") || isUsedSlot(text);

function blocksOf(lines: readonly TextLine[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const label = LABEL.exec(line.text) ?? HEADING.exec(line.text);
    const name = label?.[1] ?? label?.[2];
    const open = blocks.at(-1);
    if (label || !open || (line.afterBlank && open.slot === undefined)) {
      blocks.push({ line: line.number, slot: name ? slotNamed(name) : undefined, lines: [] });
    }
    // Blanking the label keeps the marks in their columns.
    const text = label ? line.text.slice(label[0].length).padStart(line.text.length) : line.text;
    if (wordsOf(text).length > 0) blocks.at(-1)?.lines.push({ ...line, text });
  }
  return blocks.filter(({ slot, lines }) => slot !== undefined || lines.length > 0);
}

/** The rows of each piece on one line: `##/#. ###` is two pieces, and `# # / # .` is one. */
function piecesOnLine(line: TextLine, habits: Habits): TextLine[][] {
  const spacedOut = habits.gapsBetweenCells && wordsOf(line.text.replaceAll("/", " ")).every((w) => w.length === 1);
  const words = wordsOf(line.text.replace(/\s*\/\s*/g, "/"));
  if (spacedOut) return [line.text.split("/").map((text) => ({ ...line, text: text.trim() }))];
  // `# #` under a board without gaps could be two dots, a bar, or a piece with a hole.
  if (words.length > 1 && words.every((word) => word.length === 1 && !isUsedSlot(word))) {
    throw new Refusal({ kind: "unclear-piece", line: line.number });
  }
  return words.map((word) => word.split("/").map((text) => ({ ...line, text })));
}

function readPiece(lines: readonly TextLine[], side: number): Shape | null {
  if (lines.length <= 1 && lines.every(({ text }) => isUsedSlot(text))) return null;
  let columns: string | undefined;
  const rows = lines.map(({ text, number: line }) => {
    const row = readRow(text);
    if (!row.ok) throw new Refusal({ kind: "bad-mark", line, character: row.character });
    // Marks that are out of line, or unevenly spaced, use gaps for empty cells or to set pieces side by side.
    const steps = new Set(row.offsets.slice(1).map((offset, index) => offset - (row.offsets[index] ?? 0)));
    columns ??= row.offsets.join();
    if (columns !== row.offsets.join() || steps.size > 1 || /[^\s,;"][\s"]*([,;])[\s"]*\1[\s,;"]*[^\s,;"]/.test(text)) {
      throw new Refusal({ kind: "unclear-piece", line });
    }
    return row.marks;
  });
  const shape = shapeOf(cellsOf(rows));
  if (Math.max(heightOf(shape), widthOf(shape)) > side) {
    throw new Refusal({ kind: "piece-too-big", line: lines[0]?.number ?? 0 });
  }
  return shape.length > 0 ? shape : null;
}

/** Refuses neighbouring lines that could be two flat pieces as well as two rows of one. */
function refuseTwins(lines: readonly (TextLine | undefined)[]): void {
  const widths = lines.map((line) => {
    const row = readRow(line?.text ?? "");
    return row.ok ? row.marks.length : 0;
  });
  const twin = lines.find((_, index) => widths[index] && widths[index] === widths[index - 1]);
  if (twin) throw new Refusal({ kind: "unclear-piece", line: twin.number });
}

function piecesInBlock({ lines }: Block, habits: Habits): TextLine[][] {
  if (lines.length !== 1 && !lines.some(isWholePiece)) return [lines];
  refuseTwins(lines);
  return lines.flatMap((line) => piecesOnLine(line, habits));
}

/** Always three slots. A piece without a label takes the slot after the one before it. */
export function readTray(lines: readonly TextLine[], habits: Habits): Tray {
  const blocks = blocksOf(lines);
  if (habits.blanksBetweenRows) {
    refuseTwins(blocks.map(({ slot, lines }) => (slot === undefined && lines.length === 1 ? lines[0] : undefined)));
  }
  const slots = new Map<number, Shape | null>();
  let slot = -1;
  for (const block of blocks) {
    for (const rows of piecesInBlock(block, habits)) {
      const piece = readPiece(rows, habits.side);
      slot = block.slot ?? slot + 1;
      if (slot < 0 || slot >= TRAY_SLOTS || slots.has(slot)) {
        throw new Refusal({ kind: "extra-piece", line: rows[0]?.number ?? block.line });
      }
      slots.set(slot, piece);
    }
  }
  return EMPTY_TRAY.map((_, index) => slots.get(index) ?? null);
}
