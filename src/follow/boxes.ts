// Whether the boxes of a 9×9 game clear. The player's choice stands above what a full box has shown, and that above
// the reader's guess.
import { type Board, emptyBoard, fullLines } from "../blast/board.ts";
import { type Field, hasBoxes, type Variant, variantFor } from "../blast/variant.ts";
import type { FrameReading } from "./frame.ts";
import type { State } from "./state.ts";

const canHaveBoxes = (board: Board): boolean => variantFor(board.length, true) !== undefined;

export const hasFullBox = (board: Board): boolean =>
  canHaveBoxes(board) && Boolean(fullLines(board, true).boxes?.length);

const fieldOf = (board: Board, boxes: boolean | null | undefined): Field =>
  boxes && canHaveBoxes(board) ? { board, boxes } : { board };

/** A choice of another size says nothing of boxes. */
export const boxesChosenBy = (variant: Variant | null): boolean | null =>
  variant && canHaveBoxes(emptyBoard(variant)) ? hasBoxes(variant) : null;

export const areBoxesGuessed = ({ chosenBoxes, seenBoxes, advice }: State): boolean =>
  canHaveBoxes(advice.game.position.board) && (chosenBoxes ?? seenBoxes) === null;

/** The board with its variant, for a game that is first seen in this reading. */
export const fieldAsRead = ({ chosenBoxes, seenBoxes }: State, board: Board, reading: FrameReading): Field =>
  fieldOf(board, chosenBoxes ?? seenBoxes ?? (reading.boxes && !hasFullBox(board)));

/** The board with its variant, once the screen has overruled the position. */
export const fieldAsSeen = ({ chosenBoxes, seenBoxes, advice }: State, board: Board): Field =>
  fieldOf(board, chosenBoxes ?? seenBoxes ?? advice.game.position.boxes);
