import * as v from "valibot";
import { type Cell, cellsOf, shapeOf } from "../../../src/grid/shape.ts";
import {
  COLOURS,
  faultOf,
  MOST_CELLS,
  MOST_PIECES,
  markOf,
  openBoard,
  type Puzzle,
  type PuzzleFault,
  WALL,
  withMarks,
} from "../../../src/packing/puzzle.ts";
import { shortList, wholeNumber } from "../../../src/protocol/limits.ts";

const listOf = <Item extends v.GenericSchema>(item: Item, most: number, name: string) =>
  shortList(item, 0, most, `must be a list of at most ${most} ${name}`);

const index = wholeNumber(MOST_CELLS - 1);
const flag = v.optional(v.boolean("must be true or false"), false);
const colour = v.picklist(COLOURS, `must be one of ${COLOURS.join(", ")}`);
const rows = v.pipe(
  listOf(v.pipe(v.string("must be text"), v.regex(/^[#.]*$/, 'must hold only "#" and "."')), MOST_CELLS, "rows"),
  v.check((all) => all.every((row) => row.length === all[0]?.length), "must have rows of one length"),
  v.check((all) => all.join("").length <= MOST_CELLS, `must span at most ${MOST_CELLS} cells`),
);

const fields = v.object({
  width: wholeNumber(MOST_CELLS),
  height: wholeNumber(MOST_CELLS),
  blocked: v.optional(listOf(v.strictTuple([index, index], "must be [row, column]"), MOST_CELLS, "cells"), []),
  pieces: listOf(rows, MOST_PIECES, "pieces"),
  rotate: flag,
  mirror: flag,
  reach: flag,
  spare: flag,
  locked: v.optional(listOf(wholeNumber(MOST_PIECES - 1), MOST_PIECES, "pieces"), []),
  cellColours: v.optional(
    listOf(v.strictTuple([index, index, colour], "must be [row, column, colour]"), MOST_CELLS, "cells"),
    [],
  ),
  pieceColours: v.optional(listOf(v.nullable(colour), MOST_PIECES, "colours"), []),
  limitMs: v.optional(v.pipe(v.number("must be a number"), v.minValue(0, "must be 0 or more"))),
});
type Fields = v.InferOutput<typeof fields>;

const cellOf = ([row, col]: readonly [number, number, ...unknown[]]): Cell => ({ row, col });

function puzzleOf(request: Fields): Puzzle {
  const { rotate, mirror, reach, spare } = request;
  const coloured = request.cellColours.reduce(
    (board, entry) => withMarks(board, [cellOf(entry)], markOf(entry[2])),
    openBoard(request.height, request.width),
  );
  return {
    board: withMarks(coloured, request.blocked.map(cellOf), WALL),
    pieces: request.pieces.map((drawn, piece) => ({
      shape: shapeOf(cellsOf(drawn)),
      colour: request.pieceColours[piece] ?? null,
      locked: request.locked.includes(piece),
    })),
    rules: { rotate, mirror, reach, spare, colours: true, direction: true },
  };
}

function faultText(fault: PuzzleFault): string {
  switch (fault.kind) {
    case "empty-board":
      return "The board must have an open cell.";
    case "no-pieces":
    case "too-many-pieces":
      return `pieces: must hold 1 to ${MOST_PIECES} pieces`;
    case "too-many-cells":
      return `The board must have at most ${fault.limit} cells, not ${fault.count}.`;
    case "empty-piece":
    case "huge-piece":
      return `pieces.${fault.piece}: must have 1 to ${MOST_CELLS} cells`;
    case "disconnected-piece":
      return `pieces.${fault.piece}: must be connected`;
  }
}

function mistakeIn(request: Fields): string | null {
  const count = request.height * request.width;
  if (count > MOST_CELLS) return faultText({ kind: "too-many-cells", count, limit: MOST_CELLS });
  const isOutside = (entry: readonly [number, number, ...unknown[]]) =>
    entry[0] >= request.height || entry[1] >= request.width;
  if (request.blocked.some(isOutside)) return "blocked: must lie on the board";
  if (request.cellColours.some(isOutside)) return "cellColours: must lie on the board";
  if (request.locked.some((piece) => piece >= request.pieces.length)) return "locked: must name pieces that exist";
  if (request.pieceColours.length > request.pieces.length) return "pieceColours: must not outnumber the pieces";
  const fault = faultOf(puzzleOf(request));
  return fault && faultText(fault);
}

/** The engine's `pack` and `count` requests. */
export const packRequestSchema = v.pipe(
  fields,
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const message = mistakeIn(value);
    if (message === null) return { puzzle: puzzleOf(value), limitMs: value.limitMs };
    addIssue({ message });
    return NEVER;
  }),
);
