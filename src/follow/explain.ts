import { ALL_CELLS, BOARD_SIZE, countLines, hasFullLine, placesFor, withoutLines } from "../blast/board.ts";
import { type Move, playMove, playPlan, type Step } from "../blast/plan.ts";
import { countPieces, type Position, TRAY_SLOTS } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import { type Cell, cellsOf, heightOf, isFilled, type Shape, widthOf, withCells } from "../grid/shape.ts";
import { boardAgrees, differences, isDoubtful, type Sight, trayAgrees } from "./sight.ts";

/** A position and the plan for it, if there is one yet. */
export interface Advice {
  readonly position: Position;
  readonly moves: readonly Move[] | null;
}

/** Moves that lead from the known position to the board on the screen. */
export interface Explanation {
  readonly steps: readonly Step[];
  /** Where they lead, with the rest of the plan if they were its start. */
  readonly advice: Advice;
  readonly planned: boolean;
}

/** Moves tried for one sight. This runs on the game's own thread. */
const MOST_TRIES = 400;

/** A placed cell is still filled, or lay in a line that the pieces could complete and that has lost a cell. */
function plausibleCells({ board, pieces }: Position, sight: Sight): (cell: Cell) => boolean {
  const mayHaveCleared = (cell: Cell, way: keyof Cell, lengthOf: (shape: Shape) => number) => {
    const filled = ALL_CELLS.filter((other) => other[way] === cell[way] && isFilled(board, other));
    const most = pieces.reduce((sum, shape) => sum + (shape ? lengthOf(shape) : 0), filled.length);
    return most >= BOARD_SIZE && filled.some((other) => !isFilled(sight.board, other));
  };
  const plausible = ALL_CELLS.map(
    (cell) =>
      isFilled(sight.board, cell) ||
      isDoubtful(sight, cell) ||
      mayHaveCleared(cell, "row", widthOf) ||
      mayHaveCleared(cell, "col", heightOf),
  );
  return ({ row, col }) => plausible[row * BOARD_SIZE + col] === true;
}

/** How many pieces the tray may have lost. One is always allowed, as the tray can be misread. */
function mostMoves(start: Position, sight: Sight): number {
  if (trayAgrees(sight, start)) return 1;
  const bright = sight.pieces.filter(({ dim }) => !dim).length;
  return Math.max(1, countPieces(start.pieces) - (sight.pieces.length === TRAY_SLOTS ? 0 : bright));
}

/** The legal moves from here whose cells are all plausible. */
const stepsFrom = (position: Position, plausible: (cell: Cell) => boolean, rule: ComboRule): Step[] =>
  position.pieces.flatMap((shape, piece) =>
    (shape ? placesFor(position.board, shape).filter((at) => cellsOf(shape, at).every(plausible)) : []).flatMap(
      (at) => playMove(position, { piece, ...at }, rule) ?? [],
    ),
  );

/** The shortest runs of legal moves that give the sight's board. A quick player makes several between two frames. */
function shortestRuns(start: Position, sight: Sight, rule: ComboRule): Step[][] {
  const plausible = plausibleCells(start, sight);
  let tries = 0;
  const extend = (run: Step[]): Step[][] => {
    const steps = tries > MOST_TRIES ? [] : stepsFrom(run.at(-1)?.after ?? start, plausible, rule);
    tries += steps.length + 1;
    return steps.map((step) => [...run, step]);
  };
  let runs: Step[][] = [[]];
  for (let left = mostMoves(start, sight); left > 0; left--) {
    runs = runs.flatMap(extend);
    const found = runs.filter((run) => boardAgrees(sight, run.at(-1)?.after.board ?? start.board));
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * A move after which the game did not clear every full line. One line must have gone, or have stood
 * before: a move that clears none is a drag preview.
 */
export function explainPartialClear(known: Position, sight: Sight, rule: ComboRule): Advice | null {
  const isSureBlock = (cell: Cell) => isFilled(sight.board, cell) && !isDoubtful(sight, cell);
  const isGone = (line: Partial<Cell>) => !ALL_CELLS.some((cell) => isSureBlock({ ...cell, ...line }));
  const positions = stepsFrom(known, plausibleCells(known, sight), rule).flatMap(({ cells, cleared, after }) => {
    const gone = {
      rows: cleared.rows.filter((row) => isGone({ row })),
      cols: cleared.cols.filter((col) => isGone({ col })),
    };
    const board = withoutLines(withCells(known.board, cells, true), gone);
    const isPartial = countLines(gone) < countLines(cleared) && (countLines(gone) > 0 || hasFullLine(known.board));
    return isPartial && boardAgrees(sight, board) ? { ...after, board } : [];
  });
  const isDealt = (position: Position) => countPieces(position.pieces) === 0 && sight.pieces.length === TRAY_SLOTS;
  const position = positions.find((one) => trayAgrees(sight, one) || isDealt(one));
  return position ? { position, moves: null } : null;
}

/** The best account of a sight: the one that the tray bears out, then the closest, then the plan's. */
export function explain({ position, moves }: Advice, sight: Sight, rule: ComboRule): Explanation | null {
  const plan = playPlan(position, moves ?? [], rule) ?? [];
  const planned = plan.map(({ after }, index): Explanation => {
    const rest = moves?.slice(index + 1) ?? [];
    return {
      steps: plan.slice(0, index + 1),
      advice: { position: after, moves: rest.length > 0 ? rest : null },
      planned: true,
    };
  });
  const misfit = ({ advice }: Explanation) =>
    differences(sight.board, advice.position.board).length +
    (trayAgrees(sight, advice.position) ? 0 : ALL_CELLS.length);
  const exact = planned.find((explanation) => misfit(explanation) === 0);
  if (exact) return exact;
  const others = shortestRuns(position, sight, rule).map(
    (steps): Explanation => ({
      steps,
      advice: { position: steps.at(-1)?.after ?? position, moves: null },
      planned: false,
    }),
  );
  const agreeing = [...planned.filter(({ advice }) => boardAgrees(sight, advice.position.board)), ...others];
  return agreeing.sort((a, b) => misfit(a) - misfit(b))[0] ?? null;
}
