import { drawGame } from "../../../tools/pictures/game.ts";

/** A small picture, which is quick to draw and to read. */
export const phoneGame = (seed, overrides = {}) =>
  drawGame(seed, {
    popUps: false,
    ornaments: [],
    arrangement: { page: "phone", zoom: 1, trayPlace: "below", trayScale: 0.45 },
    ...overrides,
  });

export function paint(picture, { x, y, width, height }, colour) {
  for (let row = Math.round(y); row < y + height; row++) {
    for (let col = Math.round(x); col < x + width; col++) picture.data.set(colour, 4 * (row * picture.width + col));
  }
}
