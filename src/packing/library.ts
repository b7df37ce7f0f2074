import type { Shape } from "../grid/shape.ts";

const shapes = (text: string): Shape[] => text.split(" ").map((rows) => rows.split("/"));

/** Every polyomino of up to five cells, and the mirror twins of the tetrominoes. */
export const SMALL_PIECES = shapes("# ## ### ##/#.");
export const TETROMINOES = shapes("#### ##/## ###/.#. .##/##. ##./.## #../### ..#/###");
export const PENTOMINOES = shapes(
  ".##/##./.#. ##### #.../#### ##/##/#. ##../.### ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. .#../#### ##./.#./.##",
);
