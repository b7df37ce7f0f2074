import { type Cell, cellsOf, type Shape } from "../grid/shape.ts";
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
