import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../grid/numbers.ts";
import { type Cell, heightOf, isFilled, type Rows, sameCell, widthOf } from "../grid/shape.ts";
import { cellsAlong, type GridPoint } from "../grid/stroke.ts";
import { t } from "../platform/text.ts";
import { ARROWS } from "./arrows.ts";

export interface Paint {
  readonly cells: readonly Cell[];
  readonly filled: boolean;
  /** True for all but the first part of a drag, so that a drag is undone as one. */
  readonly continues: boolean;
}

interface Props {
  label: string;
  rows: Rows;
  /** Marks out the boxes of a board that has them. */
  boxes?: boolean;
  onPaint: (paint: Paint) => void;
  /** Why a cell needs the player's attention, if it does. */
  warningOf?: (cell: Cell) => string | undefined;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

/** A drag that starts on an empty cell fills, and one that starts on a filled cell erases. */
export function PaintGrid({ label, rows, boxes, onPaint, warningOf, children }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const stroke = useRef<{ pointer: number; filled: boolean; last: GridPoint } | null>(null);
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const [height, width] = [heightOf(rows), widthOf(rows)];
  const inside = ({ row, col }: Cell) => rows[row]?.[col] !== undefined;

  function pointOf({ clientX, clientY }: PointerEvent): GridPoint {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return { x: ((clientX - box.x) / box.width) * width, y: ((clientY - box.y) / box.height) * height };
  }

  function start(event: PointerEvent) {
    const last = pointOf(event);
    const cell = { row: Math.floor(last.y), col: Math.floor(last.x) };
    if (event.button !== 0 || !event.isPrimary || !inside(cell)) return;
    grid.current?.setPointerCapture(event.pointerId);
    stroke.current = { pointer: event.pointerId, filled: !isFilled(rows, cell), last };
    setCursor(cell);
    onPaint({ cells: [cell], filled: stroke.current.filled, continues: false });
  }

  function extend(event: PointerEvent) {
    const drag = stroke.current;
    if (drag?.pointer !== event.pointerId) return;
    // Pages served over plain HTTP have no coalesced events.
    const cells = [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf).flatMap((point) => {
      const crossed = cellsAlong(drag.last, point).slice(1);
      drag.last = point;
      return crossed.filter(inside);
    });
    if (cells.length > 0) onPaint({ cells, filled: drag.filled, continues: true });
  }

  function finish({ pointerId }: PointerEvent) {
    if (stroke.current?.pointer === pointerId) stroke.current = null;
  }

  function walk(event: KeyboardEvent, from: Cell) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = { row: clamp(from.row + step.row, 0, height - 1), col: clamp(from.col + step.col, 0, width - 1) };
    if (event.shiftKey) onPaint({ cells: [to], filled: isFilled(rows, from), continues: false });
    setCursor(to);
    grid.current?.querySelectorAll("button")[to.row * width + to.col]?.focus();
  }

  const tabStop = inside(cursor) ? cursor : { row: 0, col: 0 };
  return (
    <fieldset
      ref={grid}
      class={boxes ? "paint-grid boxes" : "paint-grid"}
      aria-label={label}
      style={{ "--cols": width, "--rows": height }}
      onPointerDown={start}
      onPointerMove={extend}
      onPointerUp={finish}
      onPointerCancel={finish}
    >
      {rows.flatMap((text, row) =>
        [...text].map((mark, col) => {
          const cell = { row, col };
          const name = t("grid.cell", { row: row + 1, col: col + 1 });
          const warning = warningOf?.(cell);
          return (
            <button
              key={name}
              type="button"
              class={warning && "warned"}
              aria-label={warning ? `${name}, ${warning}` : name}
              aria-pressed={mark === "#"}
              tabIndex={sameCell(cell, tabStop) ? 0 : -1}
              onKeyDown={(event) => walk(event, cell)}
              // A pointer has painted by now. Keys and screen readers click with no count.
              onClick={({ detail }) =>
                detail === 0 && onPaint({ cells: [cell], filled: mark !== "#", continues: false })
              }
            />
          );
        }),
      )}
      {children}
    </fieldset>
  );
}
