import { cellsOfSide } from "../../src/blast/board.ts";
import { drawRows } from "../../src/grid/shape.ts";
import { drawBlock } from "./blocks.ts";
import { drawEmptyBoard } from "./board.ts";
import { BLACK, contrasting, css, hsl, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { anyWord, write } from "./lettering.ts";
import { drawPoster } from "./page.ts";
import { fillBox, fillDisc, fillStar, inset, middleOf } from "./pen.ts";
import { boxOfCell, type Sheet, sideIn } from "./sheet.ts";

function drawMatchThree(sheet: Sheet, dice: Dice): void {
  const { pen, skin, layout } = sheet;
  const kinds = Array.from({ length: dice.whole(4, 7) }, () => ({ colour: vivid(dice), tips: dice.whole(3, 8) }));
  const areTiles = dice.chance(0.5);
  for (const cell of cellsOfSide(sideIn(layout))) {
    const [box, { colour, tips }] = [boxOfCell(layout, cell), dice.pick(kinds)];
    if (areTiles) drawBlock(pen, box, colour, skin);
    else fillStar(pen, middleOf(box), 0.45 * box.width, tips, 0.75, css(colour));
    if (!areTiles) fillDisc(pen, middleOf(box), 0.15 * box.width, css(WHITE, 0.4));
  }
}

/** Chess and draughts on chequers, or reversi on a plain board. */
function drawCounters({ pen, layout }: Sheet, dice: Dice): void {
  const kind = dice.pick(["chess", "chess", "draughts", "reversi"]);
  const [hue, share] = [dice.between(0, 360), dice.between(0.15, 0.6)];
  const squares = [hsl(hue, 0.4, dice.between(0.75, 0.95)), hsl(hue, 0.35, dice.between(0.25, 0.55))] as const;
  for (const cell of cellsOfSide(sideIn(layout))) {
    const [box, isDark] = [boxOfCell(layout, cell), (cell.row + cell.col) % 2 === 1];
    if (kind !== "reversi") fillBox(pen, box, css(squares[isDark ? 1 : 0]));
    if (!dice.chance(share) || (kind === "draughts" && !isDark)) continue;
    const colour = dice.pick([WHITE, BLACK]);
    if (kind === "chess") fillStar(pen, middleOf(box), 0.42 * box.width, dice.whole(3, 6), 0.45, css(colour));
    else fillDisc(pen, middleOf(box), 0.42 * box.width, css(colour));
  }
}

/** A word search, a calendar or a table. */
function drawTable({ pen, skin, layout }: Sheet, dice: Dice): void {
  const [letters, share] = [dice.whole(1, 3), dice.pick([0.7, 1, 1])];
  const lettering = { height: (0.5 * layout.pitch) / Math.sqrt(letters), colour: contrasting(skin.empty, 0.85) };
  for (const cell of cellsOfSide(sideIn(layout)).filter(() => dice.chance(share)))
    write(pen, anyWord(dice, letters), middleOf(boxOfCell(layout, cell)), lettering);
}

function drawThumbnails(sheet: Sheet, dice: Dice): void {
  const { layout } = sheet;
  // Each takes four cells of a lattice that is half its size.
  const side = dice.pick([1, 2]);
  for (const cell of cellsOfSide(sideIn(layout)).filter(({ row, col }) => row % side === 0 && col % side === 0)) {
    const box = { ...boxOfCell(layout, cell), width: side * layout.pitch, height: side * layout.pitch };
    drawPoster(sheet, dice, inset(box, 0.05 * box.width));
  }
}

/** A square of cells that is no board of Block Blast. */
export function drawOtherGame(sheet: Sheet, dice: Dice): void {
  const side = sideIn(sheet.layout);
  drawEmptyBoard(
    sheet,
    dice,
    drawRows(side, side, () => false),
    "plain",
  );
  dice.pick([drawMatchThree, drawMatchThree, drawCounters, drawTable, drawThumbnails])(sheet, dice);
}
