import { range } from "../../grid/numbers.ts";
import { type Colour, colourAt, distance } from "../colour.ts";
import type { Picture } from "../picture.ts";
import { type Axis, type Lattice, lineAt } from "./lattice.ts";

/** A number for each cell, the same for cells of about the same colour. */
export type ColourGroups = (x: number, y: number) => number;

const ALIKE = 14;

/** Sorts the cells in and up to `margin` cells around a lattice by colour. */
export function colourGroupsOf(picture: Picture, { x, y, side }: Lattice, margin: number): ColourGroups {
  const known: Colour[] = [];
  const lanes = range(-margin, side + margin);
  const table = lanes.map((row) =>
    lanes.map((col) => {
      const colour = colourAt(picture, lineAt(x, col + 0.5), lineAt(y, row + 0.5), 0.15 * x.pitch);
      const group = known.findIndex((other) => distance(colour, other) < ALIKE);
      return group < 0 ? known.push(colour) - 1 : group;
    }),
  );
  return (col, row) => table[row + margin]?.[col + margin] ?? -1;
}

/**
 * The share of a lane's cells that have a colour found well inside the board. A row or column of the board has mostly
 * such cells, and the page beside it seldom has.
 */
export type ColourMatch = (axis: Axis, lane: number) => number;

/** `shift` moves the board by whole cells. */
export function colourMatchIn(groups: ColourGroups, side: number, shift: Record<Axis, number>): ColourMatch {
  const inside = new Set<number>();
  for (let row = 1; row < side - 1; row++) {
    for (let col = 1; col < side - 1; col++) inside.add(groups(col + shift.x, row + shift.y));
  }
  return (axis, lane) => {
    let matching = 0;
    for (let along = 0; along < side; along++) {
      const group = axis === "x" ? groups(lane + shift.x, along + shift.y) : groups(along + shift.x, lane + shift.y);
      if (inside.has(group)) matching++;
    }
    return matching / side;
  };
}
