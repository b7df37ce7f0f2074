import { type Cell, heightOf, shapeOf, widthOf } from "../../grid/shape.ts";
import { cellsAt, type Kind, type Pose } from "../pieces.ts";
import type { Well } from "../well.ts";

// Drawn in SVG, one unit to a cell.

function Block({ cell: { row, col }, mark }: { cell: Cell; mark: string }) {
  return (
    <g class="duel-block" data-mark={mark} transform={`translate(${col} ${row})`}>
      <rect x={0.04} y={0.04} width={0.92} height={0.92} rx={0.14} />
      <rect x={0.2} y={0.2} width={0.6} height={0.6} rx={0.08} />
    </g>
  );
}

export function Stack({ well }: { well: Well }) {
  return (
    <g class="duel-stack">
      {well.flatMap((text, row) =>
        [...text].map((mark, col) => mark !== "." && <Block key={`${row},${col}`} cell={{ row, col }} mark={mark} />),
      )}
    </g>
  );
}

interface PieceProps {
  pose: Pose;
  look: "falling" | "ghost" | "doomed" | "locked" | "shown";
}

/** Placed by a style, so that it can glide. */
export function Piece({ pose, look }: PieceProps) {
  return (
    <g class="duel-piece" data-look={look} style={{ translate: `${pose.col}px ${pose.row}px` }}>
      {cellsAt({ ...pose, row: 0, col: 0 }).map((cell) => (
        <Block key={`${cell.row},${cell.col}`} cell={cell} mark={pose.kind} />
      ))}
    </g>
  );
}

const EDGES = [
  { row: -1, col: 0, line: (x: number, y: number) => `M${x} ${y}h1` },
  { row: 1, col: 0, line: (x: number, y: number) => `M${x} ${y + 1}h1` },
  { row: 0, col: -1, line: (x: number, y: number) => `M${x} ${y}v1` },
  { row: 0, col: 1, line: (x: number, y: number) => `M${x + 1} ${y}v1` },
];

/** A line around the cells, with a label on the second, which is never at a piece's far end. */
export function Outline({ cells, side, label }: { cells: readonly Cell[]; side: string; label?: string }) {
  const has = (row: number, col: number) => cells.some((cell) => cell.row === row && cell.col === col);
  const lines = cells.flatMap(({ row, col }) =>
    EDGES.filter((edge) => !has(row + edge.row, col + edge.col)).map(({ line }) => line(col, row)),
  );
  const anchor = cells[1];
  return (
    <g class="duel-outline" data-side={side}>
      <path d={lines.join("")} />
      {label && anchor && (
        <g transform={`translate(${anchor.col + 0.5} ${anchor.row + 0.5})`}>
          <circle r={0.4} />
          <text>{label}</text>
        </g>
      )}
    </g>
  );
}

/** A piece by itself, centred in a box of four cells by `rows`. */
export function PieceIcon({ kind, turns = 0, rows = 4 }: { kind: Kind; turns?: number; rows?: number }) {
  const pose = { kind, turns, row: 0, col: 0 };
  const cells = cellsAt(pose);
  const shape = shapeOf(cells);
  const left = Math.min(...cells.map(({ col }) => col)) + (widthOf(shape) - 4) / 2;
  const top = Math.min(...cells.map(({ row }) => row)) + (heightOf(shape) - rows) / 2;
  return (
    <svg class="duel-icon" aria-hidden="true" viewBox={`${left} ${top} 4 ${rows}`}>
      <Piece pose={pose} look="shown" />
    </svg>
  );
}
