// Scores the few things that can have happened since the last known position: nothing, some moves, or an undo.
import { type Game, stepsOf } from "../advice/game.ts";
import { cellsIn, inLines, type Lines, linesOf, NO_LINES } from "../blast/board.ts";
import type { Step } from "../blast/plan.ts";
import { countPieces, type Position } from "../blast/position.ts";
import { regionsOf, variantOf } from "../blast/variant.ts";
import { quantile, sum } from "../grid/numbers.ts";
import { type Cell, cellsOf, heightOf, isFilled, keyOf, type Shape, widthOf } from "../grid/shape.ts";
import { FIRM, READER, SLIGHT } from "./cell-memory.ts";
import { type GameRules, isSamePlacement, playOn } from "./moves.ts";
import { PRESENT } from "./slots.ts";

/** What a frame says, as log odds. */
export interface Evidence {
  /** That each cell is filled, in reading order. */
  readonly cells: readonly number[];
  /** That each slot still holds its piece. */
  readonly slots: readonly number[];
  /** The tray shows a whole deal, which may by chance repeat a piece of the last. */
  readonly wholeDeal: boolean;
  /** The game refills a slot at once, so any slot may repeat its piece. */
  readonly refills: boolean;
}

export interface Explanation {
  /** The game that it starts from, and how many of the known moves were taken back to get there. */
  readonly from: Game;
  readonly undone: number;
  readonly steps: readonly Step[];
  readonly position: Position;
  /** Lines that may still be vanishing. */
  readonly clearing: Lines;
  /** Its moves are the start of the plan. */
  readonly planned: boolean;
  /** Minus the log of its likelihood: the least is the best. */
  readonly cost: number;
}

/** What each kind of event costs before any evidence. */
const PRIOR = { plannedMove: 0.5, otherMove: 2.5, undo: 2, lineNotYetGone: 1.5, samePieceAgain: 2 };

/** Runs of moves that are carried on at each length, and placements tried in all. This runs on the game's thread. */
const BEAM = 6;
const MOST_TRIES = 250;

/** Equal for explanations that would give the same advice. */
export const outcomeOf = ({ position: { board, pieces } }: Explanation): string =>
  [keyOf(board), ...pieces.flatMap((shape) => (shape ? keyOf(shape) : [])).sort()].join(" ");

/** What speaks against the board, cell by cell, and what a line that is still whole costs besides. */
function boardMisfits({ board }: Position, clearing: Lines, { cells }: Evidence): number[] {
  const [settled, asGone, asWhole]: [number[], number[], number[]] = [[], [], [PRIOR.lineNotYetGone]];
  for (const [index, cell] of cellsIn(board).entries()) {
    const filled = cells[index] ?? 0;
    if (isFilled(board, cell)) settled.push(Math.max(0, -filled));
    else if (!inLines(clearing, cell)) settled.push(Math.max(0, filled));
    else {
      // A clearing line is still whole, or gone, or in between, when its blocks fade or look like nothing known.
      asGone.push(filled >= FIRM ? filled : filled > READER ? filled / 2 : 0);
      asWhole.push(Math.max(0, -filled));
    }
  }
  return [...settled, ...(sum(asGone) < sum(asWhole) ? asGone : asWhole)];
}

function trayMisfits(from: Position, { pieces }: Position, { slots, wholeDeal, refills }: Evidence): number[] {
  if (wholeDeal && countPieces(pieces) === 0) return [];
  return from.pieces.map((had, slot) => {
    const present = had ? (slots[slot] ?? 0) : 0;
    return Math.max(0, pieces[slot] ? -present : refills ? Math.min(present, PRIOR.samePieceAgain) : present);
  });
}

const allMisfits = (
  { from, position, clearing }: Pick<Explanation, "from" | "position" | "clearing">,
  evidence: Evidence,
): number[] => [...boardMisfits(position, clearing, evidence), ...trayMisfits(from.position, position, evidence)];

function scored(start: Start, steps: readonly Step[], evidence: Evidence): Explanation {
  const { from, undone, plan } = start;
  const position = steps.at(-1)?.after ?? from.position;
  const clearing = steps.at(-1)?.cleared ?? start.clearing;
  const onPlan = steps.map((step) => plan.some((planned) => isSamePlacement(planned, step)));
  const prior = undone * PRIOR.undo + sum(onPlan.map((planned) => (planned ? PRIOR.plannedMove : PRIOR.otherMove)));
  return {
    ...{ from, undone, steps, position, clearing },
    planned: undone === 0 && steps.every((step, index) => plan[index] && isSamePlacement(plan[index], step)),
    cost: prior + sum(allMisfits({ from, position, clearing }, evidence)),
  };
}

/** How many cells and pieces firmly contradict it, and the most that any one of them says against it. */
export function oppositionTo(explanation: Explanation, evidence: Evidence) {
  const misfits = allMisfits(explanation, evidence);
  return { conflicts: misfits.filter((misfit) => misfit >= FIRM).length, worst: Math.max(...misfits) };
}

/** The most cells that a piece can add to one region. */
const MOST_ADDED = { rows: widthOf, cols: heightOf, boxes: (shape: Shape) => cellsOf(shape).length };

/**
 * A placed cell looks filled, or lies in a region that the pieces could complete and that has lost a block. A piece that
 * fills an empty box by itself leaves no trace on the board.
 */
