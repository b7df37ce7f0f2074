import { BOARD_SIZE, type Board, countLines, EMPTY_BOARD, fullLines } from "../../blast/board.ts";
import { withCells } from "../../grid/shape.ts";
import { mean, median, ramp } from "../numbers.ts";
import { brightness, type Colour, chroma, distance, medianColour, type Patch } from "./patch.ts";

/** Cells of one colour, or of colours that shade into each other. */
export interface Family {
  readonly patches: readonly Patch[];
  readonly colour: Colour;
}

/** The widest step in colour inside a family. */
const KIN = 9;

export function familiesOf(patches: readonly Patch[]): Family[] {
  const left = new Set(patches);
  const families: Family[] = [];
  for (const first of left) {
    const members = [first];
    left.delete(first);
    for (const member of members) {
      for (const other of left) {
        if (distance(member.colour, other.colour) < KIN && left.delete(other)) members.push(other);
      }
    }
    families.push({ patches: members, colour: medianColour(members.map(({ colour }) => colour)) });
  }
  return families;
}

export const boardOf = (filled: readonly Patch[]): Board =>
  withCells(
    EMPTY_BOARD,
    filled.map(({ cell }) => cell),
    true,
  );

/** What else in the picture tells which cells are the empty ones. */
export interface Clues {
  /** Just outside the board. */
  readonly surround: Colour;
  /** The tray's blocks. */
  readonly blocks: readonly Colour[];
}

/** Scores, like log odds, how much a family looks like the empty cells. No one sign holds in every game. */
export function emptiness(patches: readonly Patch[], clues: Clues): (family: Family) => number {
  const corners = patches.filter(({ cell }) => cell.row > 0 && cell.col > 0).map(({ corner }) => corner);
  const backing = medianColour(corners);
  return ({ patches: members, colour }) => {
    const others = patches.filter((patch) => distance(patch.colour, colour) > 30 && !members.includes(patch));
    const signs = [
      0.9 * Math.log(Math.min(members.length, BOARD_SIZE * 3)),
      -chroma(colour) / 45,
      -brightness(colour) / 200,
      -3 * ramp(median(members.map(({ relief }) => relief)), 3, 30),
      -2 * ramp(median(members.map(({ texture }) => texture)), 2, 20),
      -2.5 * ramp(distance(colour, backing), 10, 110),
      -1 * ramp(distance(colour, clues.surround), 10, 110),
      -3 * Math.min(1, 3 * mean(clues.blocks.map((block) => ramp(distance(colour, block), 25, 10)))),
      -3 * ramp(countLines(fullLines(boardOf(others))), 0, 4),
    ];
    return signs.reduce((total, sign) => total + sign);
  };
}
