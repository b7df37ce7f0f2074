import type { Position } from "../game.ts";
import { heightsOf } from "../well.ts";
import type { Limits } from "./deepen.ts";
import type { Style } from "./kernel.ts";
import { BRANCHES, type Level } from "./thought.ts";

/** How one position is searched. */
export interface Mind extends Style, Limits {}

const CLASSIC = { isClassic: true, haste: 0, isRivalWary: false, mindsMess: false, nodes: 2 ** 30, lines: BRANCHES };

/** Against a flawless rival most positions are worth the same, so Hard would set no traps for a real one. */
const HASTE = 0.8;
const HARD = { isClassic: false, haste: HASTE, nodes: 250_000, lines: BRANCHES };

/** Hard plays for rows, in a stack that it keeps clean. */
export const HARVEST: Mind = { ...HARD, isRivalWary: false, mindsMess: true, depth: 3 };
/** Hard plays for the last place, as deep as the budget goes: few moves are legal near the top. */
export const SHOWDOWN: Mind = { ...HARD, isRivalWary: true, mindsMess: false, depth: 12 };

/** The network sees no column that is lower. */
const TALL = 12;
/** A rival who is this far behind hands rows over, and may yet fall more than 1,000 behind. */
const TELLING_LEAD = 300;
/** From here on a single piece can reach the top. */
const BRIMMING = 16;
/** A lead that outlasts running out of room, with a margin for the rival's last rows. */
export const SAFE_LEAD = 1500;

function hard({ well, scores }: Position): Mind {
  const [height, lead] = [Math.max(...heightsOf(well)), scores[0] - scores[1]];
  // With the game in hand it lets the well fill, instead of dragging the rival through 400 pieces.
  if (lead >= SAFE_LEAD) return { ...SHOWDOWN, depth: HARVEST.depth };
  if (height >= TALL && lead < TELLING_LEAD) return SHOWDOWN;
  return height >= BRIMMING ? { ...HARVEST, depth: SHOWDOWN.depth } : HARVEST;
}

export const MINDS: Readonly<Record<Level, (position: Position) => Mind>> = {
  easy: () => ({ ...CLASSIC, depth: 1 }),
  classic: () => ({ ...CLASSIC, depth: 2 }),
  hard,
};
