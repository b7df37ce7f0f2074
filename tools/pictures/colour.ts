import type { Dice } from "./dice.ts";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];

/** `hue` is in degrees; the others run from 0 to 1. */
export function hsl(hue: number, saturation: number, lightness: number): Colour {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const turn = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  };
  return [channel(0), channel(8), channel(4)];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2) => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

/** Towards white above 0, towards black below. */
export const shade = (colour: Colour, amount: number): Colour =>
  mix(colour, amount > 0 ? WHITE : BLACK, Math.abs(amount));

export const isLight = ([red, green, blue]: Colour): boolean => 0.3 * red + 0.59 * green + 0.11 * blue > 140;

/** Away from its own brightness, so that the result shows against it. */
export const contrasting = (colour: Colour, amount: number): Colour =>
  shade(colour, isLight(colour) ? -amount : amount);

export const distance = (a: Colour, b: Colour): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
export const css = (colour: Colour, alpha = 1): string => `rgba(${colour.map(Math.round).join(",")},${alpha})`;
export const vivid = (dice: Dice): Colour => hsl(dice.between(0, 360), dice.between(0.6, 1), dice.between(0.4, 0.65));
