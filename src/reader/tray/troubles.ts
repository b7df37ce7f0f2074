// Why a tray cannot be taken at its word: part of it is out of the picture, under the panel, or in the player's hand.
import { TRAY_SLOTS } from "../../blast/position.ts";
import { around, grown, type ImageRect, middleX, middleY, overlapArea } from "../../grid/rect.ts";
import type { Trouble } from "../reading.ts";
import { shareIn } from "./box.ts";
import { pitchOf } from "./candidates.ts";
import type { Judged } from "./judge.ts";
import type { TrayScene } from "./scene.ts";

export interface FoundTray {
  /** The pieces that are still to be played, in reading order. */
  readonly tray: readonly Judged[];
  readonly used: readonly Judged[];
  /** What was judged and lies apart from both. */
  readonly leftOut: readonly Judged[];
}

const EVEN = 0.5;
/** Below even, as the edge is then the likeliest reason for any doubt. */
const MAY_BE_CUT = 0.3;
/** In board cells: thicker than any part of a mark. */
const THINNEST_PANEL = 1.05;
/** In its cells: the ground that must show beside a piece. */
const BESIDE = 0.4;
/** In board cells: a tray that has not been seen is taken to lie this far below the board, and to be this tall. */
const USUAL_PLACE = { gap: 1, height: 1.5 };
/** The shares of an empty tray's usual place, and of a free slot, that count as hidden when they are out of sight. */
const HIDDEN = { usualPlace: 0.1, underPanel: 0.1, outOfPicture: 0.5 };

/** Where the other slots of a tray that is not full may lie. It is centred on its board, so one is opposite each piece. */
function otherSlotsOf(
  { boardRect: board }: TrayScene,
  { tray, used }: FoundTray,
): { opposite: ImageRect[]; all: ImageRect[] } {
  const boxes = [...tray, ...used].map(({ box }) => box);
  if (boxes.length === TRAY_SLOTS) return { opposite: [], all: [] };
  const isRow = Math.abs(middleY(around(boxes)) - middleY(board)) > board.height / 2;
  const movedTo = (box: ImageRect, middle: number) =>
    isRow ? { ...box, x: middle - box.width / 2 } : { ...box, y: middle - box.height / 2 };
  const along = isRow ? middleX : middleY;
  const opposite = boxes.map((box) => movedTo(box, 2 * along(board) - along(box)));
  const thirds = boxes.flatMap((box) =>
    [-1, 0, 1].map((slot) => movedTo(box, along(board) + (slot * board.width) / TRAY_SLOTS)),
  );
  return { opposite, all: [...opposite, ...thirds] };
}

export const hasSlotOutOfView = (scene: TrayScene, found: FoundTray): boolean =>
  otherSlotsOf(scene, found).opposite.some((slot) => shareIn(slot, scene.frame) < 1 - HIDDEN.outOfPicture);

export function troubleWith(scene: TrayScene, found: FoundTray): Trouble | null {
  const { boardRect: board, cell, frame, hints } = scene;
  const { tray, leftOut } = found;
  const panels = (hints.covered ?? []).filter(({ width, height }) => Math.min(width, height) > THINNEST_PANEL * cell);
  const isUnderPanel = (box: ImageRect, share: number) =>
    panels.some((panel) => overlapArea(box, panel) > share * box.width * box.height);
  const isCut = [...tray, ...leftOut].some(({ inTray, cut }) => inTray * cut > MAY_BE_CUT);
  const isDragged = tray.length < TRAY_SLOTS && leftOut.some(({ held }) => held > EVEN);
  if (tray.length === 0) {
    const usual = hints.tray ?? {
      ...board,
      y: board.y + board.height + USUAL_PLACE.gap * cell,
      height: USUAL_PLACE.height * cell,
    };
    if (isUnderPanel(usual, HIDDEN.usualPlace)) return "covered";
    if (isCut || shareIn(usual, frame) < 1 - HIDDEN.usualPlace) return "tray-cut-off";
    return isDragged ? "unsettled" : "no-tray";
  }
  const touchesPanel = ({ box, shape }: Judged) => isUnderPanel(grown(box, BESIDE * pitchOf(box, shape)), 0);
  if (tray.some(touchesPanel) || otherSlotsOf(scene, found).all.some((slot) => isUnderPanel(slot, HIDDEN.underPanel)))
    return "covered";
  if (isCut) return "tray-cut-off";
  return isDragged ? "unsettled" : null;
}
