import { clamp } from "../../src/grid/numbers.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { BLACK, contrasting, css, hsl, shade, vivid, WHITE } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { anyWord, lettersIn, write } from "./lettering.ts";
import { around, enclosing, faded, fillBox, fillStar, gradient, middleOf, strokeBox } from "./pen.ts";
import type { Sheet } from "./sheet.ts";

/**
 * A "game over", pause or settings dialog: a title, text and buttons, on a panel or straight on a darkened game.
 * Gives the box that it takes.
 */
export function drawDialog({ pen, skin, layout }: Sheet, dice: Dice): ImageRect {
  const { board, pitch, stage, slots } = layout;
  const [x, y] = middleOf(dice.chance(0.6) ? board : enclosing([board, ...slots]));
  const [width, height] = [dice.between(0.45, 1) * board.width, dice.between(0.3, 0.8) * board.width];
  const onBoard = middleOf(board);
  const near = (place: number, middle: number) => clamp(place, middle - 2 * pitch, middle + 2 * pitch);
  const box = around([near(x, onBoard[0]), near(y, onBoard[1]) + dice.between(-0.5, 0.5) * pitch], width, height);
  const hasPanel = dice.chance(0.75);
  const veil = dice.pick([BLACK, BLACK, skin.backdrop]);
  const dimming = hasPanel ? dice.pick([0, dice.between(0.2, 0.8), dice.between(0.4, 0.8)]) : dice.between(0.55, 0.88);
  fillBox(pen, dice.chance(0.75) ? stage : board, css(veil, dimming));

  const paper = hasPanel
    ? dice.pick([WHITE, skin.backdrop, contrasting(skin.empty, 0.1), hsl(dice.between(0, 360), 0.5, dice.random())])
    : veil;
  const radius = dice.between(0, 0.5) * pitch;
  if (hasPanel) {
    const paint = gradient(pen, box, paper, shade(paper, dice.pick([0, -0.2])));
    faded(pen, dice.pick([1, 1, 0.93]), () => fillBox(pen, box, paint, radius));
    if (dice.chance(0.5)) strokeBox(pen, box, css(contrasting(paper, dice.random())), 0.06 * pitch, radius);
  }

  const rows = Math.max(2, Math.round(height / pitch / dice.between(0.8, 1.5)));
  const [step, colour] = [height / (rows + 0.5), contrasting(paper, dice.between(0.6, 1))];
  for (let row = 0; row < rows; row++) {
    const at = [box.x + width / 2, box.y + (row + 0.75) * step] as const;
    const kind = row === 0 ? "title" : row === rows - 1 ? "button" : dice.pick(["text", "text", "button", "star"]);
    const [room, size] = [dice.between(0.45, 0.85) * width, (kind === "title" ? 0.5 : 0.25) * step];
    if (kind === "button") fillBox(pen, around(at, room, 0.8 * step), css(vivid(dice)), radius);
    if (kind === "star") fillStar(pen, at, 0.45 * step, 5, 0.5, css(vivid(dice)));
    else write(pen, anyWord(dice, lettersIn((kind === "button" ? 0.6 : 1) * room, size)), at, { height: size, colour });
  }
  return hasPanel ? box : around(middleOf(box), 0.7 * width, height - step / 2);
}
