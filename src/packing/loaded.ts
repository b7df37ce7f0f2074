// Puts a puzzle into the kernel, and reads its moves back as placements.
import { type Cell, cellsOf, heightOf, isFilled, type Shape, widthOf } from "../grid/shape.ts";
import type { Engine } from "./bridge.ts";
import {
  COLOURS,
  type Colour,
  colourOfMark,
  covered,
  gapsOf,
  type Kind,
  kindsOf,
  neighbours,
  openCells,
  type Placement,
  type Puzzle,
} from "./puzzle.ts";
import { assemblyOrder, canAssembleWithLast, floorOf } from "./reach.ts";

const WORD_BITS = 64;
// In sides of a cell, like all the kernel's scores.
const GAP_WEIGHT = -100;
const CELL_WEIGHT = 0.5;
const SMALLNESS_WEIGHT = 8;
const FORMS_WEIGHT = 1.5;

export interface Loaded {
  readonly kinds: readonly Kind[];
  /** Every place that the kind has on the empty board. */
  movesOf(kind: Kind): number[];
  cellsOfMove(move: number): readonly Cell[];
  /** What the kernel has laid, in the order that it did. */
  laid(): Placement[];
  /** The same, in an order that obeys reachability. */
  laidInOrder(): Placement[];
}

interface Form {
  readonly kind: Kind;
  readonly shape: Shape;
  readonly cells: readonly Cell[];
  /** The column of the first cell in the shape's top row. */
  readonly indent: number;
}

const colourNumber = (colour: Colour | null): number => (colour ? COLOURS.indexOf(colour) + 2 : 1);

/** Pieces with a long outline and few ways to lie are hard to place late, so they should go early. Small ones should wait. */
function weightOf({ kind: { forms, size }, shape, cells }: Form): number {
  let sides = 0;
  for (const cell of cells) for (const next of neighbours(cell)) sides += Number(!isFilled(shape, next));
  return sides - CELL_WEIGHT * size - SMALLNESS_WEIGHT / size - FORMS_WEIGHT * Math.log(forms.length);
}

const imbalanceOf = ({ cells }: Form): number =>
  Math.abs(cells.reduce((sum, { row, col }) => sum + ((row + col) % 2 ? 1 : -1), 0));

/** Numbers the forms that the board's bounds allow. The gap is 0, and no kind straddles two words. */
function numberForms({ board }: Puzzle, kinds: readonly Kind[]): Map<number, Form> {
  const forms = new Map<number, Form>();
  let next = 1;
  for (const kind of kinds) {
    const shapes = kind.forms.filter((shape) => heightOf(shape) <= heightOf(board) && widthOf(shape) <= widthOf(board));
    if ((next % WORD_BITS) + shapes.length > WORD_BITS) next += WORD_BITS - (next % WORD_BITS);
    for (const shape of shapes)
      forms.set(next++, { kind, shape, cells: cellsOf(shape), indent: shape[0]?.indexOf("#") ?? 0 });
  }
  return forms;
}

export function loadPuzzle({ kernel, host }: Engine, puzzle: Puzzle): Loaded {
  const { board, rules } = puzzle;
  const kinds = kindsOf(puzzle);
  const forms = numberForms(puzzle, kinds);
  const formsByKind = Map.groupBy(forms, ([, { kind }]) => kind);
  const formsOfKind = (kind: Kind) => formsByKind.get(kind) ?? [];
  const stride = widthOf(board) + 1;
  const indexOf = ({ row, col }: Cell) => (row + 1) * stride + col;
  const open = openCells(board);

  const words = Math.floor(Math.max(0, ...forms.keys()) / WORD_BITS) + 1;
  kernel.startPuzzle(stride, (heightOf(board) + 2) * stride, kinds.length + 1, words);
  for (const cell of open) {
    kernel.setCell(indexOf(cell), colourNumber(rules.colours ? colourOfMark(board[cell.row]?.[cell.col]) : null));
  }
  kernel.addKind(Math.max(0, gapsOf(puzzle)), 1, colourNumber(null), 1, GAP_WEIGHT);
  kernel.addForm(0);
  kernel.addOffset(0);
  for (const kind of kinds) {
    const own = formsOfKind(kind);
    const first = own[0]?.[1];
    const [imbalance, weight] = first ? [imbalanceOf(first), weightOf(first)] : [0, 0];
    kernel.addKind(kind.pieces.length, kind.size, colourNumber(kind.colour), imbalance, weight);
    for (const [number, form] of own) {
      kernel.addForm(number);
      for (const { row, col } of form.cells) kernel.addOffset(row * stride + col - form.indent);
    }
  }
  kernel.startSearch(rules.reach);
  host.isWanted = () => true;

  function placementOf(move: number, { shape, indent }: Form, piece: number): Placement {
    const anchor = move & 0xffff;
    return { piece, shape, row: Math.floor(anchor / stride) - 1, col: (anchor % stride) - indent };
  }

  const knownCells = new Map<number, readonly Cell[]>();
  function cellsOfMove(move: number): readonly Cell[] {
    const form = forms.get(move >> 16);
    const cells = knownCells.get(move) ?? (form ? covered(placementOf(move, form, 0)) : []);
    knownCells.set(move, cells);
    return cells;
  }

  const anchors = open.map(indexOf);
  function movesOfForm(number: number): number[] {
    kernel.liftTo(0);
    return anchors.map((anchor) => (number << 16) | anchor).filter((move) => kernel.isLegal(move));
  }
  const movesOf = (kind: Kind) => formsOfKind(kind).flatMap(([number]) => movesOfForm(number));

  function laidMoves(): number[] {
    const moves: number[] = [];
    for (let index = 0; index < kernel.laidCount(); index++) moves.push(kernel.laidMove(index));
    return moves.filter((move) => move >> 16 > 0);
  }

  function laid(): Placement[] {
    const unused = new Map(kinds.map((kind) => [kind, [...kind.pieces]]));
    return laidMoves().flatMap((move) => {
      const form = forms.get(move >> 16);
      return form ? [placementOf(move, form, unused.get(form.kind)?.shift() ?? 0)] : [];
    });
  }

  if (!rules.reach) return { kinds, movesOf, cellsOfMove, laid, laidInOrder: laid };
  const floor = floorOf(board);
  host.canAssemble = () => canAssembleWithLast(floor, laidMoves().map(cellsOfMove));
  if (open.length < heightOf(board) * widthOf(board)) {
    for (const [number, form] of forms) {
      const reaches = floor.reachOf(form.shape);
      for (const move of movesOfForm(number)) if (!reaches(placementOf(move, form, 0))) kernel.forbid(move);
    }
  }
  return { kinds, movesOf, cellsOfMove, laid, laidInOrder: () => assemblyOrder(floor, laid(), covered) ?? [] };
}
