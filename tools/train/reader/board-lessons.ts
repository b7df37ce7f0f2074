import { cellsOfSide } from "../../../src/blast/board.ts";
import type { Random } from "../../../src/random/random.ts";
import { inputOfBoard, VIEWED_CELL, viewOfBoard } from "../../../src/reader/cells/board-view.ts";
import { findEmpties } from "../../../src/reader/cells/empty.ts";
import { rectOf } from "../../../src/reader/lattice/lattice.ts";
import { spotOf } from "../../../src/reader/network.ts";
import type { View } from "../../../src/reader/view.ts";
import { markAnswers } from "../network/fit.ts";
import type { Lesson } from "../network/student.ts";
import { vary } from "../network/variation.ts";
import type { Answers, Example } from "./examples.ts";

export interface ViewedBoard {
  readonly view: View;
  /** In reading order. */
  readonly answers: readonly Answers[];
}

/** The share of boards that have the overlay's panel over a corner, and its greatest size, in boards. */
const PANEL = { share: 0.06, size: 0.6 };

export function viewedBoardOf({ source, lattice, patches, clues, answers }: Example, random: Random): ViewedBoard {
  const board = rectOf(lattice);
  const panel = { ...board, width: PANEL.size * random() * board.width, height: PANEL.size * random() * board.height };
  const covered = random() < PANEL.share ? [panel] : [];
  return { view: viewOfBoard({ ...source, covered }, lattice, findEmpties(patches, clues).members), answers };
}

/** Every cell of another game or under a dialog says the same, so each counts for less than one that is misread. */
const WORTHS = [1, 0.5, 0.1, 0.2];

export function lessonOfBoard({ view: original, answers }: ViewedBoard, random: Random): Lesson {
  const { view, turnBox } = vary(original, random);
  const side = view.width / VIEWED_CELL;
  return {
    ...inputOfBoard(view),
    mark(output, slopes) {
      let worst = 0;
      for (const [index, { row, col }] of cellsOfSide(side).entries()) {
        const { x, y } = turnBox({ x: col, y: row, width: 1, height: 1 }, side, side);
        const own = spotOf({ ...output, values: slopes }, y * side + x);
        markAnswers(spotOf(output, y * side + x), answers[index] ?? [], own);
        for (const [answer, worth] of WORTHS.entries()) own[answer] = worth * (own[answer] ?? 0);
        worst = Math.max(worst, ...own.map(Math.abs));
      }
      return worst;
    },
  };
}
