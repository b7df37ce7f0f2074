import { BOX_SIDE } from "../../blast/variant.ts";
import { quantile } from "../../grid/numbers.ts";
import { distance } from "../colour.ts";
import type { Patch } from "./patch.ts";

/** In levels: a tint that compression and uneven light do not reach between neighbours. */
const LEAST_TINT = 1.5;
/** A rule between boxes has this many times the ink of a line between cells, and at least `LEAST_INK` levels more. */
const BOLDER = 1.15;
const LEAST_INK = 0.5;

/** Whether the 3×3 boxes are tinted or ruled: empty neighbours differ more across a box's border than inside a box. */
export function showsBoxes(empties: readonly Patch[]): boolean {
  const borders = empties.flatMap((patch) =>
    empties.flatMap((next) => {
      const [down, across] = [next.cell.row - patch.cell.row, next.cell.col - patch.cell.col];
      if (down < 0 || across < 0 || down + across !== 1) return [];
      const partsBoxes = (down ? next.cell.row : next.cell.col) % BOX_SIDE === 0;
      return { partsBoxes, tint: distance(patch.colour, next.colour), ink: next.borders[down ? "top" : "left"] };
    }),
  );
  // Most borders between boxes must stand out from most of the others, as rounding to pixels makes some lines bolder.
  const usual = (measure: "tint" | "ink", partsBoxes: boolean) =>
    quantile(
      borders.filter((border) => border.partsBoxes === partsBoxes).map((border) => border[measure]),
      partsBoxes ? 0.3 : 0.75,
    );
  const isTinted = usual("tint", true) > BOLDER * usual("tint", false) + LEAST_TINT;
  return isTinted || usual("ink", true) > BOLDER * usual("ink", false) + LEAST_INK;
}