function plausibleCells(position: Position, { cells }: Evidence): (cell: Cell) => boolean {
  const { board, pieces } = position;
  const evidenceAt = ({ row, col }: Cell) => cells[row * board.length + col] ?? 0;
  const mayHaveCleared = regionsOf(variantOf(position)).filter((region) => {
    const filled = region.cells.filter((cell) => isFilled(board, cell));
    const added = pieces.map((shape) => (shape ? MOST_ADDED[region.kind](shape) : 0));
    if (filled.length === 0) return added.includes(region.cells.length);
    return filled.length + sum(added) >= region.cells.length && filled.some((cell) => evidenceAt(cell) < FIRM);
  });
  const lines = linesOf(mayHaveCleared);
  return (cell) => evidenceAt(cell) > -SLIGHT || inLines(lines, cell);
}

interface Start {
  readonly from: Game;
  readonly undone: number;
  readonly clearing: Lines;
  readonly plan: readonly Step[];
}

/** No move at all, and the likeliest runs of moves. A quick player makes several between two frames. */
function runsFrom(start: Start, evidence: Evidence, rules: GameRules): Explanation[] {
  const { position } = start.from;
  const isPlausible = plausibleCells(position, evidence);
  const corners = cellsIn(position.board);
  let tries = 0;
  const extend = ({ position: { board, pieces }, position: at, steps }: Explanation): Explanation[] =>
    pieces.flatMap((shape, piece) => {
      const cells = shape ? cellsOf(shape) : [];
      const isOpen = (cell: Cell) => board[cell.row]?.[cell.col] === "." && isPlausible(cell);
      return corners.flatMap(({ row, col }) => {
        const isWorthTrying = shape && cells.every((cell) => isOpen({ row: row + cell.row, col: col + cell.col }));
        const step = isWorthTrying && tries++ < MOST_TRIES && playOn(at, { piece, row, col }, rules);
        return step ? [scored(start, [...steps, step], evidence)] : [];
      });
    });
  const gone = position.pieces.filter((shape, slot) => shape && (evidence.slots[slot] ?? 0) < PRESENT).length;
  let runs = [scored(start, [], evidence)];
  const all = [...runs];
  for (let length = 0; length < Math.max(1, gone); length++) {
    runs = runs.flatMap(extend).sort(byCost).slice(0, BEAM);
    all.push(...runs);
  }
  return all;
}

const byCost = (a: Explanation, b: Explanation): number => a.cost - b.cost;

export interface Weighing {
  /** That nothing has happened. */
  readonly unchanged: Explanation;
  readonly best: Explanation;
  /** By how much the best beats any with another outcome. */
  readonly lead: number;
}

interface Known {
  readonly game: Game;
  /** The games before this one, oldest first, which a preview or an undo can lead back to. */
  readonly trail: readonly Game[];
  readonly clearing: Lines;
  readonly boxesGuessed: boolean;
}

/** The runs that clear a box, for a game whose boxes were guessed not to. */
function runsWithBoxes(start: Start, evidence: Evidence, rules: GameRules): Explanation[] {
  const from = { position: { ...start.from.position, boxes: true }, moves: null };
  const runs = runsFrom({ ...start, from, plan: [] }, evidence, rules);
  return runs.filter(({ steps }) => steps.some(({ cleared }) => cleared.boxes?.length));
}

export function explain(
  { game, trail, clearing, boxesGuessed }: Known,
  evidence: Evidence,
  rules: GameRules,
): Weighing {
  const startAt = (from: Game, undone: number): Start => ({
    ...{ from, undone },
    clearing: undone === 0 ? clearing : NO_LINES,
    plan: stepsOf(from, rules.comboRule) ?? [],
  });
  const unchanged = scored(startAt(game, 0), [], evidence);
  if (unchanged.cost <= PRIOR.plannedMove) return { unchanged, best: unchanged, lead: FIRM };
  const ways = boxesGuessed && !game.position.boxes ? [runsFrom, runsWithBoxes] : [runsFrom];
  const runsAt = (start: Start) => ways.flatMap((runs) => runs(start, evidence, rules));
  const all = runsAt(startAt(game, 0)).sort(byCost);
  for (const [index, earlier] of trail.toReversed().entries()) {
    if ((all[0]?.cost ?? 0) <= (index + 1) * PRIOR.undo) break;
    all.push(...runsAt(startAt(earlier, index + 1)));
    all.sort(byCost);
  }
  const [best = unchanged] = all;
  const rival = all.find((other) => outcomeOf(other) !== outcomeOf(best));
  return {
    unchanged,
    best: outcomeOf(best) === outcomeOf(unchanged) ? unchanged : best,
    lead: rival ? rival.cost - best.cost : FIRM,
  };
}

/** A piece that is out of line leaves some of its cells faint, and a score that pops up may cover one. */
const WEAKEST = 0.12;

/** The evidence that its moves were really made: their cells have filled, or the lines that they clear have emptied. */
export function supportFor({ from, steps, position, clearing }: Explanation, { cells }: Evidence): number {
  const evidenceAt = ({ row, col }: Cell) => cells[row * position.board.length + col] ?? 0;
  const placed = steps.flatMap((step) => step.cells);
  const staying = placed.filter((cell) => isFilled(position.board, cell));
  const vanished = cellsOf(from.position.board).filter((cell) => inLines(clearing, cell));
  return Math.max(
    quantile((staying.length > 0 ? staying : placed).map(evidenceAt), WEAKEST),
    ...vanished.map((cell) => -evidenceAt(cell)),
  );
}
