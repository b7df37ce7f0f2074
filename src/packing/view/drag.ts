import { type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../grid/numbers.ts";
import { type Cell, heightOf, type Shape, sameCell, widthOf } from "../../grid/shape.ts";
import type { GridPoint } from "../../grid/stroke.ts";
import { shapeIn } from "../game.ts";
import { placementAt, without } from "../moves.ts";
import type { Session } from "./session.ts";

/** In CSS pixels. A press that moves less is a click. */
const DRAG_DISTANCE = 5;

export interface Dragging {
  /** The top left of the dragged piece, in cells with fractions. */
  readonly floating: ReadonlySignal<Cell | null>;
  /** `art` is the picture of the piece that the pointer is on or beside. */
  press(piece: number, event: PointerEvent, art: Element): void;
  /** The cell under the pointer, which may be off the board. */
  cellAt(event: MouseEvent): Cell;
}

export function startDragging(session: Session, boardBox: () => DOMRect, until: AbortSignal): Dragging {
  const floating = signal<Cell | null>(null);
  let pressed = new AbortController();
  until.addEventListener("abort", () => pressed.abort());

  function pointOf({ clientX, clientY }: MouseEvent): GridPoint {
    const box = boardBox();
    const scale = widthOf(session.game.value.puzzle.board) / box.width;
    return { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
  }
  function cellAt(event: MouseEvent): Cell {
    const { x, y } = pointOf(event);
    return { row: Math.floor(y), col: Math.floor(x) };
  }

  function release(piece: number, event: PointerEvent) {
    const held = session.held.value;
    if (!held) return;
    const { puzzle, placed } = session.game.value;
    const cell = cellAt(event);
    const other = session.placementOf(piece) && placementAt(without(placed, piece), cell);
    if (session.drop(held)) return;
    if (puzzle.board[cell.row]?.[cell.col] === undefined) session.takeBack(piece);
    else if (other) session.swapWith(other.piece);
    else session.putDown(session.remark.value);
  }

  function press(piece: number, start: PointerEvent, art: Element) {
    if (start.button !== 0 || !start.isPrimary) return;
    if (session.partners.value) return session.swapWith(piece);
    session.choose(piece);
    pressed.abort();
    pressed = new AbortController();
    const { signal: whilePressed } = pressed;
    const box = art.getBoundingClientRect();
    const share = (offset: number, length: number) => clamp(offset / length, 0, 1);
    const grip = { x: share(start.clientX - box.x, box.width), y: share(start.clientY - box.y, box.height) };
    let last = start;

    function carry(shape: Shape) {
      const { x, y } = pointOf(last);
      const corner = { row: y - grip.y * heightOf(shape), col: x - grip.x * widthOf(shape) };
      // Adding 0 turns the -0 of rounding into 0.
      const cell = { row: Math.round(corner.row) + 0, col: Math.round(corner.col) + 0 };
      floating.value = corner;
      const held = session.held.peek();
      if (!held || !sameCell(held, cell)) session.held.value = { piece, shape, ...cell };
    }

    const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
      addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), { signal: whilePressed });
    listen("pointermove", (event) => {
      last = event;
      if (!floating.value && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_DISTANCE)
        return;
      session.remark.value = null;
      carry(session.held.value?.shape ?? shapeIn(session.game.value, piece));
    });
    listen("pointerup", (event) => {
      const wasDragged = floating.value !== null;
      pressed.abort();
      if (wasDragged) release(piece, event);
      // A turn can leave a piece in hand, and a pointer has no Enter.
      else if (session.held.value) session.drop(session.held.value);
    });
    listen("pointercancel", () => {
      pressed.abort();
      session.putDown();
    });

    // Keys work during a drag: a turn must stay under the pointer, and Escape or an undo lets go.
    const unsubscribe = session.held.subscribe((held) => {
      if (!floating.peek()) return;
      if (held) carry(held.shape);
      else pressed.abort();
    });
    whilePressed.addEventListener("abort", () => {
      unsubscribe();
      floating.value = null;
    });
  }

  return { floating, press, cellAt };
}
