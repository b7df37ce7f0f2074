import { type Board, countLines, fullLines } from "../../blast/board.ts";
import { BOX_SIDE, variantFor } from "../../blast/variant.ts";
import { mean, median, ramp, sum } from "../../grid/numbers.ts";
import { drawRows, withCells } from "../../grid/shape.ts";
import { brightnessOf, type Colour, chromaOf, distance, medianColour } from "../colour.ts";
import { recall } from "../look.ts";
import type { Swatch } from "../reading.ts";
import { type Clues, coloursIn } from "./clues.ts";
import type { Patch } from "./patch.ts";

/** Cells of one colour, or of colours that shade into each other. */
interface Group {
  readonly members: readonly Patch[];
  readonly colour: Colour;
}

/** The widest step in colour inside a group. */
const GROUP_STEP = 9;

export function groupByColour(patches: readonly Patch[]): Group[] {
  const left = new Set(patches);
  const groups: Group[] = [];
  for (const first of left) {
    const members = [first];
    left.delete(first);
    for (const member of members) {
      for (const other of left) {
        if (distance(member.colour, other.colour) < GROUP_STEP && left.delete(other)) members.push(other);
      }
    }
    groups.push({ members, colour: medianColour(members.map(({ colour }) => colour)) });
  }
  return groups;
}

export const boardOf = (filled: readonly Patch[], side: number): Board =>
  withCells(
    drawRows(side, side, () => false),
    filled.map(({ cell }) => cell),
    true,
  );

export const swatchOf = ({ colour, texture }: Patch): Swatch => [...colour, texture].map(Math.round);

/** Like log odds that a group is the empty cells. No one sign holds in every game, so none decides alone. */
function emptiness({ members, colour }: Group, patches: readonly Patch[], backing: Colour, clues: Clues): number {
  const others = patches.filter((patch) => distance(patch.colour, colour) > 30 && !members.includes(patch));
  const inTray = Math.max(0, ...coloursIn(clues.tray).map((block) => ramp(distance(colour, block), 24, 10)));
  return sum([
    0.9 * Math.log(Math.min(members.length, 24)),
    -chromaOf(colour) / 45,
    -brightnessOf(colour) / 200,
    -3 * ramp(median(members.map(({ bevel }) => bevel)), 4, 35),
    -2 * ramp(median(members.map(({ texture }) => texture)), 3, 25),
    -2.5 * ramp(distance(colour, backing), 12, 130),
    -ramp(distance(colour, clues.surround), 12, 130),
    -3 * inTray,
    -3 * ramp(countLines(fullLines(boardOf(others, clues.side))), 0, 3),
  ]);
}

/** From -1 (a group on the dark squares of a chessboard) to 1 (on the light ones). A square is `square` cells a side. */
const parityOf = ({ members }: Group, square: number): number =>
  mean(members.map(({ cell }) => ((Math.floor(cell.row / square) + Math.floor(cell.col / square)) % 2 ? -1 : 1)));

const areChequered = (a: Group, b: Group, square: number): boolean =>
  parityOf(a, square) * parityOf(b, square) < -0.85 &&
  a.members.length + b.members.length >= 7 &&
  (distance(a.colour, b.colour) < 35 || b.members.length >= 12);

/** The cells that are plainly empty, which the others are judged against. */
export interface Empties {
  readonly members: readonly Patch[];
  /** How far they lead the likeliest cells of another colour, like log odds. Below 1, the board may be inverted. */
  readonly lead: number;
  /** The step in colour between the two shades of a board with chequered cells or boxes, else 0. */
  readonly chequer: number;
}

export function findEmpties(patches: readonly Patch[], clues: Clues): Empties {
  const backing = medianColour(patches.filter(({ cell }) => cell.row * cell.col > 0).map(({ corner }) => corner));
  const ranked = groupByColour(patches)
    .map((group) => {
      const own = emptiness(group, patches, backing, clues);
      const recalled = mean(group.members.map((patch) => recall(clues.look, swatchOf(patch))));
      return { ...group, own, score: own - 3 * recalled };
    })
    .sort((a, b) => b.score - a.score);
  const [first] = ranked;
  if (!first) return { members: [], lead: 0, chequer: 0 };
  const squares = variantFor(clues.side, true) ? [1, BOX_SIDE] : [1];
  const partner = ranked.find((group) => squares.some((square) => areChequered(first, group, square)));
  const rivals = ranked.filter((group) => group !== partner && distance(group.colour, first.colour) > 30);
  // A look may be out of date, so it settles a close call but is not believed against the picture.
  const leads = rivals.map(({ own, score }) => (own > first.own + 2 ? 0 : first.score - score));
  return {
    members: [...first.members, ...(partner?.members ?? [])],
    lead: Math.min(...leads),
    chequer: partner ? distance(first.colour, partner.colour) : 0,
  };
}
