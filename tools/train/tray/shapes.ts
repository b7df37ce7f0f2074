// The shapes that a training picture's tray holds.
import { FAMILIES, shapesLike } from "../../../src/blast/pieces.ts";
import { TRAY_SLOTS, type Tray } from "../../../src/blast/position.ts";
import { range } from "../../../src/grid/numbers.ts";
import { type Cell, drawRows, hasCell, heightOf, type Shape, shapeOf, widthOf } from "../../../src/grid/shape.ts";
import { LONGEST_PIECE } from "../../../src/reader/tray/piece.ts";
import type { Dice } from "../../pictures/dice.ts";
import { chooseShape } from "../../pictures/position.ts";

/** The hardest to count. */
const LONG_BARS = ["####", "#####"].flatMap(shapesLike);
const UPRIGHT_BARS = range(2, LONGEST_PIECE + 1).map((length) => drawRows(length, 1, () => true));
const SISTER_SHAPES = ["#.#/###", ".#./###/.#.", "###/.#./.#.", "#.../.#../..#./...#", "###/#.#/###"].map(shapesLike);

/** Grown a cell at a time, so that no list limits the shapes that can be read. */
function inventShape(dice: Dice): Shape {
  const cells: Cell[] = [{ row: 0, col: 0 }];
  for (const count = dice.whole(4, 9); cells.length < count; ) {
    const [{ row, col }, step] = [dice.pick(cells), dice.pick([-1, 1])];
    const next = dice.chance(0.5) ? { row: row + step, col } : { row, col: col + step };
    const shape = shapeOf([...cells, next]);
    if (!hasCell(cells, next) && Math.max(widthOf(shape), heightOf(shape)) <= LONGEST_PIECE) cells.push(next);
  }
  return shapeOf(cells);
}

/** A dot is the hardest to tell from a button, so `dots` of the shapes are dots. */
function anyShape(dice: Dice, dots: number): Shape {
  if (dice.chance(dots)) return ["#"];
  const kind = dice.random();
  if (kind < 0.06) return dice.pick(LONG_BARS);
  if (kind < 0.5) return dice.pick(dice.pick(FAMILIES).shapes);
  if (kind < 0.86) return chooseShape(dice);
  return kind < 0.93 ? dice.pick(dice.pick(SISTER_SHAPES)) : inventShape(dice);
}

/** Narrow pieces and twins are the hardest to tell apart when they lie close together. */
export function anyTray(dice: Dice, isCrowded: boolean): Tray {
  const [dots, played] = [dice.pick([0.03, 0.03, 0.1, 0.2, 0.4]), dice.pick([0, isCrowded ? 0 : 0.45, 0.45])];
  const hard = [anyShape(dice, dots), dice.pick(UPRIGHT_BARS), dice.pick(UPRIGHT_BARS)];
  return range(0, TRAY_SLOTS).map(() => {
    const shape = dice.chance(isCrowded ? 0.35 : 0.05) ? dice.pick(hard) : anyShape(dice, dots);
    return dice.chance(played) ? null : shape;
  });
}
