import { type Board, countLines, fullLines } from "../../blast/board.ts";
import { BLACK, type Colour, distance } from "../colour.ts";
import { recall } from "../look.ts";
import { median, ramp } from "../numbers.ts";
import { type Contrast, contrastsOf, reliefGauge, stepOver } from "./contrast.ts";
import { boardOf, type Clues, coloursIn, findEmpties, swatchOf } from "./empty.ts";
import { areTwins, invadedCells, isBared, isBlotted, overlaidBlocks, splitBlocks } from "./motion.ts";
import { MIDDLE, type Patch } from "./patch.ts";
import { isFaded, previewedCells } from "./preview.ts";

export interface Judgement {
  readonly board: Board;
  /** In the order of the patches, from 0 to 1. */
  readonly confidence: readonly number[];
  /** A piece is held over the board, or lines are clearing. */
  readonly unsettled: boolean;
  /** False for the board of another game: one with no plain cells, or a chessboard. */
  readonly plausible: boolean;
}

/** Cells below this confidence are shown to the player. */
export const DOUBT = 0.5;

/** What this picture's blocks are like. */
interface Norms {
  /** The step in colour that parts a tinted empty cell from a dull block. */
  readonly border: number;
  /** The usual block's step. */
  readonly usual: number;
  readonly gauge: ((cell: Contrast) => number) | null;
  readonly colours: readonly Colour[];
  /** Blocks are outlines with nothing inside. */
  readonly hollow: boolean;
}

/** A step that no tint of an empty cell reaches. */
const PLAIN_STEP = 40;

function normsOf(cells: readonly Contrast[], { tray, ghosts }: Clues): Norms {
  const inTray = coloursIn(tray);
  const blocks = cells.filter(({ middle, rim }) => Math.min(middle, rim) > PLAIN_STEP);
  const steps = [
    ...blocks.map(({ middle }) => middle),
    ...inTray.flatMap((colour) => (cells[0] ? distance(colour, cells[0].ground) : [])),
  ];
  const usual = Math.max(PLAIN_STEP, steps.length > 0 ? median(steps) : 120);
  return {
    usual,
    border: Math.max(20, Math.min(42, 0.3 * usual)),
    gauge: blocks.length >= 3 ? reliefGauge(blocks) : null,
    colours: [...inTray, ...blocks.map(({ patch }) => patch.colour)],
    hollow: blocks.length === 0 && cells.filter(({ rim }) => rim > PLAIN_STEP).length > (ghosts ? 3 : 1),
  };
}

interface Verdict {
  /** Like log odds that the cell is filled. */
  readonly odds: number;
  /** Why the odds cannot be trusted, if they cannot. */
  readonly flaw: "blotted" | "faded" | "odd" | null;
}

function judgeCell(cell: Contrast, cells: readonly Contrast[], norms: Norms, clues: Clues): Verdict {
  const { patch, middle, rim, steps } = cell;
  const { border, usual, gauge, hollow } = norms;
  // A badge in the empty cells' own colour hides the middle of a block, but never all of it.
  const badged = rim > border && stepOver(steps, MIDDLE, 0.85) > border && middle < border;
  const step = hollow || badged ? rim : middle < border ? middle : (middle + rim) / 2;
  const isLone = () => !cells.some((other) => areTwins(patch, other.patch));
  const lettered = !hollow && rim < border / 2 && patch.texture > 0.6 * middle && (middle < border || isLone());
  const gauged = gauge && step > 10 ? gauge(cell) : null;
  // Light and shade the other way round are neither a block's nor an empty cell's.
  const relief = gauged !== null && gauged > -0.5 ? gauged : null;
  const inTray =
    step > 14 && coloursIn(clues.tray).some((block) => distance(block, patch.colour) < Math.min(10, step / 2));
  const odds = lettered
    ? -2
    : Math.min(4, 3 * (step / border - 1)) +
      (relief === null ? 0 : Math.max(-1.5, Math.min(2.5, 5 * (relief - 0.35)))) +
      (inTray ? 2 : 0);
  if (odds <= 0) return { odds, flaw: isBlotted(cell, Math.max(50, 0.45 * usual), clues.ghosts) ? "blotted" : null };

  const inside = gauged !== null && relief === null;
  if (inside && patch.texture > 0.6 * middle && isLone()) return { odds: -0.5, flaw: "odd" };
  if (!inTray && isFaded(cell, relief, norms.colours)) return { odds, flaw: "faded" };
  if (isBared(cell, Math.min(12, step / 4)) && !hollow) return { odds, flaw: "blotted" };
  const framed = relief !== null && relief > 0.7 && !clues.ghosts;
  const lone = patch.texture > 0.25 * step && !framed && (rim < 0.6 * usual || (badged && clues.ghosts)) && isLone();
  return { odds, flaw: lone || (relief !== null && relief < 0.2 && step < 0.6 * usual) ? "odd" : null };
}

/** Tells blocks from empty cells. A covered cell, given as null, counts as empty with no confidence. */
export function judgeCells(all: readonly (Patch | null)[], clues: Clues): Judgement {
  const patches = all.filter((patch) => patch !== null);
  const empties = findEmpties(patches, clues);
  const cells = contrastsOf(patches, empties.members);
  const norms = normsOf(cells, clues);
  // A look counts only while the game still has it.
  const look = empties.members.some((patch) => recall(clues.look, swatchOf(patch)) < 0) ? clues.look : undefined;
  const verdicts = new Map(
    cells.map((cell): [Patch, Verdict] => {
      const { odds, flaw } = judgeCell(cell, cells, norms, clues);
      const known =
        flaw === "blotted" || (flaw === null && Math.abs(odds) > 2.5) ? 0 : recall(look, swatchOf(cell.patch));
      return [cell.patch, known === 0 ? { odds, flaw } : { odds: 2 * known, flaw: null }];
    }),
  );
  const blocks = patches.filter((patch) => (verdicts.get(patch)?.odds ?? 0) > 0);
  const split = splitBlocks(blocks);
  const board = boardOf(blocks);
  const open = clues.ghosts ? [] : cells.filter(({ patch }) => !blocks.includes(patch));
  const disturbed = new Set([
    ...patches.filter((patch) => verdicts.get(patch)?.flaw === "blotted"),
    ...(split.length > 1 ? split : []),
    ...(clues.ghosts ? [] : overlaidBlocks(blocks)),
    ...invadedCells(open, board, Math.max(45, 0.5 * norms.usual)),
  ]);
  const previewed = previewedCells(blocks, clues.tray, cells[0]?.ground ?? BLACK).filter(
    (patch) => recall(look, swatchOf(patch)) <= 0,
  );
  const confidenceIn = (patch: Patch | null) => {
    const verdict = patch && verdicts.get(patch);
    if (!verdict) return 0;
    const flawed = verdict.flaw !== null || disturbed.has(patch) || previewed.includes(patch);
    return Math.min(ramp(Math.abs(verdict.odds), 0, 2), ramp(empties.lead, 0, 2), flawed ? 0.3 : 1);
  };
  return {
    board,
    confidence: all.map(confidenceIn),
    unsettled: countLines(fullLines(board)) > 0 || disturbed.size > 2,
    plausible: median(empties.members.map(({ texture }) => texture)) < 30 && empties.chequer < 60,
  };
}
