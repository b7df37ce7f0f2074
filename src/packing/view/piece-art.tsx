import { useMemo } from "preact/hooks";
import { type Cell, cellsOf, heightOf, isFilled, keyOf, type Shape, sameCell, widthOf } from "../../grid/shape.ts";
import { type Colour, colourOf, markOf, neighbours, type Puzzle } from "../puzzle.ts";

/** In cells. The stroke that rounds the corners takes most of it back. */
const INSET = 0.17;
/** Degrees of hue from one piece to the next: the golden angle keeps any number of them apart. */
const HUE_STEP = 137.508;

/** A box for each cell, each pair of cells and each square of four, which together make one outline. */
export function outlineOf(shape: Shape): string {
  const box = ({ row, col }: Cell, down: number, right: number) => {
    const isWhole = [0, down].every((r) => [0, right].every((c) => isFilled(shape, { row: row + r, col: col + c })));
    const [width, height] = [right + 1 - 2 * INSET, down + 1 - 2 * INSET];
    return isWhole ? `M${col + INSET} ${row + INSET}h${width}v${height}h${-width}z` : "";
  };
  return cellsOf(shape)
    .map((cell) => box(cell, 0, 0) + box(cell, 0, 1) + box(cell, 1, 0) + box(cell, 1, 1))
    .join("");
}

/** The cell with the most neighbours in the piece. */
export function labelCellOf(shape: Shape): Cell | undefined {
  const touching = (cell: Cell) => neighbours(cell).filter((next) => isFilled(shape, next)).length;
  return cellsOf(shape).toSorted((a, b) => touching(b) - touching(a))[0];
}

/** What tells one piece from another. */
export interface Look {
  readonly label?: string;
  readonly hue?: number;
  readonly colour?: Colour | "plain";
}

/** Under colour matching a piece shows its own colour, also as a letter, and nothing else has a hue. */
export function lookOf({ pieces, rules }: Puzzle, index: number): Look {
  const piece = pieces[index];
  const colour = piece ? colourOf(piece, rules) : null;
  if (rules.colours) return { label: `${index + 1}${colour ? markOf(colour) : ""}`, colour: colour ?? "plain" };
  return { label: `${index + 1}`, hue: (250 + index * HUE_STEP) % 360 };
}

/** The baseline is set by hand, as browsers round the metrics of a font that is under a unit high. */
export const CellText = ({ cell, text }: { cell: Cell; text: string | undefined }) => (
  <text x={cell.col + 0.5} y={cell.row + 0.63}>
    {text}
  </text>
);

/** Drawn again only when it changes: a hundred pieces may be on the page, twice over. */
export const PieceArt = ({ shape, look }: { shape: Shape; look: Look }) =>
  useMemo(() => drawPiece(shape, look), [keyOf(shape), look.label, look.hue, look.colour]);

function drawPiece(shape: Shape, look: Look) {
  const outline = outlineOf(shape);
  const cells = cellsOf(shape);
  const labelled = look.label ? labelCellOf(shape) : undefined;
  return (
    <svg
      class="pack-art"
      aria-hidden="true"
      viewBox={`0 0 ${widthOf(shape)} ${heightOf(shape)}`}
      data-colour={look.colour}
      style={{ "--hue": look.hue, "--wide": widthOf(shape), "--high": heightOf(shape) }}
    >
      <path class="edge" d={outline} />
      <path class="body" d={outline} />
      <path
        class="studs"
        d={cells
          .map((cell) => (labelled && sameCell(cell, labelled) ? "" : `M${cell.col + 0.5} ${cell.row + 0.5}h0`))
          .join("")}
      />
      {labelled && <CellText cell={labelled} text={look.label} />}
    </svg>
  );
}
