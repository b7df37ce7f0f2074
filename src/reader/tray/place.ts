import { ramp } from "../../grid/numbers.ts";
import { grown } from "../../grid/rect.ts";
import { gapBetween, gapsBetween, middleX, middleY, shareIn, sideOf } from "./box.ts";
import type { TrayScene } from "./scene.ts";
import type { Box } from "./view.ts";

/** No piece is looked for in a place that scores less. */
export const NOWHERE = -8;

/** Whether a box lies in a tray's row, or in its column if it is upright. */
const isInLine = (box: Box, tray: Box): boolean => gapsBetween(box, tray)[tray.width > tray.height ? 1 : 0] < 0;

/** Log odds for a box that the player drew, for the tray's last place, and for each side of the board. */
const PLACES = { drawn: 2, last: 1, below: 0, right: -1.5, left: -2, above: -3, otherThanLast: -4 };

/** Each cost in log odds grows between two distances in board cells: out past the board's corner, or away from its side. */
const COSTS = {
  row: { out: [2.5, 0, 4], farOut: [5, 8, 12], away: [5, 2.5, 8] },
  column: { out: [5, 0, 3], away: [3, 4, 12] },
} as const;
const costAt = (cells: number, [cost, from, to]: readonly [number, number, number]): number =>
  cost * ramp(cells, from, to);

/** In board cells, how far a drawn box can be off; and the share of a piece that must then lie in it. */
const DRAWN = { slack: 0.3, share: 0.6 };

/** Log odds for a piece's place. Most trays lie just below the board, some beside it, and few above. */
export function placeScore({ board, cell, lastTray, drawn, trayKnown }: TrayScene, box: Box): number {
  if (lastTray && drawn)
    return shareIn(box, grown(lastTray, DRAWN.slack * cell)) > DRAWN.share ? PLACES.drawn : -Infinity;
  if (shareIn(box, board) > 0.5) return -Infinity;
  if (lastTray && gapBetween(box, lastTray) < 0) return PLACES.last;
  if (lastTray && trayKnown && !isInLine(box, lastTray)) return -Infinity;
  // A row of slots may share out a window that is far wider than the board.
  const side = box.y > board.y + board.height ? "below" : sideOf(board, box);
  const isRow = side === "below" || side === "above";
  const gap = gapsBetween(box, board)[isRow ? 1 : 0] / cell;
  const outX = (Math.abs(middleX(box) - middleX(board)) - board.width / 2) / cell;
  const outY = (Math.abs(middleY(box) - middleY(board)) - board.height / 2) / cell;
  const { row, column } = COSTS;
  const cost = isRow
    ? costAt(outX, row.out) + costAt(outX, row.farOut) + costAt(gap, row.away)
    : costAt(outY, column.out) + costAt(gap, column.away);
  if (lastTray) return (side === sideOf(board, lastTray) ? 0 : PLACES.otherThanLast) - cost;
  return PLACES[side] - cost;
}
