import { type Scene, type Truth, WITHOUT_GAME } from "./game.ts";

const WITHOUT_BOARD: readonly Scene[] = [...WITHOUT_GAME, "nine", "ten"];

/** What a picture's JSON file holds: the right reading, or that no reading may be sure; and how it was drawn. */
export function labelOf(truth: Truth): object {
  const { board, pieces, boardRect, ...made } = truth;
  if (WITHOUT_BOARD.includes(truth.scene)) return { board: null, made };
  return truth.scene === "settled" ? { board, pieces, boardRect, made } : { unsettled: true, made };
}
