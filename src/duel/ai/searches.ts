import type { Position } from "../game.ts";
import { heightsOf } from "../well.ts";
import { BRANCHES, type Level } from "./decision.ts";
import type { Limits } from "./deepen.ts";
import type { Style } from "./kernel.ts";

/** How one position is searched. */
export interface SearchSettings extends Style, Limits {}

const CLASSIC = { isClassic: true, haste: 0, isRivalWary: false, countsMess: false, nodes: 2 ** 30, lines: BRANCHES };

/** Against a flawless rival most positions are worth the same, so Hard would set no traps for a real one. */
const HASTE = 0.8;
const HARD = { isClassic: false, haste: HASTE, nodes: 250_000, lines: BRANCHES };

/** Hard plays for rows, in a stack that it keeps clean. */
export const FOR_ROWS: SearchSettings = { ...HARD, isRivalWary: false, countsMess: true, depth: 3 };
/** Hard plays for the last place, as deep as the budget goes: few moves are legal near the top. */
export const FOR_LAST_MOVE: SearchSettings = { ...HARD, isRivalWary: true, countsMess: false, depth: 12 };

/** The network sees no column that is lower. */
const TALL = 12;
/** A rival who is this far behind hands rows over, and may yet fall more than 1,000 behind. */
const CLEAR_LEAD = 300;
/** From here on a single piece can reach the top. */
const NEAR_TOP = 16;
/** A lead that outlasts running out of room, with a margin for the rival's last rows. */
export const SAFE_LEAD = 1500;

function hard({ well, scores }: Position): SearchSettings {
  const [height, lead] = [Math.max(...heightsOf(well)), scores[0] - scores[1]];
  // With the game in hand it lets the well fill, instead of dragging the rival through 400 pieces.
  if (lead >= SAFE_LEAD) return { ...FOR_LAST_MOVE, depth: FOR_ROWS.depth };
  if (height >= TALL && lead < CLEAR_LEAD) return FOR_LAST_MOVE;
  return height >= NEAR_TOP ? { ...FOR_ROWS, depth: FOR_LAST_MOVE.depth } : FOR_ROWS;
}

export const SEARCHES: Readonly<Record<Level, (position: Position) => SearchSettings>> = {
  easy: () => ({ ...CLASSIC, depth: 1 }),
  classic: () => ({ ...CLASSIC, depth: 2 }),
  hard,
};
