import type { ImageRect } from "../../src/grid/rect.ts";
import type { Cell } from "../../src/grid/shape.ts";
import type { Layout } from "./layout.ts";
import { type Pen, square } from "./pen.ts";
import type { Skin } from "./skin.ts";

/** A picture being drawn. */
export interface Sheet {
  readonly pen: Pen;
  readonly skin: Skin;
  readonly layout: Layout;
}

export const boxOfCell = ({ board, pitch }: Layout, { row, col }: Cell): ImageRect =>
  square(board.x + col * pitch, board.y + row * pitch, pitch);

/** The board's side, in cells. */
export const sideIn = ({ board, pitch }: Layout): number => Math.round(board.width / pitch);
