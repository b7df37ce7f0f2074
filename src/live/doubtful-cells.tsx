import { useEffect, useState } from "preact/hooks";
import { type Cell, isFilled, type Rows } from "../grid/shape.ts";
import { t } from "../platform/text.ts";

/** A drag that ends inside an iframe sends this page no event, so silence for this long counts as its end. */
const DRAG_SILENCE_MS = 2000;

/**
 * Whether an HTML drag is under way. Its drop goes to whatever element takes the pointer.
 * Chromium tells this page nothing of a drag that starts in a cross-origin iframe: only `passive` covers that.
 */
function useHtmlDrag(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const life = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const note = (goesOn: boolean) => {
      clearTimeout(timer);
      setDragging(goesOn);
      if (goesOn) timer = setTimeout(() => setDragging(false), DRAG_SILENCE_MS);
    };
    for (const type of ["dragstart", "dragenter", "dragover", "dragend", "drop"]) {
      const goesOn = type !== "dragend" && type !== "drop";
      addEventListener(type, (event) => event.isTrusted && note(goesOn), { capture: true, signal: life.signal });
    }
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, []);
  return dragging;
}

interface Props {
  /** What each cell is taken as. */
  board: Rows;
  cells: readonly Cell[];
  onFlip: (cell: Cell) => void;
  /** Lets the pointer through to the game. */
  passive?: boolean;
}

/** A button on each cell in doubt. Fills its parent, which has the board's rectangle. */
export function DoubtfulCells({ board, cells, onFlip, passive = false }: Props) {
  const dragging = useHtmlDrag();
  return (
    <div class={passive || dragging ? "doubtful-cells passive" : "doubtful-cells"} style={{ "--side": board.length }}>
      {cells.map((cell) => {
        const filled = isFilled(board, cell);
        const label = t(filled ? "doubtfulCell.filled" : "doubtfulCell.empty", {
          cell: t("grid.cell", { row: cell.row + 1, col: cell.col + 1 }),
        });
        return (
          <button
            key={`${cell.row},${cell.col}`}
            type="button"
            data-doubtful-cell={`${cell.row},${cell.col}`}
            data-filled={filled}
            aria-label={label}
            style={{ "--row": cell.row, "--col": cell.col }}
            // The keyboard stays with the game.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onFlip(cell)}
          >
            <svg aria-hidden="true" viewBox="0 0 1 1" preserveAspectRatio="none">
              <path class="doubt-edge" d="M0 0h1v1H0z" />
              <path class="doubt-line" d="M0 0h1v1H0z" />
            </svg>
          </button>
        );
      })}
    </div>
  );
}
