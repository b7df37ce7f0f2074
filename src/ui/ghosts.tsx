import { useId } from "preact/hooks";
import type { Step } from "../blast/plan.ts";
import { BOX_SIDE } from "../blast/variant.ts";
import { type Cell, sameCell } from "../grid/shape.ts";

// Lengths are in cells. On a game's board the outlines reach 0.17 into a cell, and the numbers keep out of
// every cell's middle half. That is what lets the screen be read while the ghosts are up.

/** A number's disc has a radius of 10.75 with its edge, before `scale`. `inset` is from its cell's top left. */
const NUMBER_ON_GAME = { inset: 0.035, scale: 0.027 };
const NUMBER_ON_GRID = { inset: 0.5, scale: 0.03 };

function outlineOf(cells: readonly Cell[]): string {
  const lacks = (row: number, col: number) => !cells.some((cell) => sameCell(cell, { row, col }));
  return cells
    .flatMap(({ row, col }) => [
      lacks(row - 1, col) ? `M${col} ${row}h1` : "",
      lacks(row + 1, col) ? `M${col} ${row + 1}h1` : "",
      lacks(row, col - 1) ? `M${col} ${row}v1` : "",
      lacks(row, col + 1) ? `M${col + 1} ${row}v1` : "",
    ])
    .join("");
}

const areaOf = (cells: readonly Cell[]): string => cells.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join("");

const toBox = (box: number): string => `M${(box % BOX_SIDE) * BOX_SIDE} ${box - (box % BOX_SIDE)}`;

/** An arrowhead outside each end of each line, and one in each corner of each box. */
function arrowsOf({ cleared: { rows, cols, boxes = [] }, after }: Step): string {
  const end = after.board.length + 0.06;
  return [
    ...rows.map((row) => `M-.06 ${row + 0.5}l-.22 -.2v.4zM${end} ${row + 0.5}l.22 -.2v.4z`),
    ...cols.map((col) => `M${col + 0.5} -.06l-.2 -.22h.4zM${col + 0.5} ${end}l-.2 .22h.4z`),
    ...boxes.map(
      (box) =>
        `${toBox(box)}h.32l-.32 .32zm${BOX_SIDE} 0v.32l-.32 -.32zm0 ${BOX_SIDE}h-.32l.32 -.32zm-${BOX_SIDE} 0v-.32l.32 .32z`,
    ),
  ].join("");
}

const bandsOf = ({ cleared: { rows, cols, boxes = [] }, after: { board } }: Step): string =>
  [
    ...rows.map((row) => `M0 ${row}h${board.length}v1H0z`),
    ...cols.map((col) => `M${col} 0v${board.length}h1V0z`),
    ...boxes.map((box) => `${toBox(box)}h${BOX_SIDE}v${BOX_SIDE}h-${BOX_SIDE}z`),
  ].join("");

/** A cell for each step's number. After a clear two steps can share cells, but not this one if it can be helped. */
function numberedCells(steps: readonly Step[]): Cell[] {
  const taken: Cell[] = [];
  for (const { cells, move } of steps) {
    taken.push(cells.find((cell) => !taken.some((other) => sameCell(cell, other))) ?? move);
  }
  return taken;
}

function Ghost({ step, number, onGame }: { step: Step; number: number; onGame: boolean }) {
  const clip = `ghost-${useId()}`;
  const outline = outlineOf(step.cells);
  return (
    <g class={`ghost step-${number}`}>
      <path class="ghost-lines" d={bandsOf(step)} />
      <clipPath id={clip}>
        <path d={areaOf(step.cells)} />
      </clipPath>
      {step.cells.map(({ row, col }) => (
        <rect
          key={`${row},${col}`}
          class="ghost-cell"
          data-ghost-step={onGame ? number : undefined}
          x={col}
          y={row}
          width={1}
          height={1}
        />
      ))}
      <g class="ghost-outline" clip-path={`url(#${clip})`}>
        <path class="ghost-edge" d={outline} />
        <path class="ghost-line" d={outline} />
        <path class="ghost-rim" d={outline} />
      </g>
      <path class="ghost-arrows" d={arrowsOf(step)} />
    </g>
  );
}

interface Props {
  steps: readonly Step[];
  /** On a game's own board ghosts are hollow; on the panel's grid and on pictures they are filled. */
  onGame?: boolean;
  /** The plan rests on a reading that is not sure. */
  guess?: boolean;
}

/** Fills its parent, which has the board's rectangle. */
export function Ghosts({ steps, onGame = false, guess = false }: Props) {
  const { inset, scale } = onGame ? NUMBER_ON_GAME : NUMBER_ON_GRID;
  const side = steps[0]?.after.board.length ?? 1;
  const lastFirst = steps.map((step, index) => ({ step, number: index + 1 })).reverse();
  return (
    <svg
      class={["ghosts", !onGame && "filled", guess && "guess"].filter(Boolean).join(" ")}
      aria-hidden="true"
      viewBox={`0 0 ${side} ${side}`}
      preserveAspectRatio="none"
    >
      {lastFirst.map(({ step, number }) => (
        <Ghost key={number} step={step} number={number} onGame={onGame} />
      ))}
      {numberedCells(steps)
        .map(({ row, col }, index) => (
          <g
            key={index}
            class={`ghost-number step-${index + 1}`}
            transform={`translate(${col + inset} ${row + inset}) scale(${scale})`}
          >
            <circle r={10} />
            <text dy="0.36em">{guess ? `${index + 1}?` : index + 1}</text>
          </g>
        ))
        .reverse()}
    </svg>
  );
}
