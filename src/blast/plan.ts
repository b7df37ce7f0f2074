import { type Cell, cellsOf, type Shape } from "../grid/shape.ts";
import { countLines, fits, isEmpty, type Lines, place } from "./board.ts";
import { countPieces, type Position } from "./position.ts";
import { type ComboRule, scoreMove } from "./scoring.ts";
import { variantOf } from "./variant.ts";

/** The piece in slot `piece` goes down with the top left of its bounding box on this cell. */
export interface Move extends Cell {
  readonly piece: number;
}

/** A move with all that follows from it. */
export interface Step {
  readonly move: Move;
  readonly shape: Shape;
  readonly cells: readonly Cell[];
  readonly cleared: Lines;
  readonly points: number;
  readonly after: Position;
}

/** Null when the slot is empty or its piece does not fit there. */
export function playMove(position: Position, move: Move, rule: ComboRule): Step | null {
  const shape = position.pieces[move.piece];
  if (!shape || !fits(position.board, shape, move)) return null;
  const { board, cleared } = place(position.board, shape, move, position.boxes);
  const pieces = position.pieces.with(move.piece, null);
  const cells = cellsOf(shape, move);
  const { points, combo } = scoreMove(
    { cells: cells.length, lines: countLines(cleared), emptiedBoard: isEmpty(board), piecesLeft: countPieces(pieces) },
    position.combo,
    rule,
    variantOf(position),
  );
  return {
    move,
    shape,
    cells,
    cleared,
    points,
    after: { board, ...(position.boxes && { boxes: true }), pieces, combo },
  };
}

/** Null when any move is illegal. */
export function playPlan(position: Position, moves: readonly Move[], rule: ComboRule): Step[] | null {
  const steps: Step[] = [];
  for (const move of moves) {
    const step = playMove(steps.at(-1)?.after ?? position, move, rule);
    if (!step) return null;
    steps.push(step);
  }
  return steps;
}
