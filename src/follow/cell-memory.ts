// The best evidence about a cell is how it looked when it was last known.
import { clamp } from "../grid/numbers.ts";
import type { CellView, Signature } from "../reader/reading.ts";
import { distance, looksSame } from "./frame.ts";

interface KnownCell extends CellView {
  readonly filled: boolean;
  /** The player said so. */
  readonly corrected: boolean;
}

export interface CellMemory {
  /** In reading order. */
  readonly cells: readonly (KnownCell | null)[];
  /** The middles that this game's empty cells and blocks have had, newest first. */
  readonly empties: readonly Signature[];
  readonly blocks: readonly Signature[];
}

export const NO_MEMORY: CellMemory = { cells: [], empties: [], blocks: [] };

/**
 * Evidence is log odds that a cell is filled. It is `FIRM` for a look that is known, at most `READER` for one that only
 * the reader vouches for, and below `SLIGHT` no reason to doubt a position.
 */
export const FIRM = 6;
export const READER = 2.5;
export const SLIGHT = 1;

/** What a cell's being unlike every empty one adds to the reader's word, and the least that it leaves. */
const UNLIKE_EMPTY = { adds: 1.3, least: 0.5 };

/** Gloss and grain differ from cell to cell, by up to this share of the step between a block and an empty cell. */
const VARIATION = 0.2;

/** In levels: the most that an empty cell can vary so, as dark blocks lie close to it. */
const EMPTY_VARIATION = 16;

/** With a smaller share of the empty cells looking as they did, the game has changed its theme. */
const LEAST_RECOGNISED = 0.25;

/** With this share of its cells looking as known, a board is the known one. */
const FAMILIAR = 0.6;

/** The reader's own log odds from which it is sure. */
export const READER_SURE = 3;

/** Below these odds of the reader's a cell is just like the empty ones, and only the player can make it a block. */
const BARE = -10;

const MOST_LOOKS = 48;

/** In levels: two looks this close are kept as one. */
const DUPLICATE = 4;

const nearest = (looks: readonly Signature[], middle: Signature): number =>
  Math.min(255, ...looks.map((look) => distance(look, middle)));

/** Blocks that are only an outline leave the middle as it was. The reader sees their rim. */
const isOutlineChange = (known: KnownCell, view: CellView): boolean =>
  !known.corrected &&
  known.odds * view.odds < 0 &&
  Math.min(Math.abs(known.odds), Math.abs(view.odds)) > READER_SURE &&
  !looksSame(known.rim, view.rim);

const isUnchanged = (known: KnownCell | null | undefined, view: CellView | null): boolean =>
  !!known && !!view && looksSame(known.middle, view.middle) && !isOutlineChange(known, view);

/** The evidence of each cell, in reading order. */
export function weigh(memory: CellMemory, views: readonly (CellView | null)[]): number[] {
  const wereEmpty = views.flatMap((view, index) =>
    memory.cells[index]?.filled === false ? [isUnchanged(memory.cells[index], view)] : [],
  );
  const isSameTheme = wereEmpty.filter(Boolean).length > LEAST_RECOGNISED * wereEmpty.length;
  return views.map((view, index) => {
    const known = memory.cells[index];
    if (!view) return 0;
    if (isUnchanged(known, view)) return known?.filled ? FIRM : -FIRM;
    const reader = clamp(view.odds / 2, -READER, READER);
    // The empty cells of one theme can look like the blocks of another.
    if (!isSameTheme || (known && looksSame(known.middle, view.middle))) return reader;
    const [toEmpty, toBlock] = [nearest(memory.empties, view.middle), nearest(memory.blocks, view.middle)];
    const isEmptyLook = toEmpty <= clamp(VARIATION * toBlock, DUPLICATE, EMPTY_VARIATION);
    if (isEmptyLook && toEmpty < toBlock) return -FIRM;
    if (memory.empties.length > 0 && toBlock < VARIATION * toEmpty) return FIRM;
    return toEmpty > EMPTY_VARIATION ? Math.max(UNLIKE_EMPTY.least, reader + UNLIKE_EMPTY.adds) : reader;
  });
}

/** Whether a cell is, or touches, one that has a look that is not known, and that `counts`. */
export function touchesUnknown(evidence: readonly number[], index: number, counts = (_: number) => true): boolean {
  const side = Math.sqrt(evidence.length);
  const isNear = (other: number) =>
    Math.abs((index % side) - (other % side)) <= 1 &&
    Math.abs(Math.floor(index / side) - Math.floor(other / side)) <= 1;
  return evidence.some((odds, other) => Math.abs(odds) < SLIGHT && isNear(other) && counts(other));
}

/** Whether something lies over the board, as several cells that were known have a look that is not. */
export const showsNotice = ({ cells }: CellMemory, evidence: readonly number[]): boolean =>
  evidence.filter((odds, index) => cells[index] && Math.abs(odds) < SLIGHT).length > 1;

/**
 * Parts of a notice can look just like a block or an empty cell. So against a position, a change that touches a cell of
 * an unknown look is never firm, and nor is the loss of any block while a notice shows.
 */
export function allowingForNotices(memory: CellMemory, evidence: readonly number[]): number[] {
  const hasNotice = showsNotice(memory, evidence);
  return evidence.map((odds, index) => {
    const hasChanged = memory.cells[index]?.filled === odds < 0;
    return hasChanged && ((hasNotice && odds < 0) || touchesUnknown(evidence, index))
      ? clamp(odds, -READER, READER)
      : odds;
  });
}

/** Whether most of the cells have a look that is known. */
export const isFamiliar = (evidence: readonly number[]): boolean =>
  evidence.filter((odds) => Math.abs(odds) >= FIRM).length >= FAMILIAR * evidence.length;

const without = (looks: readonly Signature[], middle: Signature) =>
  looks.filter((look) => distance(look, middle) > DUPLICATE);

/** Notes what a cell is while it looks like this. A correction also takes back what that look was held to be. */
export function remember(memory: CellMemory, index: number, cell: KnownCell): CellMemory {
  const known = memory.cells[index];
  const isKnown = known?.filled === cell.filled && isUnchanged(known, cell);
  if (!cell.corrected && (isKnown || (cell.filled && cell.odds < BARE))) return memory;
  const [own, other] = cell.filled ? (["blocks", "empties"] as const) : (["empties", "blocks"] as const);
  return {
    ...memory,
    cells: Array.from({ length: Math.max(index + 1, memory.cells.length) }, (_, at) =>
      at === index ? cell : (memory.cells[at] ?? null),
    ),
    [own]: [cell.middle, ...without(memory[own], cell.middle)].slice(0, MOST_LOOKS),
    [other]: cell.corrected ? without(memory[other], cell.middle) : memory[other],
  };
}

/** Takes back a correction of this cell, if there is one. */
export function uncorrect(memory: CellMemory, index: number): CellMemory {
  const known = memory.cells[index];
  if (!known?.corrected) return memory;
  const { cells, empties, blocks } = memory;
  return {
    cells: cells.with(index, null),
    empties: without(empties, known.middle),
    blocks: without(blocks, known.middle),
  };
}

/** Only what the player said, for the cells that still look as they did then. */
export const correctionsIn = ({ cells }: CellMemory, views: readonly (CellView | null)[]): CellMemory => ({
  ...NO_MEMORY,
  cells: cells.map((known, index) => (known?.corrected && isUnchanged(known, views[index] ?? null) ? known : null)),
});
