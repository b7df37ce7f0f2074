// The overlay's own marks, with the lengths of src/ui/ghosts.css and the colours of src/ui/tokens.css.
import { type Board, placesFor } from "../../src/blast/board.ts";
import { type Cell, cellsOf, sameCell } from "../../src/grid/shape.ts";
import { type Colour, css, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { write } from "./lettering.ts";
import { faded, fillDisc, fillPolygon, type Pen, type Point } from "./pen.ts";
import { chooseShape } from "./position.ts";
import type { Sheet } from "./sheet.ts";

const EDGE: Colour = [16, 18, 28];
const USUAL_COLOURS: readonly Colour[] = [
  [45, 255, 196],
  [255, 216, 77],
  [255, 143, 220],
];
const SAFE_COLOURS: readonly Colour[] = [WHITE, [255, 176, 0], [86, 180, 233]];

/** Of the dark band, the colour on it and the dark rim, in cells. Half of each shows. */
const STROKES = { first: [0.34, 0.285, 0.04], later: [0.25, 0.18, 0.035] };
const DASHES = { solid: [], third: [0.34, 0.16], guess: [0.16, 0.09], lines: [0.14, 0.11] };

function drawOutline(pen: Pen, cells: readonly Cell[], colour: Colour, widths: number[], dashes: number[]): void {
  const lacks = (row: number, col: number) => !cells.some((cell) => sameCell(cell, { row, col }));
  pen.save();
  pen.beginPath();
  for (const { row, col } of cells) pen.rect(col, row, 1, 1);
  pen.clip();
  pen.beginPath();
  const trace = (x: number, y: number, across: number, down: number) => {
    pen.moveTo(x, y);
    pen.lineTo(x + across, y + down);
  };
  for (const { row, col } of cells) {
    if (lacks(row - 1, col)) trace(col, row, 1, 0);
    if (lacks(row + 1, col)) trace(col, row + 1, 1, 0);
    if (lacks(row, col - 1)) trace(col, row, 0, 1);
    if (lacks(row, col + 1)) trace(col + 1, row, 0, 1);
  }
  pen.setLineDash(dashes);
  pen.lineDashOffset = (dashes[0] ?? 0) / 2;
  pen.lineCap = dashes.length > 0 ? "butt" : "square";
  for (const [layer, width] of widths.entries()) {
    pen.strokeStyle = css(layer === 1 ? colour : EDGE);
    pen.lineWidth = width;
    pen.stroke();
  }
  pen.restore();
}

/** Dashes around a row or column that will clear, and an arrowhead outside each end. */
function drawClearingLine(pen: Pen, side: number, { row, col }: Cell, isRow: boolean, colour: Colour): void {
  const at = (along: number, across: number): Point => (isRow ? [along, row + across] : [col + across, along]);
  pen.save();
  pen.setLineDash(DASHES.lines);
  pen.strokeStyle = css(colour);
  pen.lineWidth = 0.05;
  pen.strokeRect(...at(0, 0), isRow ? side : 1, isRow ? 1 : side);
  pen.restore();
  fillPolygon(pen, [at(-0.06, 0.5), at(-0.28, 0.3), at(-0.28, 0.7)], css(colour));
  fillPolygon(pen, [at(side + 0.06, 0.5), at(side + 0.28, 0.3), at(side + 0.28, 0.7)], css(colour));
}

function drawNumber(pen: Pen, { row, col }: Cell, text: string, disc: Colour, ink: Colour): void {
  const middle: Point = [col + 0.035, row + 0.035];
  fillDisc(pen, middle, 0.29, css(ink));
  fillDisc(pen, middle, 0.25, css(disc));
  write(pen, text, middle, { height: 0.25, colour: ink, weight: 0.25 });
}

/** Up to three steps. The first lies on empty cells; a later one can lie on blocks that will have cleared. */
export function drawGhosts({ pen, layout }: Sheet, dice: Dice, board: Board): void {
  const colours = dice.chance(0.8) ? USUAL_COLOURS : SAFE_COLOURS;
  const isGuess = dice.chance(0.15);
  const cleared = board.map((row) => row.replaceAll("#", "."));
  const steps = colours.slice(0, dice.pick([1, 2, 3, 3])).flatMap((colour, step) => {
    const shape = chooseShape(dice);
    const places = placesFor(step > 0 && dice.chance(0.35) ? cleared : board, shape);
    return places.length > 0 ? [{ step, colour, cells: cellsOf(shape, dice.pick(places)) }] : [];
  });
  faded(pen, dice.chance(0.8) ? 1 : dice.between(0.3, 1), () => {
    pen.translate(layout.board.x, layout.board.y);
    pen.scale(layout.pitch, layout.pitch);
    for (const { step, colour, cells } of steps.toReversed()) {
      if (step === 0 && dice.chance(0.5))
        drawClearingLine(pen, board.length, dice.pick(cells), dice.chance(0.5), colour);
      const dashes = isGuess ? DASHES.guess : step === 2 ? DASHES.third : DASHES.solid;
      drawOutline(pen, cells, colour, step === 0 ? STROKES.first : STROKES.later, dashes);
    }
    for (const {
      step,
      colour,
      cells: [first],
    } of steps) {
      if (first) drawNumber(pen, first, String(step + 1), isGuess ? EDGE : colour, isGuess ? colour : EDGE);
    }
  });
}
