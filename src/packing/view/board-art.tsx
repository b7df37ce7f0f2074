import type { ComponentChildren, Ref } from "preact";
import { useMemo } from "preact/hooks";
import { type Cell, heightOf, keyOf, type Shape, widthOf } from "../../grid/shape.ts";
import { colourOfMark, type Placement, type Puzzle, WALL } from "../puzzle.ts";
import { CellText, lookOf, PieceArt } from "./piece-art.tsx";

const square = ({ row, col }: Cell, inset: number) => ({
  x: col + inset,
  y: row + inset,
  width: 1 - 2 * inset,
  height: 1 - 2 * inset,
  rx: 0.13,
});

interface BoardProps {
  puzzle: Puzzle;
  /** Cells that an explanation points at. */
  marked?: readonly Cell[];
  boardRef?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** The board's cells, as large as the stage allows, with the children laid over them. */
export function BoardArt({ puzzle: { board, rules }, marked = [], boardRef, children }: BoardProps) {
  const [height, width] = [heightOf(board), widthOf(board)];
  const cellArt = (mark: string, cell: Cell) => {
    const colour = rules.colours ? colourOfMark(mark) : null;
    return (
      <g key={`${cell.row},${cell.col}`} data-colour={colour} class={mark === WALL ? "wall" : undefined}>
        <rect {...square(cell, 0.04)} />
        {colour && <CellText cell={cell} text={mark} />}
      </g>
    );
  };
  // Searches and drags redraw what is on the board many times a second.
  const cells = useMemo(
    () => board.flatMap((text, row) => [...text].map((mark, col) => cellArt(mark, { row, col }))),
    [keyOf(board), rules.colours],
  );
  return (
    <div class="pack-frame">
      <div ref={boardRef} class="pack-board" style={{ "--cols": width, "--rows": height }}>
        <svg class="pack-cells" aria-hidden="true" viewBox={`0 0 ${width} ${height}`}>
          {cells}
          {marked.map((cell) => (
            <rect key={`marked ${cell.row},${cell.col}`} class="marked" {...square(cell, 0.08)} />
          ))}
        </svg>
        {children}
      </div>
    </div>
  );
}

/** The style that lays a shape on the board. The corner may be between cells. */
const lyingAt = ({ row, col }: Cell, shape: Shape) => ({
  "--row": row,
  "--col": col,
  "--wide": widthOf(shape),
  "--high": heightOf(shape),
});

interface LaidProps {
  puzzle: Puzzle;
  placement: Placement;
  /** Class names that say how it is shown. */
  state?: string;
}

export function LaidPiece({ puzzle, placement, state = "placed" }: LaidProps) {
  const { piece, shape } = placement;
  return (
    <div class={`pack-laid ${state}`} data-piece={piece} style={lyingAt(placement, shape)}>
      <PieceArt shape={shape} look={lookOf(puzzle, piece)} />
    </div>
  );
}
