import { type Cell, cellsOf, type Rows, type Shape } from "../grid/shape.ts";
import { t } from "../platform/text.ts";
import { type Colour, colourOf } from "./game.ts";

interface BlockProps {
  cell: Cell;
  colour: Colour;
  /** Without one, the block is solid. */
  look?: "preview" | "blocked" | "clearing" | "cleared";
}

export function Block({ cell: { row, col }, colour, look }: BlockProps) {
  const style = { gridArea: `${row + 1} / ${col + 1}`, "--colour": `var(--piece-${colour})` };
  return <span class="practice-block" data-look={look} style={style} />;
}

export function Piece({ shape }: { shape: Shape }) {
  return (
    <span class="practice-piece">
      {cellsOf(shape).map((cell) => (
        <Block key={`${cell.row},${cell.col}`} cell={cell} colour={colourOf(shape)} />
      ))}
    </span>
  );
}

/** A board or a piece in words, for screen readers. */
export function describeRows(rows: Rows): string {
  const columnsOf = (text: string) => cellsOf([text]).map(({ col }) => col + 1);
  return rows
    .map((text, row) => t("practice.row", { row: row + 1, columns: columnsOf(text).join(", ") || t("practice.none") }))
    .join(" ");
}
