import { type Cell, heightOf, widthOf } from "../../grid/shape.ts";
import { type Puzzle, type Solution, WALL } from "../puzzle.ts";
import { labelCellOf, lookOf, outlineOf } from "./piece-art.tsx";

const CELL_PIXELS = 64;
/** In cells, like the sizes below. */
const MARGIN = 0.25;
/** No browser draws a much longer canvas. */
const MOST_PIXELS = 16_000;

/** The solved board as a PNG. `host` is an element inside Pack, whose style sheets give the colours. */
export function solutionPicture(puzzle: Puzzle, solution: Solution, host: Element): Promise<Blob> {
  const [height, width] = [heightOf(puzzle.board) + 2 * MARGIN, widthOf(puzzle.board) + 2 * MARGIN];
  const scale = Math.min(CELL_PIXELS, Math.floor(MOST_PIXELS / Math.max(height, width)));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const swatch = host.appendChild(Object.assign(document.createElement("span"), { className: "pack-art" }));
  function colourOf(token: string): string {
    swatch.style.color = `var(${token})`;
    return getComputedStyle(swatch).color;
  }
  const moveTo = ({ row, col }: Cell) =>
    pen.setTransform(scale, 0, 0, scale, (col + MARGIN) * scale, (row + MARGIN) * scale);
  function paint(path: Path2D, colour: string, lineWidth: number) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth, lineJoin: "round" });
    pen.fill(path);
    pen.stroke(path);
  }

  pen.fillStyle = colourOf("--surface");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const [square, wall, empty] = [
    new Path2D("M.17 .17h.66v.66h-.66z"),
    colourOf("--pack-wall"),
    colourOf("--cell-empty"),
  ];
  for (const [row, text] of puzzle.board.entries()) {
    for (const [col, mark] of [...text].entries()) {
      moveTo({ row, col });
      paint(square, mark === WALL ? wall : empty, 0.26);
    }
  }

  pen.font = `700 ${0.36 * scale}px ${getComputedStyle(host).fontFamily}`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  for (const placement of solution) {
    const { label = "", hue = 0, colour = "" } = lookOf(puzzle, placement.piece);
    swatch.style.setProperty("--hue", String(hue));
    swatch.dataset.colour = colour;
    const outline = new Path2D(outlineOf(placement.shape));
    moveTo(placement);
    paint(outline, colourOf("--edge"), 0.27);
    paint(outline, colourOf("--tint"), 0.2);
    const { row, col } = labelCellOf(placement.shape) ?? { row: 0, col: 0 };
    // Text is drawn in pixels, as browsers round the metrics of a font that is under a unit high.
    pen.scale(1 / scale, 1 / scale);
    pen.fillStyle = colourOf("--pack-ink");
    pen.fillText(label, (col + 0.5) * scale, (row + 0.5) * scale);
  }
  swatch.remove();
  return canvas.convertToBlob();
}
