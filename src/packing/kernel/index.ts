import { startBacktracking } from "./backtrack";
import { startBeam } from "./beam";
import { startPockets } from "./pockets";
import { startPosition } from "./position";
import { startSurvey } from "./survey";

export { backtrack, solutionsFound } from "./backtrack";
export { beam } from "./beam";
export { seed } from "./chance";
export { fillGreedily } from "./greedy";
export { addForm, addKind, addOffset, setCell, startPuzzle } from "./model";
export { forbid, isLegal } from "./places";
export { laidCount, laidMove, lay, liftTo } from "./position";

/** Call when the board, kinds and forms are all added. */
export function startSearch(mustSlideIn: bool): void {
  startPosition(mustSlideIn);
  startPockets();
  startSurvey();
  startBacktracking();
  startBeam();
}
