import { AT_REST, type Truth, WITHOUT_GAME } from "./game.ts";

/** What a picture's JSON file holds: the right reading, or that no reading may be sure; and how it was drawn. */
export function labelOf(truth: Truth): object {
  const { board, pieces, boardRect, ...made } = truth;
  if (WITHOUT_GAME.includes(truth.scene)) return { board: null, made };
  return AT_REST.includes(truth.scene) ? { board, pieces, boardRect, made } : { unsettled: true, made };
}
