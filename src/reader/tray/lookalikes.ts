import { SHAPES } from "../../blast/pieces.ts";
import { heightOf, isFilled, type Shape, sameRows, widthOf } from "../../grid/shape.ts";

/** Two shapes are compared at this many points each way. */
const POINTS = 6;

/** The known shapes, those first that look most like this one when the size of a cell is unknown. */
export function lookalikesOf(shape: Shape): Shape[] {
  return SHAPES.filter((other) => !sameRows(other, shape))
    .map((other) => ({ other, apart: differenceOf(shape, other) }))
    .sort((a, b) => a.apart - b.apart)
    .map(({ other }) => other);
}

const covers = (shape: Shape, down: number, across: number): boolean =>
  isFilled(shape, { row: Math.floor(down * heightOf(shape)), col: Math.floor(across * widthOf(shape)) });

function differenceOf(a: Shape, b: Shape): number {
  let differing = 0;
  for (let row = 0.5; row < POINTS; row++) {
    for (let col = 0.5; col < POINTS; col++) {
      if (covers(a, row / POINTS, col / POINTS) !== covers(b, row / POINTS, col / POINTS)) differing++;
    }
  }
  const stretch = Math.abs(Math.log((widthOf(a) * heightOf(b)) / (heightOf(a) * widthOf(b))));
  return (2 * differing) / POINTS ** 2 + stretch;
}
