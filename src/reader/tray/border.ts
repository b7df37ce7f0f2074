import { around, grown } from "../../grid/rect.ts";
import { distance } from "../colour.ts";
import { isWithin, lengthOf, middleX, middleY, shareIn, sideOf } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { isUpright } from "./order.ts";
import { placeScore } from "./place.ts";
import { pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import type { Box } from "./view.ts";

/** In colour levels: a block stands out more than a card does. */
const BOLD = 45;

/** In board cells: more than a speck, and less than a banner. */
const CUT_PART = { shortest: 0.25, longest: 5 };

/** Where it is sampled, as shares of its length, and how far beside it the ground is, in board cells. */
const ALONG = [0.2, 0.5, 0.8];
const BESIDE = 0.15;

/** The best place score of anything bold and piece-sized that the picture's border cuts through. */
export function cutPartPlace(scene: TrayScene, outlines: readonly Box[]): number {
  const { view, frame, cell } = scene;
  const isCutPart = (box: Box) => {
    const { x, y, width, height } = box;
    if (lengthOf(box) < CUT_PART.shortest * cell || lengthOf(box) > CUT_PART.longest * cell) return false;
    if (isWithin(grown(box, 2), frame)) return false;
    const isLevel = y < frame.y + 2 || y + height > frame.y + frame.height - 2;
    const at = (share: number, out = 0) =>
      isLevel
        ? pixelAt(view, x + share * width + out, middleY(box))
        : pixelAt(view, middleX(box), y + share * height + out);
    const beside = [at(0, -BESIDE * cell), at(1, BESIDE * cell)];
    return ALONG.some((share) => beside.every((ground) => distance(at(share), ground) > BOLD));
  };
  return Math.max(...outlines.filter(isCutPart).map((box) => placeScore(scene, box)));
}

/** A tray is centred on its board, so a slot lies opposite each piece. Whether one of those is out of the picture. */
export function hasSlotOutOfView({ board, frame }: TrayScene, pieces: readonly Pick<Candidate, "box">[]): boolean {
  const side = sideOf(board, around(pieces.map(({ box }) => box)));
  const isRow = (side === "below" || side === "above") && !isUpright(pieces);
  return pieces.some(({ box }) => {
    const [x, y] = [2 * middleX(board) - box.x - box.width, 2 * middleY(board) - box.y - box.height];
    return shareIn(isRow ? { ...box, x } : { ...box, y }, frame) < 0.5;
  });
}
