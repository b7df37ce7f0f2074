import { best, median, range } from "../../grid/numbers.ts";
import { overlapArea } from "../../grid/rect.ts";
import type { Cell } from "../../grid/shape.ts";
import { brightnessOf, chromaOf, colourAt } from "../colour.ts";
import type { Picture } from "../picture.ts";
import { isEndless, ruledCells } from "./extent.ts";
import type { Area } from "./lanes.ts";
import { type Lattice, lineAt, type MaskedPicture } from "./lattice.ts";

/** The most that a cell's longer side may be, in shorter sides. */
const MOST_OBLONG = 1.12;
/** The least share of a board's cells that have its commonest colour. */
const LEAST_ALIKE = 0.15;
/** The most of those that pop-ups mark. Blocks in several colours speak for a game, so more is allowed with them. */
const MOST_MARKED = { plain: 0.25, withBlocks: 0.5 };
/** The chroma from which a cell may be a block. */
const VIVID = 60;

/**
 * Whether a lattice could be a block game's board of any size, and not a calendar, a table, a crossword or a gallery.
 * A board has an end and square cells, and many of them are of one colour with nothing written on them.
 */
export function isGameLike(source: MaskedPicture, area: Area): boolean {
  const { lattice } = area;
  const { x, y } = lattice;
  if (Math.max(x.pitch / y.pitch, y.pitch / x.pitch) > MOST_OBLONG || isEndless(area)) return false;
  const cells = ruledCells(area).filter((cell) => isInView(source, lattice, cell));
  const groupOf = ({ row, col }: Cell) => area.groups(col, row);
  const groups = [...new Set(cells.map(groupOf))].map((group) => cells.filter((cell) => groupOf(cell) === group));
  const alike = best(groups, ({ length }) => length) ?? [];
  const marked = alike.filter((cell) => isMarked(source.picture, lattice, cell));
  const isVivid = ({ row, col }: Cell) =>
    chromaOf(colourAt(source.picture, lineAt(x, col + 0.5), lineAt(y, row + 0.5), 0.15 * x.pitch)) > VIVID;
  const blockColours = groups.filter((group) => group.length > 1 && group.every(isVivid)).length;
  const mostMarked = blockColours > 1 ? MOST_MARKED.withBlocks : MOST_MARKED.plain;
  return alike.length > LEAST_ALIKE * cells.length && marked.length <= mostMarked * alike.length;
}

function isInView({ picture, covered }: MaskedPicture, { x, y }: Lattice, { row, col }: Cell): boolean {
  const box = { x: lineAt(x, col), y: lineAt(y, row), width: x.pitch, height: y.pitch };
  const shown = overlapArea(box, { x: 0, y: 0, width: picture.width, height: picture.height });
  return shown > 0.9 * x.pitch * y.pitch && covered.every((rect) => overlapArea(rect, box) === 0);
}

const POINTS = 40;
/** In cells. They reach the borders, as a date in a corner draws the lattice's lines onto itself. */
const STOPS = range(0, POINTS).map((index) => (index + 0.5) / POINTS);
/** In levels of brightness. */
const INK = 45;
const LEAST_INKED_POINTS = 5;
/** In points: rounding to pixels moves the thin outline of a round corner this far from its mirror image. */
const CORNER_SLACK = range(-2, 3);

const isNearBorder = (index: number): boolean => Math.min(index, POINTS - 1 - index) < POINTS / 5;

/** A line or a bevel runs across its cell, and a round corner has a mirror image in it. Lettering does neither. */
function isMarked(picture: Picture, { x, y }: Lattice, { row, col }: Cell): boolean {
  const levels = STOPS.map((down) =>
    STOPS.map((across) => brightnessOf(colourAt(picture, lineAt(x, col + across), lineAt(y, row + down), 0))),
  );
  const rows = levels.map(median);
  const cols = STOPS.map((_, across) => median(levels.map((line) => line[across] ?? 0)));
  const inked = levels.flatMap((line, down) =>
    line.filter((level, across) => {
      const differs = (other: number | undefined) => other === undefined || Math.abs(level - other) > INK;
      if (!differs(rows[down]) || !differs(cols[across])) return false;
      const slack = isNearBorder(down) && isNearBorder(across) ? CORNER_SLACK : [0];
      const opposite = (index: number, by: number) => POINTS - 1 - index + by;
      return slack.every((by) => differs(line[opposite(across, by)]) && differs(levels[opposite(down, by)]?.[across]));
    }),
  );
  return inked.length >= LEAST_INKED_POINTS;
}
