import { cellsOf } from "../../grid/shape.ts";
import type { Candidate } from "./candidates.ts";
import type { TrayScene } from "./scene.ts";
import { isMarkedOver } from "./troubles.ts";

/** Good company can vouch for a place in the tray, but not for a shape that is blurred, hidden or part of more. */
export function isClear(scene: TrayScene, piece: Candidate): boolean {
  const { shape, score, larger, spill, motley } = piece;
  const isRectangle = shape.every((row) => !row.includes("."));
  // Two colours in a full rectangle may be a piece, and tiles in its gaps.
  const mayBeTiled = motley > 0.4 && isRectangle;
  // Wide gaps between cells that do not repeat are the sign of a bar that was counted one short.
  const isStretched = piece.side < 0.85 * piece.pitch && piece.repeats < 0.8 && isRectangle;
  // A square with a weak side is joined to something there, as the body of a padlock is.
  // On one that is plainly a block of this game, it is only the bevel's shade meeting the ground.
  const standsFree = piece.outline > 0.4 || score > 3;
  const isSharp = cellsOf(shape).length > 1 ? score > 0 : score > -1.5 && standsFree;
  return isSharp && !isStretched && !larger && spill < 0.5 && !mayBeTiled && !isMarkedOver(scene, piece);
}
