import { sameRows, shapeOf } from "../../grid/shape.ts";
import { type Colour, distance, shifted } from "../colour.ts";
import type { Contrast } from "./contrast.ts";
import { familiesOf, type TrayBlock } from "./empty.ts";
import type { Patch } from "./patch.ts";

/** How opaque `block` would be to give `colour` over `ground`; null if no opacity gives it. */
function opacityOf(colour: Colour, block: Colour, ground: Colour, slack: number): number | null {
  const step = distance(colour, ground);
  const opacity = step / distance(block, ground);
  return distance(colour, shifted(ground, ground, block, opacity)) < 4 + slack * step ? opacity : null;
}

/** Whether a cell looks like one of these blocks drawn see-through. `relief` is its share of a block's shading. */
export function isFaded({ patch, ground }: Contrast, relief: number | null, blocks: readonly Colour[]): boolean {
  return blocks.some((block) => {
    const opacity = opacityOf(patch.colour, block, ground, 0.05) ?? 1;
    return relief === null ? opacity < 0.72 : opacity < 0.85 && relief < Math.min(0.85, opacity + 0.25);
  });
}

/**
 * Cells that may be a solid preview of a piece that is still in the tray. They have its shape and a colour of their
 * own: either a shade of the piece's, or the only other colour in the game.
 */
export function previewedCells(blocks: readonly Patch[], tray: readonly TrayBlock[], ground: Colour): Patch[] {
  const families = familiesOf(blocks);
  return families.flatMap(({ members, colour }) => {
    const shape = shapeOf(members.map(({ cell }) => cell));
    const others = [...families.filter((family) => family.members !== members), ...tray];
    const isPreviewOf = (piece: TrayBlock) =>
      sameRows(piece.shape, shape) &&
      (opacityOf(piece.colour, colour, ground, 0.2) !== null ||
        others.every((other) => distance(other.colour, piece.colour) < 20));
    const isUnique = tray.every((piece) => distance(piece.colour, colour) > 20);
    return isUnique && tray.some(isPreviewOf) ? members : [];
  });
}
