import { range } from "../../grid/numbers.ts";
import { cellsOf, heightOf, type Shape, widthOf } from "../../grid/shape.ts";
import { type Colour, colourAt, medianColour } from "../colour.ts";
import { type Lattice, lineAt } from "../lattice/lattice.ts";
import type { Picture } from "../picture.ts";
import type { Look, TrayPiece } from "../reading.ts";

/** A piece in the tray, and the colour of its blocks. */
export interface TrayBlock {
  readonly shape: Shape;
  readonly colour: Colour;
  readonly dim: boolean;
}

/** What, besides the cells themselves, tells the empty ones from blocks. */
export interface Clues {
  /** The board's side, in cells. */
  readonly side: number;
  /** Just outside the board. */
  readonly surround: Colour;
  readonly tray: readonly TrayBlock[];
  readonly look: Look | undefined;
  readonly ghosts: boolean;
}

/** Dim pieces are left out, as they fade towards the colour of an empty cell. */
export const coloursIn = (tray: readonly TrayBlock[]): Colour[] =>
  tray.filter(({ dim }) => !dim).map(({ colour }) => colour);

export function surroundOf(picture: Picture, { x, y, side }: Lattice): Colour {
  const around = range(0, side).flatMap((lane) =>
    [-0.6, side + 0.6].flatMap((line) => [
      colourAt(picture, lineAt(x, line), lineAt(y, lane + 0.5), 1),
      colourAt(picture, lineAt(x, lane + 0.5), lineAt(y, line), 1),
    ]),
  );
  return medianColour(around);
}

export function trayBlockOf(
  picture: Picture,
  { shape, rect, dim }: Pick<TrayPiece, "shape" | "rect" | "dim">,
): TrayBlock {
  const [width, height] = [rect.width / widthOf(shape), rect.height / heightOf(shape)];
  const colours = cellsOf(shape).map(({ row, col }) =>
    colourAt(picture, rect.x + (col + 0.5) * width, rect.y + (row + 0.5) * height, width / 8),
  );
  return { shape, dim, colour: medianColour(colours) };
}
