import { BOARD_SIZE } from "../../blast/board.ts";
import { range } from "../../grid/numbers.ts";
import { type Colour, colourAt, distance } from "../colour.ts";
import type { Picture } from "../picture.ts";
import { type Axis, type Lattice, lineAt } from "./lattice.ts";

/** A number for each cell, the same for cells of about the same colour. */
export type Shades = (x: number, y: number) => number;

const ALIKE = 14;

/** Sorts the cells in and up to `margin` cells around a lattice by colour. */
export function shadesOf(picture: Picture, { x, y }: Lattice, margin: number): Shades {
  const known: Colour[] = [];
  const lanes = range(-margin, BOARD_SIZE + margin);
  const table = lanes.map((row) =>
    lanes.map((col) => {
      const colour = colourAt(picture, lineAt(x, col + 0.5), lineAt(y, row + 0.5), 0.15 * x.pitch);
      const shade = known.findIndex((other) => distance(colour, other) < ALIKE);
      return shade < 0 ? known.push(colour) - 1 : shade;
    }),
  );
  return (col, row) => table[row + margin]?.[col + margin] ?? -1;
}

/**
 * The share of a lane's cells that have a colour found well inside the board. A row or column of the board has mostly
 * such cells, and the page beside it seldom has.
 */
export type Kinship = (axis: Axis, lane: number) => number;

/** `shift` moves the board by whole cells. */
export function kinshipIn(shades: Shades, shift: Record<Axis, number>): Kinship {
  const inside = new Set<number>();
  for (let row = 1; row < BOARD_SIZE - 1; row++) {
    for (let col = 1; col < BOARD_SIZE - 1; col++) inside.add(shades(col + shift.x, row + shift.y));
  }
  return (axis, lane) => {
    let kin = 0;
    for (let along = 0; along < BOARD_SIZE; along++) {
      const shade = axis === "x" ? shades(lane + shift.x, along + shift.y) : shades(along + shift.x, lane + shift.y);
      if (inside.has(shade)) kin++;
    }
    return kin / BOARD_SIZE;
  };
}
