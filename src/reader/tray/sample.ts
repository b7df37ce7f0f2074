import type { Colour } from "../colour.ts";
import type { Box, View } from "./view.ts";

/** The pixel under a point. Beyond the view, its border goes on. */
export function pixelAt({ data, width, height }: View, x: number, y: number): Colour {
  const col = Math.min(width - 1, Math.max(0, Math.floor(x)));
  const at = (Math.min(height - 1, Math.max(0, Math.floor(y))) * width + col) * 4;
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
}

/** A list to be overwritten. One that began with whole numbers would be copied at its first fraction. */
export const fractions = (size: number): number[] => new Array(size).fill(Number.NaN);

const RING_POINTS = 24;

/** Colours evenly spread around a box, `margin` pixels outside it. */
export function ringOf(view: View, { x, y, width, height }: Box, margin: number): Colour[] {
  const ring: Colour[] = [];
  for (let index = 0; index < RING_POINTS / 2; index++) {
    const along = ((2 * index + 1) / RING_POINTS) * (width + height);
    if (along < width) ring.push(pixelAt(view, x + along, y - margin), pixelAt(view, x + along, y + height + margin));
    else ring.push(pixelAt(view, x - margin, y + along - width), pixelAt(view, x + width + margin, y + along - width));
  }
  return ring;
}

/** `points` × `points` colours, evenly spread over a square and blended between pixels, as one flat run of channels. */
export function patchAt(view: View, centreX: number, centreY: number, side: number, points: number): number[] {
  const { data, width, height } = view;
  const patch = fractions(3 * points * points);
  for (let row = 0, to = 0; row < points; row++) {
    const y = Math.min(height - 1.001, Math.max(0, centreY + ((row + 0.5) / points - 0.5) * side - 0.5));
    const down = y - Math.floor(y);
    for (let col = 0; col < points; col++) {
      const x = Math.min(width - 1.001, Math.max(0, centreX + ((col + 0.5) / points - 0.5) * side - 0.5));
      const across = x - Math.floor(x);
      const first = (Math.floor(y) * width + Math.floor(x)) * 4;
      for (let at = first; at < first + 3; at++) {
        const upper = (data[at] ?? 0) * (1 - across) + (data[at + 4] ?? 0) * across;
        const lower = (data[at + width * 4] ?? 0) * (1 - across) + (data[at + width * 4 + 4] ?? 0) * across;
        patch[to++] = upper * (1 - down) + lower * down;
      }
    }
  }
  return patch;
}
