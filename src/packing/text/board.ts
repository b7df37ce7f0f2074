import { cellsOf, drawRows, sameRows, shapeOf } from "../../grid/shape.ts";
import { boardKey, rowsOn } from "../../grid/text/board.ts";
import { byRow, closedUp, drawingOf, inCells, isRagged, leftOf, type Mark, pitchOf } from "../../grid/text/columns.ts";
import { badMark, isLight, isUsualMark, type Key, keyFor } from "../../grid/text/marks.ts";
import type { Attempt } from "../../grid/text/readings.ts";
import { hasLightMark, type Line, lengthOf } from "../../grid/text/sheet.ts";
import { type Board, colourOfMark, MOST_CELLS, OPEN, regionsOf, shapeFault, WALL } from "../puzzle.ts";
import { refusal } from "./fault.ts";

/** A board's marks, one column for each cell. */
export interface DrawnBoard {
  readonly marks: readonly Mark[];
  readonly height: number;
  readonly width: number;
  readonly pitch: number;
}

export function refuseHuge(count: number): void {
  if (count > MOST_CELLS) throw refusal({ kind: "too-many-cells", count, limit: MOST_CELLS });
}

/** Whether spaces in and before the rows stand for cells. */
function hasGaps(rows: readonly Line[], attempt: Attempt): boolean {
  const { marks, widths, isTable } = drawingOf(rows);
  const [first = [], ...others] = byRow(marks);
  const columns = byRow(marks).map((row) => row.map(({ col }) => col).join());
  const isPadded = new Set(widths).size === 1;
  const isMixed = new Set(marks.map(({ mark }) => isLight(mark))).size > 1;
  if (isRagged(marks)) {
    const flush = closedUp(marks);
    const isFlush = inCells(marks).every(({ col }, index) => col === flush[index]?.col);
    if (!isFlush || (isPadded && !(isTable && isMixed)) || !marks.some(({ mark }) => isLight(mark))) return true;
    const odd = rows.find((row) => lengthOf(row) !== first.length) ?? rows[0];
    throw refusal({ kind: "row-length", line: odd?.number ?? 1, cells: odd ? lengthOf(odd) : 0, wanted: first.length });
  }
  // Copying often leaves the first row without the indent of the others, and a label gives it one of its own.
  const isFirstAlone = new Set(columns.slice(1)).size === 1 && Math.abs(leftOf(others.flat()) - leftOf(first)) > 1;
  if (isMixed || new Set(columns).size === 1 || (isFirstAlone && !isPadded)) return false;
  return isPadded || attempt.either("gaps", first[0]?.line ?? 1);
}

export function drawnBoard(lines: readonly Line[], attempt: Attempt): DrawnBoard {
  const rows = lines.flatMap(rowsOn);
  const drawing = drawingOf(rows);
  refuseHuge(drawing.marks.length);
  // A table of walls alone has its open cells blank, out to its edges.
  const isWallsAlone = drawing.isTable && !rows.some(hasLightMark);
  const pitch = drawing.isTable ? 1 : pitchOf(drawing.marks);
  const spread = isWallsAlone ? drawing.marks : inCells(drawing.marks, pitch);
  const marks = isWallsAlone || hasGaps(rows, attempt) ? spread : closedUp(drawing.marks);
  const width = Math.max(...marks.map(({ col }) => col + 1), ...(isWallsAlone ? drawing.widths : []));
  refuseHuge(rows.length * width);
  return { marks, height: rows.length, width, pitch: drawing.isTable ? 2 : pitchOf(byRow(drawing.marks).at(-1) ?? []) };
}

/** Whether the lines can be one piece: joined, and with no margin. */
export function couldBePiece(lines: readonly Line[]): boolean {
  const rows = byRow(drawingOf(lines.flatMap(rowsOn)).marks);
  const drawn = rows.map((row) => row.map(({ mark }) => (isLight(mark) ? "." : "#")).join(""));
  if (isRagged(rows.flat())) return drawn.some((row) => row.includes("#"));
  return sameRows(shapeOf(cellsOf(drawn)), drawn) && shapeFault(drawn) === null;
}

const colourIn = (mark: string): string | undefined =>
  colourOfMark(mark.toUpperCase()) ? mark.toUpperCase() : undefined;

/** The marks that the pieces share with the board. A legend is of the board alone. */
export const sharedKey = ({ marks }: DrawnBoard, attempt: Attempt): Key =>
  new Map([...keyFor(marks, new Map(), attempt)].filter(([mark]) => isLight(mark) || !/\w/.test(mark)));

/** What the pieces tell about the board. Null for Ghostgrid's own form, which leaves nothing open. */
export interface Clues {
  readonly area: number;
  readonly hasColours: boolean;
}

/** Filled marks are walls, unless it is they that the pieces would cover exactly. Blanks beside open cells are walls. */
export function boardOf(drawn: DrawnBoard, legend: Key, clues: Clues | null, attempt: Attempt): Board {
  const { marks, height, width } = drawn;
  const line = marks[0]?.line ?? 1;
  const gaps = height * width - marks.length;
  const plainMarks = marks.filter(({ mark }) => !colourIn(mark) || legend.has(mark));
  const key = boardKey(plainMarks, legend, gaps > 0 || plainMarks.length < marks.length, attempt);
  const walls = plainMarks.filter(({ mark }) => key.get(mark));
  const odd = walls.find(
    ({ mark }) => mark !== walls[0]?.mark && !legend.has(mark) && (!isUsualMark(mark) || mark.length > 1),
  );
  if (odd) throw badMark(odd);

  const open = marks.length - walls.length;
  const fitsWalls =
    clues?.area === walls.length && legend.size === 0 && walls.length * 2 >= open && regionsOf(walls).length === 1;
  const isInverted =
    fitsWalls && (open === 0 ? gaps !== clues.area : open !== clues.area && attempt.either("walls", line));
  // "B" is a blocked cell as well as a blue one, where no piece has a colour and the other cells are enough.
  const blues = marks.filter(({ mark }) => colourIn(mark) === "B").length;
  const isUnusedColour = (mark: string) => colourIn(mark) === "B" && !clues?.hasColours && clues?.area === open - blues;
  const cells = new Map(
    marks.map(({ mark, row, col }) => {
      const colour = key.has(mark) ? undefined : colourIn(mark);
      const isWall = colour ? isUnusedColour(mark) && attempt.either("walls", line) : key.get(mark) !== isInverted;
      return [`${row},${col}`, isWall ? WALL : (colour ?? OPEN)];
    }),
  );
  const blank = open === 0 && !isInverted && (legend.size > 0 || gaps === clues?.area) ? OPEN : WALL;
  return drawRows(height, width, () => true).map((text, row) =>
    [...text].map((_, col) => cells.get(`${row},${col}`) ?? blank).join(""),
  );
}
