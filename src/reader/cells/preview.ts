import { sameRows, shapeOf } from "../../grid/shape.ts";
import { type Colour, distance, shifted } from "../colour.ts";
import type { TrayBlock } from "./clues.ts";
import { groupByColour } from "./empty.ts";
import type { Patch } from "./patch.ts";

/** The opacity below which a colour may be a faded one. Gloss and frames alone change a colour by less. */
export const FADED = 0.75;

/** How opaque `block` would be to give `colour` over `ground`, and by how many levels that would still miss. */
export function fadeOf(colour: Colour, block: Colour, ground: Colour): { opacity: number; error: number } {
  const opacity = distance(colour, ground) / Math.max(1, distance(block, ground));
  return { opacity, error: distance(colour, shifted(ground, ground, block, opacity)) };
}

/** Whether one of two colours is the other, faded towards the ground. */
function areShades(a: Colour, b: Colour, ground: Colour): boolean {
  const { opacity, error } = fadeOf(a, b, ground);
  return Math.min(opacity, 1 / opacity) < FADED && error < 4 + 0.2 * distance(a, ground);
}

/**
 * Cells that may be a solid preview of a piece that is still in the tray. They have its shape and a colour of their
 * own: either a shade of the piece's, or the only other colour in the game.
 */
export function previewedCells(blocks: readonly Patch[], tray: readonly TrayBlock[], ground: Colour): Patch[] {
  const groups = groupByColour(blocks);
  return groups.flatMap(({ members, colour }) => {
    const shape = shapeOf(members.map(({ cell }) => cell));
    const others = [...groups.filter((group) => group.members !== members), ...tray];
    const isPreviewOf = (piece: TrayBlock) =>
      sameRows(piece.shape, shape) &&
      (areShades(piece.colour, colour, ground) || others.every((other) => distance(other.colour, piece.colour) < 20));
    const isUnique = tray.every((piece) => distance(piece.colour, colour) > 20);
    return isUnique && tray.some(isPreviewOf) ? members : [];
  });
}
