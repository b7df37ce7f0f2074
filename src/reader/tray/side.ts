import type { Rect } from "../../grid/rect.ts";
import { middleX, middleY } from "./box.ts";

export type Side = "below" | "above" | "left" | "right";

export function sideOf<Unit extends string>(board: Rect<Unit>, box: Rect<Unit>): Side {
  const [across, down] = [middleX(box) - middleX(board), middleY(box) - middleY(board)];
  if (Math.abs(down) > board.height / 2 && Math.abs(across) < board.width) return down > 0 ? "below" : "above";
  return across > 0 ? "right" : "left";
}
