import fc from "fast-check";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { cellsOf, shapeOf } from "../../../src/grid/shape.ts";

export const SEEDED = { seed: 1, numRuns: 300 };

export const anyRows = (height: number, width: number, marks = "#.") =>
  fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

export const anyBoard = fc.oneof(anyRows(8, 8), anyRows(8, 8, "#####."));

export const anyShape = fc.oneof(
  fc.constantFrom(...SHAPES),
  fc
    .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
    .chain(([height, width]) => anyRows(height, width))
    .map((rows) => shapeOf(cellsOf(rows)))
    .filter((shape) => shape.length > 0),
);

export const anyPosition = fc.record(
  {
    board: anyBoard,
    pieces: fc.array(fc.option(anyShape), { minLength: 3, maxLength: 3 }),
    combo: fc.record({ count: fc.nat(1_000_000), left: fc.nat(5) }, { noNullPrototype: true }),
  },
  { noNullPrototype: true },
);

/** A board whose last rows are the given ones. */
export const boardEndingIn = (...rows: string[]) => [...Array(8 - rows.length).fill("........"), ...rows];
