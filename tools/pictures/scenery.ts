// What a game paints behind its tray.
import type { ImageRect } from "../../src/grid/rect.ts";
import { contrasting, css, mix, shade, vivid } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { chooseDoodle, drawDoodle } from "./doodle.ts";
import { around, faded, fillBox, glow, inset, pointIn } from "./pen.ts";
import type { Sheet } from "./sheet.ts";

type Scenery = (sheet: Sheet, dice: Dice, area: ImageRect) => void;

const SCENERIES: readonly Scenery[] = [
  function leaves({ pen, skin, layout: { pitch } }, dice, area) {
    const [size, colourful] = [dice.pick([0.5, 1.5, 4]) * pitch, dice.pick([0, 0, 0.5])];
    faded(pen, dice.between(0.1, 0.6), () => {
      for (let count = dice.whole(4, 16); count > 0; count--)
        drawDoodle(pen, chooseDoodle(dice, colourful), around(pointIn(dice, area), size, size), skin.backdrop);
    });
  },
  function confetti({ pen, layout: { pitch } }, dice, area) {
    const [opacity, radius] = [dice.between(0.06, 0.45), dice.pick([0, 0.15, 0.5])];
    for (let count = dice.whole(3, 16); count > 0; count--) {
      const side = dice.between(0.1, 0.7) * pitch;
      pen.save();
      pen.translate(...pointIn(dice, area));
      pen.rotate(dice.between(0, Math.PI / 2));
      fillBox(pen, around([0, 0], side, side), css(vivid(dice), opacity), radius * side);
      pen.restore();
    }
  },
  function lines({ pen, skin, layout: { pitch } }, dice, area) {
    const [step, ways] = [dice.between(0.3, 1.5) * pitch, dice.pick(["x", "y", "xy"])];
    const [thickness, paint] = [
      dice.pick([1, 2, step / 2]),
      css(contrasting(skin.backdrop, 1), dice.between(0.03, 0.12)),
    ];
    for (let x = area.x; ways !== "y" && x < area.x + area.width; x += step)
      fillBox(pen, { ...area, x, width: thickness }, paint);
    for (let y = area.y; ways !== "x" && y < area.y + area.height; y += step)
      fillBox(pen, { ...area, y, height: thickness }, paint);
  },
  function lights({ pen, skin, layout: { pitch } }, dice, area) {
    for (let count = dice.whole(2, 6); count > 0; count--) {
      const colour = dice.pick([mix(skin.backdrop, vivid(dice), 0.5), shade(skin.backdrop, dice.between(-0.6, 0.6))]);
      glow(pen, pointIn(dice, area), dice.between(0.2, 2) * pitch, colour, dice.between(0.2, 0.8));
    }
  },
  /** The edge of a panel or a bar, which may run behind the pieces. */
  function panel({ pen, skin, layout: { pitch } }, dice, area) {
    const [x, y] = pointIn(dice, area);
    const box = dice.chance(0.6) ? { ...area, y } : { ...area, x };
    fillBox(pen, box, css(contrasting(skin.backdrop, dice.between(0.03, 0.2))), dice.between(0, 0.4) * pitch);
  },
];

export const drawScenery = (sheet: Sheet, dice: Dice, tray: ImageRect): void =>
  dice.pick(SCENERIES)(sheet, dice, inset(tray, -1.5 * sheet.layout.pitch));
