import { keyOf } from "../grid/shape.ts";
import type { Engine } from "./bridge.ts";
import { type Loaded, loadPuzzle } from "./loaded.ts";
import { areaReason, colouringReason, pocketReason, type Reason } from "./obstacles.ts";
import {
  areaOf,
  areaToCover,
  gapsOf,
  type Kind,
  openCells,
  type Placement,
  type Puzzle,
  type Solution,
} from "./puzzle.ts";

export type Answer =
  /** Under reachability the placements are in playing order. */
  | { readonly status: "solved"; readonly placements: readonly Placement[] }
  | { readonly status: "impossible"; readonly reason: Reason }
  | { readonly status: "unknown"; readonly partial: readonly Placement[] };

export interface Budget {
  readonly limitMs: number;
  /** In milliseconds. It only ever ends a search, so an answer found in time is the same on every run. */
  readonly now: () => number;
}

export interface Onlooker {
  /** Each fill that covers more than those before it. */
  readonly onPartial?: (partial: readonly Placement[]) => void;
  /** What the search has laid: at first after every step, then ever more seldom. */
  readonly onStep?: (laid: readonly Placement[]) => void;
}

/** A step takes about a microsecond, or thirty under reachability. */
export const stepsPerPoll = ({ rules }: Puzzle): number => (rules.reach ? 32 : 1024);

const FIRST_STEPS = 1500;
const FIRST_WIDTH = 8;
const GROWTH = 2;
/** Backtracking gets one step for this many of the beam's. */
const BEAM_STEPS_PER_STEP = 4;
/** After a search this long, a look for a colouring adds little time. */
const POLLS_BEFORE_COLOURINGS = 4;
/** Backtracking's least growth, for when the beam has few positions to try. */
const LEAST_GROWTH = 1.2;
/** An onlooker is shown this many steps each time that their number grows e-fold. */
const SHOWN_STEPS = 30;

function placeReason(puzzle: Puzzle, { kinds, movesOf, cellsOfMove }: Loaded): Reason | null {
  const open = openCells(puzzle.board);
  const coverable = new Set<number>();
  for (const kind of kinds) {
    const moves = movesOf(kind);
    if (moves.length === 0 && !puzzle.rules.spare) return { kind: "fits-nowhere", piece: kind.pieces[0] ?? 0 };
    if (coverable.size === open.length) continue;
    for (const move of moves) for (const { row, col } of cellsOfMove(move)) coverable.add((row << 16) | col);
  }
  const cells = open.filter(({ row, col }) => !coverable.has((row << 16) | col));
  return cells.length > gapsOf(puzzle) ? { kind: "uncoverable", cells } : null;
}

/** The same for two solutions that differ only in their order, or by a swap of equal pieces. */
function solutionKey(kinds: readonly Kind[], placements: readonly Placement[]): string {
  const kindOf = (piece: number) => kinds.findIndex(({ pieces }) => pieces.includes(piece));
  return placements
    .map(({ piece, shape, row, col }) => `${kindOf(piece)} ${row} ${col} ${keyOf(shape)}`)
    .sort()
    .join();
}

/**
 * Restarts two searches in turn, each time in a new random order and with twice the work: backtracking, which is
 * complete, and a beam, which is far better at finding. The puzzle must have no fault.
 * It passes over the solutions in `except`, so "impossible" then means that there is no other.
 */
export function solve(
  engine: Engine,
  puzzle: Puzzle,
  { limitMs, now }: Budget,
  onlooker: Onlooker = {},
  except: readonly Solution[] = [],
): Answer {
  const deadline = now() + limitMs;
  const wrongArea = areaReason(puzzle);
  if (wrongArea) return { status: "impossible", reason: wrongArea };
  const { kernel, host } = engine;
  const loaded = loadPuzzle(engine, puzzle);
  const solved = (): Answer => ({ status: "solved", placements: loaded.laidInOrder() });
  const countingReason = () => pocketReason(puzzle) ?? colouringReason(puzzle, loaded.kinds);

  const known = new Set(except.map((placements) => solutionKey(loaded.kinds, placements)));
  const isNew = (placements: readonly Placement[]) => !known.has(solutionKey(loaded.kinds, placements));
  const isAnswer = (placements: readonly Placement[]) =>
    areaOf(placements) === areaToCover(puzzle) && isNew(placements);
  let solutionsMet = 0;
  host.isWanted = () => {
    solutionsMet++;
    return known.size === 0 || isNew(loaded.laid());
  };

  let [steps, nextShown] = [0, 0];
  host.poll = (stepsSoFar) => {
    steps = stepsSoFar;
    if (now() >= deadline) return 0;
    if (!onlooker.onStep) return stepsPerPoll(puzzle);
    if (steps >= nextShown) {
      onlooker.onStep(loaded.laid());
      nextShown = steps + Math.ceil(steps / SHOWN_STEPS);
    }
    return Math.min(stepsPerPoll(puzzle), nextShown - steps);
  };

  let partial: readonly Placement[] = [];
  /** True when the fill happens to be a solution. */
  function fill(): boolean {
    kernel.fillGreedily();
    const placements = loaded.laidInOrder();
    if (areaOf(placements) > areaOf(partial)) {
      partial = placements;
      onlooker.onPartial?.(partial);
    }
    return isAnswer(placements);
  }

  kernel.seed(known.size);
  // Someone who watches came to see a search, so a lucky fill does not end it.
  if (fill() && !onlooker.onStep) return solved();
  let lookedForReason = false;
  for (let [mostSteps, width] = [FIRST_STEPS, FIRST_WIDTH]; ; width = Math.min(width * GROWTH, 2 ** 20)) {
    kernel.liftTo(0);
    const metBefore = solutionsMet;
    const isExhausted = kernel.backtrack(true, mostSteps);
    if (kernel.solutionsFound() > 0) return solved();
    if (isExhausted)
      return { status: "impossible", reason: placeReason(puzzle, loaded) ?? countingReason() ?? { kind: "exhausted" } };
    // Backtracking that reaches solutions needs no help from the beam, only more steps to reach a new one.
    if (solutionsMet > metBefore) mostSteps *= GROWTH;
    else {
      const stepsBefore = steps;
      if (kernel.beam(width) || fill()) return solved();
      mostSteps = Math.max(mostSteps * LEAST_GROWTH, (steps - stepsBefore) / BEAM_STEPS_PER_STEP);
    }

    const isLate = now() >= deadline;
    if (!lookedForReason && (isLate || steps >= POLLS_BEFORE_COLOURINGS * stepsPerPoll(puzzle))) {
      lookedForReason = true;
      const reason = countingReason();
      if (reason) return { status: "impossible", reason };
    }
    if (isLate) return isAnswer(partial) ? { status: "solved", placements: partial } : { status: "unknown", partial };
  }
}
