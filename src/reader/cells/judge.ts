import { type Board, countLines, fullLines } from "../../blast/board.ts";
import { mean, ramp } from "../../grid/numbers.ts";
import type { Colour } from "../colour.ts";
import { recall } from "../look.ts";
import type { Look } from "../reading.ts";
import type { Clues, TrayBlock } from "./clues.ts";
import { type Contrast, type Contrasts, contrastsOf, meanOf } from "./contrast.ts";
import { boardOf, type Empties, findEmpties, swatchOf } from "./empty.ts";
import { cellOdds, jointOdds, type Odds, type Sampled } from "./odds.ts";
import type { Patch } from "./patch.ts";
import { previewedCells } from "./preview.ts";

/** Cells below this confidence are shown to the player. */
export const DOUBT = 0.5;

/**
 * The log odds, either way, from which a cell is taken as read. What repeats from cell to cell is the game's own, and
 * a busy cell unlike any other has something lying over it.
 */
const SURE_ODDS = { repeated: 1.5, plain: 2.5, obscured: 4.5 };
/** The log odds of a cell whose look is known from the site. */
const KNOWN_ODDS = 5;
/** From these log odds of moving a cell is in doubt: below even, as a missed drag costs more than a question. */
const MAY_BE_MOVING = -1;
/** Two cells at these log odds of moving make a frame unsettled. */
const MOVING_ODDS = 1.5;
/** The lead from which the empty cells are taken to be the right ones. */
const SURE_LEAD = 1;
/** In levels: how close to its peers a cell repeats them, and how much texture makes it busy. */
const EVEN = 8;
const BUSY = 40;

/** The share of the board that a small dialog hides. Less than that is a pop-up. */
const LEAST_DIALOG = 0.1;

/** From these log odds of being another game's, cells need a sure tray to vouch for them. */
export const MAYBE_OTHER_GAME = -2.5;

/** Log odds about one cell. */
interface Verdict {
  readonly patch: Patch;
  readonly kind: keyof typeof SURE_ODDS;
  readonly filled: number;
  readonly moving: number;
  /** Whether the site is known to have blocks like it. */
  readonly familiar: boolean;
}

export interface Verdicts {
  readonly cells: readonly Verdict[];
  readonly board: Board;
  /** The lead of the cells taken for empty over any others, like log odds. */
  readonly lead: number;
  readonly emptyColour: Colour;
  /** Log odds that the cells are another game's, or no game's. */
  readonly otherGame: number;
  /** The cells that a dialog hides. */
  readonly hidden: readonly Patch[];
}

function kindOf({ patch, peers, oddness, leastOddness }: Contrast): Verdict["kind"] {
  if (peers > 0 && meanOf(oddness) < EVEN) return "repeated";
  return patch.texture > BUSY && leastOddness > EVEN ? "obscured" : "plain";
}

/** What a site has been seen to show settles a cell, unless the picture plainly says otherwise. */
function withLook(verdict: Verdict, look: Look | undefined, { peers }: Contrast): Verdict {
  const known = recall(look, swatchOf(verdict.patch));
  if (known === 0 || known * verdict.filled < -KNOWN_ODDS) return verdict;
  // A held piece has a known look too, but it lies unevenly on the cells.
  const isEven = peers === 0 || verdict.kind === "repeated";
  return {
    ...verdict,
    filled: known * Math.max(known * verdict.filled, KNOWN_ODDS),
    moving: verdict.moving - (isEven ? KNOWN_ODDS : 0),
    familiar: known > 0,
  };
}

function verdictsFrom(odds: Odds, contrasts: Contrasts, empties: Empties, clues: Clues): Verdicts {
  // A look counts only while the game still has it.
  const look = empties.members.some((patch) => recall(clues.look, swatchOf(patch)) < 0) ? clues.look : undefined;
  const cells = contrasts.cells.map((cell, index) => {
    const [filled = 0, moving = 0] = odds[index] ?? [];
    return withLook({ patch: cell.patch, kind: kindOf(cell), filled, moving, familiar: false }, look, cell);
  });
  const hidden = cells.flatMap(({ patch }, index) => ((odds[index]?.[3] ?? 0) > 0 ? patch : []));
  return {
    cells,
    hidden: hidden.length > LEAST_DIALOG * clues.side ** 2 ? hidden : [],
    board: boardOf(blocksIn(cells), clues.side),
    lead: empties.lead,
    emptyColour: contrasts.emptyColour,
    otherGame: mean(odds.map((cell) => cell[2] ?? 0)),
  };
}

/**
 * Tells blocks from empty cells. The board network is slower, and is asked only in doubt. So are the tray's colours,
 * which must not settle a cell that it would dispute.
 */
export function classifyCells(sampled: Sampled, clues: Clues): Verdicts {
  const empties = findEmpties(sampled.shown, clues);
  const contrasts = contrastsOf(sampled.shown, empties.members);
  const odds = cellOdds(contrasts, empties, clues);
  const first = verdictsFrom(odds, contrasts, empties, clues);
  if (clues.tray.length === 0 && isClearCut(first) && first.otherGame < MAYBE_OTHER_GAME) return first;
  return verdictsFrom(jointOdds(sampled, empties, odds), contrasts, empties, clues);
}

const blocksIn = (cells: readonly Verdict[]): Patch[] =>
  cells.filter(({ filled }) => filled > 0).map(({ patch }) => patch);

/** A cell is only as sure as the least of its signs: each reaches `DOUBT` at its own limit. */
const confidenceIn = ({ kind, filled }: Verdict, moving: number, lead: number): number =>
  Math.min(
    ramp(Math.abs(filled), 0, 2 * SURE_ODDS[kind]),
    ramp(moving - MAY_BE_MOVING, 3, -3),
    ramp(lead, 0, 2 * SURE_LEAD),
  );

/** Whether the verdicts are so firm that the tray's colours could not change them. */
export const isClearCut = ({ cells, lead }: Verdicts): boolean =>
  lead > 5 * SURE_LEAD && cells.every((cell) => confidenceIn(cell, cell.moving, lead) > 0.9);

export interface Judgement {
  /** From 0 to 1. */
  readonly confidence: ReadonlyMap<Patch, number>;
  /** A piece is held over the board, or lines are clearing. */
  readonly unsettled: boolean;
}

export function judgeCells(
  { cells, board, lead, emptyColour, hidden }: Verdicts,
  tray: readonly TrayBlock[],
): Judgement {
  const previewed = previewedCells(blocksIn(cells), tray, emptyColour);
  const ceiling = ({ patch, familiar }: Verdict) => {
    if (hidden.includes(patch)) return 0;
    return previewed.includes(patch) && !familiar ? DOUBT / 2 : 1;
  };
  // What moves disturbs several cells, so a lone suspect needs greater odds.
  const runnerUp = cells.map(({ moving }) => moving).sort((a, b) => b - a)[1] ?? 0;
  const movement = ({ moving }: Verdict) => Math.max(moving - MOVING_ODDS, Math.min(moving, (moving + runnerUp) / 2));
  const confidence = new Map(
    cells.map((cell) => [cell.patch, Math.min(ceiling(cell), confidenceIn(cell, movement(cell), lead))]),
  );
  // A line that is full, or that is in doubt from end to end, is clearing.
  const doubtful = boardOf(
    [...confidence].flatMap(([patch, value]) => (value < DOUBT && lead > SURE_LEAD ? patch : [])),
    board.length,
  );
  const isClearing = [board, doubtful].some((marked) => countLines(fullLines(marked)) > 0);
  return { confidence, unsettled: isClearing || runnerUp > MOVING_ODDS };
}
