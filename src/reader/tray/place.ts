import { ramp } from "../../grid/numbers.ts";
import { grown } from "../../grid/rect.ts";
import { gapBetween, gapsBetween, middleX, middleY, shareIn, sideOf } from "./box.ts";
import type { TrayScene } from "./scene.ts";
import type { Box } from "./view.ts";

/** No piece is looked for in a place that scores less. */
export const NOWHERE = -8;

/** Whether a box lies in a tray's row, or in its column if it is upright. */
const isInLine = (box: Box, tray: Box): boolean => gapsBetween(box, tray)[tray.width > tray.height ? 1 : 0] < 0;

/** Log-odds for a piece's place. Most trays lie just below the board, some beside it, and few above. */
export function placeScore({ board, cell, lastTray, drawn, trayKnown }: TrayScene, box: Box): number {
  if (lastTray && drawn) return shareIn(box, grown(lastTray, 0.3 * cell)) > 0.6 ? 2 : -Infinity;
  if (shareIn(box, board) > 0.5) return -Infinity;
  if (lastTray && gapBetween(box, lastTray) < 0) return 1;
  if (lastTray && trayKnown && !isInLine(box, lastTray)) return -Infinity;
  // A row of slots may share out a window that is far wider than the board.
  const side = box.y > board.y + board.height ? "below" : sideOf(board, box);
  const gap = gapsBetween(box, board)[side === "below" || side === "above" ? 1 : 0] / cell;
  const outX = (Math.abs(middleX(box) - middleX(board)) - board.width / 2) / cell;
  const outY = (Math.abs(middleY(box) - middleY(board)) - board.height / 2) / cell;
  const off =
    side === "below" || side === "above"
      ? 2.5 * ramp(outX, 0, 4) + 5 * ramp(outX, 8, 12) + 5 * ramp(gap, 2.5, 8)
      : 5 * ramp(outY, 0, 3) + 3 * ramp(gap, 4, 12);
  if (lastTray) return (side === sideOf(board, lastTray) ? 0 : -4) - off;
  return { below: 0, right: -1.5, left: -2, above: -3 }[side] - off;
}
