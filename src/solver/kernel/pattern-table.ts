import { LARGEST_SIDE } from "./bitboard";

// The layout of a table of the quick cost. It has an entry for each line of the board, and for each window of three
// lines by five cells that touches an edge. Lines are read from each edge to just past the middle, so that one entry
// serves every turn of a pattern.

export const WINDOW_CELLS = 5;
export const WINDOW_ROW = (1 << WINDOW_CELLS) - 1;
export const WINDOW_KINDS = 1 << (3 * WINDOW_CELLS);
export const MOST_LINES = LARGEST_SIDE / 2 + 1;
export const FIRST_LINE_ENTRY = (MOST_LINES - 2) * WINDOW_KINDS;
export const TABLE_BYTES = FIRST_LINE_ENTRY + (MOST_LINES << LARGEST_SIDE);
/** On 8×8 a second table serves the goals that keep a combo. */
export const TABLES = LARGEST_SIDE > 8 ? 1 : 2;

/** A board's entries, as offsets in a table. From each edge, it has one for a line and two for a band of three. */
export const ENTRY_COUNT = 4 * (MOST_LINES + 2 * (MOST_LINES - 2));
export const entries = memory.data(ENTRY_COUNT * 4, 16);
