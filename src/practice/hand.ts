import { type Board, placesFor } from "../blast/board.ts";
import type { Move } from "../blast/plan.ts";
import { clamp } from "../grid/numbers.ts";
import type { CssRect } from "../grid/rect.ts";
import { type Cell, heightOf, type Shape, widthOf } from "../grid/shape.ts";

/** In CSS pixels, from the top left of the viewport. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Held {
  readonly shape: Shape;
  /** Where the piece would go if dropped now. It may be illegal, or off the board. */
  readonly move: Move;
}

export interface Dragged extends Held {
  readonly kind: "dragged";
  readonly pointerId: number;
  /** From the piece's top left to the pointer, in cells. */
  readonly grip: Cell;
  /** The piece's top left. */
  readonly corner: Point;
}

export interface Steered extends Held {
  readonly kind: "steered";
}

/** The piece that the player holds, by pointer or by keyboard. */
export type Hand = Dragged | Steered;

/** In cells. A finger would hide the piece, so the piece rides above it. */
const TOUCH_LIFT = 1;

/** The piece grows to full size around the point where it was pressed. `drawn` is its place in the tray. */
export function gripOn(shape: Shape, drawn: CssRect, pointer: Point, byTouch: boolean): Cell {
  const col = clamp((pointer.x - drawn.x) / drawn.width, 0, 1) * widthOf(shape);
  const row = clamp((pointer.y - drawn.y) / drawn.height, 0, 1) * heightOf(shape);
  return { row: byTouch ? heightOf(shape) + TOUCH_LIFT : row, col };
}

/** Where a gripped piece is drawn, and the nearest cell to its top left. */
export function carry(
  piece: number,
  grip: Cell,
  pointer: Point,
  board: CssRect,
  side: number,
): Pick<Dragged, "corner" | "move"> {
  const size = board.width / side;
  const corner = { x: pointer.x - grip.col * size, y: pointer.y - grip.row * size };
  const nearest = (distance: number) => Math.floor(distance / size + 0.5);
  return { corner, move: { piece, row: nearest(corner.y - board.y), col: nearest(corner.x - board.x) } };
}

/** A piece picked up by keyboard starts on the first place where it fits. */
export function pickUp(board: Board, shape: Shape, piece: number): Steered {
  const [at = { row: 0, col: 0 }] = placesFor(board, shape);
  return { kind: "steered", shape, move: { piece, ...at } };
}

/** The piece passes over filled cells, but stays on the board. */
export function steer(hand: Steered, by: Cell, side: number): Steered {
  const { shape, move } = hand;
  const row = clamp(move.row + by.row, 0, side - heightOf(shape));
  const col = clamp(move.col + by.col, 0, side - widthOf(shape));
  return { ...hand, move: { ...move, row, col } };
}
