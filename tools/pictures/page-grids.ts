import { createCanvas } from "@napi-rs/canvas";
import { range } from "../../src/grid/numbers.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { BLACK, type Colour, contrasting, css, hsl, shade, vivid, WHITE } from "./colour.ts";
import { type Dice, diceFor } from "./dice.ts";
import type { GamePicture } from "./game.ts";
import { anyWord, write } from "./lettering.ts";
import { clipped, fillBox, glow, gradient, inset, middleOf, type Pen, pointIn, strokeBox } from "./pen.ts";

/** One cell of a grid that is being drawn. */
interface Place {
  readonly pen: Pen;
  readonly dice: Dice;
  readonly box: ImageRect;
  /** In reading order. */
  readonly index: number;
  readonly paper: Colour;
}

interface Grid {
  readonly rows: number;
  readonly cols: number;
  /** A cell's height in pixels, and its width in heights. */
  readonly height: number;
  readonly aspect: number;
  readonly draw: (place: Place) => void;
}

const rule = ({ pen, box, paper }: Place, strength: number): void =>
  strokeBox(pen, { ...box, width: box.width + 1, height: box.height + 1 }, css(contrasting(paper, strength)), 1);

function label({ pen, box, paper }: Place, text: string, height: number, inCorner: boolean): void {
  const corner = [box.x + 3 + 0.45 * height * text.length, box.y + 3 + 0.6 * height] as const;
  write(pen, text, inCorner ? corner : middleOf(box), { height, colour: contrasting(paper, 0.8), weight: 0.13 });
}

function calendar(dice: Dice): Grid {
  const [first, inCorner] = [dice.whole(0, 4), dice.chance(0.6)];
  const draw = (place: Place) => {
    const day = place.index + 1 - first;
    rule(place, 0.2);
    if (day > 0 && day <= 31) label(place, String(day), 11, inCorner);
  };
  return { rows: dice.whole(5, 6), cols: 7, height: dice.whole(45, 100), aspect: dice.pick([1, 1, 1.15]), draw };
}

function photos(dice: Dice): Grid {
  const gap = dice.whole(1, 5);
  const draw = ({ pen, box }: Place) =>
    clipped(pen, inset(box, gap), 0, () => {
      const tone = () => hsl(dice.between(0, 360), dice.between(0.1, 0.7), dice.between(0.2, 0.8));
      fillBox(pen, box, gradient(pen, box, tone(), tone(), dice.random()));
      for (let count = 0; count < 6; count++)
        glow(pen, pointIn(dice, box), dice.between(0.1, 0.5) * box.width, shade(vivid(dice), dice.between(-1, 1)), 1);
    });
  return { rows: dice.whole(5, 9), cols: dice.whole(6, 10), height: dice.whole(60, 100), aspect: 1, draw };
}

function crossword(dice: Dice): Grid {
  const side = dice.pick([7, 8, 9, 11, 13, 15]);
  const isBlack = range(0, side * side).map(() => dice.chance(0.2));
  let clues = 0;
  const draw = (place: Place) => {
    const { pen, box, index } = place;
    const square = { ...place, paper: WHITE };
    fillBox(pen, box, css(isBlack[index] ? BLACK : WHITE));
    rule(square, 0.8);
    const startsWord = index < side || index % side === 0 || isBlack[index - 1] || isBlack[index - side];
    if (startsWord && !isBlack[index]) label(square, String(++clues), 0.2 * box.height, true);
  };
  return { rows: side, cols: side, height: dice.whole(32, Math.floor(680 / side)), aspect: 1, draw };
}

function table(dice: Dice): Grid {
  const draw = (place: Place) => {
    rule(place, 0.25);
    if (dice.chance(0.8)) label(place, String(dice.whole(1, 999)), 10, false);
  };
  return {
    rows: dice.whole(6, 14),
    cols: dice.whole(6, 12),
    height: dice.whole(34, 48),
    aspect: dice.pick([1, 1.1, 2]),
    draw,
  };
}

function spreadsheet(dice: Dice): Grid {
  const used = dice.pick([0, 0.05, 0.4]);
  const draw = (place: Place) => {
    rule(place, 0.15);
    if (dice.chance(used)) label(place, anyWord(dice, 2), 9, false);
  };
  return { rows: 40, cols: 60, height: dice.whole(20, 26), aspect: dice.pick([1, 3, 3.2, 4]), draw };
}

const GRIDS = { calendar, photos, crossword, table, spreadsheet };
export type PageGrid = keyof typeof GRIDS;

const PAGE = { x: 0, y: 0, width: 1280, height: 800 };

/** An ordinary page whose content is a grid, and no game. */
export function drawPageGrid(kind: PageGrid, seed: number): GamePicture["pixels"] {
  const dice = diceFor(seed, "page");
  const { rows, cols, height, aspect, draw } = GRIDS[kind](dice);
  const paper = hsl(dice.between(0, 360), 0.15, dice.pick([1, 1, 0.96, 0.12]));
  const [left, top, width] = [dice.whole(20, 300), dice.whole(50, 110), Math.round(height * aspect)];
  const pen = createCanvas(PAGE.width, PAGE.height).getContext("2d");
  fillBox(pen, PAGE, css(paper));
  for (const index of range(0, rows * cols)) {
    const box = { x: left + (index % cols) * width, y: top + Math.floor(index / cols) * height, width, height };
    draw({ pen, dice, box, index, paper });
  }
  return { width: PAGE.width, height: PAGE.height, data: pen.getImageData(0, 0, PAGE.width, PAGE.height).data };
}
