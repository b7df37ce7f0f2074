import type { ImageRect, Rect } from "../../grid/rect.ts";
import type { Picture } from "../picture.ts";
import { type Colour, medianColour } from "./colour.ts";

/** In pixels of a view. */
export type Box = Rect<"view">;

/** A part of a picture, shrunk by a whole factor so that the work does not grow with the zoom. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** Three bytes a pixel. */
  readonly rgb: Uint8Array;
  /** Each pixel's largest step in any channel to a pixel next to it. */
  readonly edges: Uint8Array;
  /** Where the view starts in the picture, and picture pixels per view pixel. */
  readonly left: number;
  readonly top: number;
  readonly factor: number;
}

export const toBox = ({ left, top, factor }: Pick<View, "left" | "top" | "factor">, rect: ImageRect): Box => ({
  x: (rect.x - left) / factor,
  y: (rect.y - top) / factor,
  width: rect.width / factor,
  height: rect.height / factor,
});

export const toImage = ({ left, top, factor }: View, box: Box): ImageRect => ({
  x: left + box.x * factor,
  y: top + box.y * factor,
  width: box.width * factor,
  height: box.height * factor,
});

/** `covered` pixels take the colour around them and have no edges, so that nothing is ever found in them. */
export function viewOf(picture: Picture, area: ImageRect, factor: number, covered: readonly ImageRect[]): View {
  const left = Math.max(0, Math.floor(area.x));
  const top = Math.max(0, Math.floor(area.y));
  const width = Math.max(0, Math.floor((Math.min(picture.width, area.x + area.width) - left) / factor));
  const height = Math.max(0, Math.floor((Math.min(picture.height, area.y + area.height) - top) / factor));
  const size = width * height;
  const view = { width, height, left, top, factor, rgb: new Uint8Array(size * 3), edges: new Uint8Array(size) };
  if (factor === 1) copy(picture, view);
  else shrink(picture, view);
  const hidden = covered.map((rect) => toBox(view, rect));
  for (const box of hidden) paintOver(view, box);
  findEdges(view);
  for (const box of hidden) eachRow(view, box, 1, (from, to) => view.edges.fill(0, from, to));
  return view;
}

function copy({ data, width: stride }: Picture, { rgb, width, height, left, top }: View): void {
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = ((top + y) * stride + left) * 4; x < width; x++, from += 4) {
      rgb[to++] = data[from] ?? 0;
      rgb[to++] = data[from + 1] ?? 0;
      rgb[to++] = data[from + 2] ?? 0;
    }
  }
}

function shrink({ data, width: stride }: Picture, { rgb, width, height, left, top, factor }: View): void {
  const share = 1 / (factor * factor);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = 0; row < factor; row++) {
        let from = ((top + y * factor + row) * stride + left + x * factor) * 4;
        for (let col = 0; col < factor; col++, from += 4) {
          red += data[from] ?? 0;
          green += data[from + 1] ?? 0;
          blue += data[from + 2] ?? 0;
        }
      }
      rgb[to++] = red * share + 0.5;
      rgb[to++] = green * share + 0.5;
      rgb[to++] = blue * share + 0.5;
    }
  }
}

function step(rgb: Uint8Array, a: number, b: number): number {
  return Math.max(
    Math.abs((rgb[a] ?? 0) - (rgb[b] ?? 0)),
    Math.abs((rgb[a + 1] ?? 0) - (rgb[b + 1] ?? 0)),
    Math.abs((rgb[a + 2] ?? 0) - (rgb[b + 2] ?? 0)),
  );
}

function findEdges({ rgb, edges, width, height }: View): void {
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const across = x > 0 ? step(rgb, at * 3, at * 3 - 3) : 0;
      const down = y > 0 ? step(rgb, at * 3, (at - width) * 3) : 0;
      if (across + down === 0) continue;
      edges[at] = Math.max(across, down);
      if (across > (edges[at - 1] ?? 0)) edges[at - 1] = across;
      if (y > 0 && down > (edges[at - width] ?? 0)) edges[at - width] = down;
    }
  }
}

function eachRow(view: View, box: Box, margin: number, visit: (from: number, to: number) => void): void {
  const from = Math.max(0, Math.floor(box.x) - margin);
  const to = Math.min(view.width, Math.ceil(box.x + box.width) + margin);
  const bottom = Math.min(view.height, Math.ceil(box.y + box.height) + margin);
  if (from >= to) return;
  for (let y = Math.max(0, Math.floor(box.y) - margin); y < bottom; y++) {
    visit(y * view.width + from, y * view.width + to);
  }
}

function paintOver(view: View, box: Box): void {
  const [red, green, blue] = medianColour(ringOf(view, box, 2));
  eachRow(view, box, 0, (from, to) => {
    for (let at = from * 3; at < to * 3; at += 3) {
      view.rgb[at] = red;
      view.rgb[at + 1] = green;
      view.rgb[at + 2] = blue;
    }
  });
}

/** The pixel under a point. Beyond the view, its border goes on. */
export function colourAt({ rgb, width, height }: View, x: number, y: number): Colour {
  const col = Math.min(width - 1, Math.max(0, Math.floor(x)));
  const at = (Math.min(height - 1, Math.max(0, Math.floor(y))) * width + col) * 3;
  return [rgb[at] ?? 0, rgb[at + 1] ?? 0, rgb[at + 2] ?? 0];
}

const RING_POINTS = 6;

/** Colours from all around a box, `margin` pixels outside it. */
export function ringOf(view: View, { x, y, width, height }: Box, margin: number): Colour[] {
  const ring: Colour[] = [];
  for (let index = 0; index < RING_POINTS; index++) {
    const along = (index + 0.5) / RING_POINTS;
    ring.push(
      colourAt(view, x + along * width, y - margin),
      colourAt(view, x + along * width, y + height + margin),
      colourAt(view, x - margin, y + along * height),
      colourAt(view, x + width + margin, y + along * height),
    );
  }
  return ring;
}

/** `points` × `points` colours, evenly spread over a square and blended between pixels, as one flat run of channels. */
export function patchAt(view: View, centreX: number, centreY: number, side: number, points: number): number[] {
  const { rgb, width, height } = view;
  const patch: number[] = [];
  for (let row = 0; row < points; row++) {
    const y = Math.min(height - 1.001, Math.max(0, centreY + ((row + 0.5) / points - 0.5) * side - 0.5));
    const down = y - Math.floor(y);
    for (let col = 0; col < points; col++) {
      const x = Math.min(width - 1.001, Math.max(0, centreX + ((col + 0.5) / points - 0.5) * side - 0.5));
      const across = x - Math.floor(x);
      const first = (Math.floor(y) * width + Math.floor(x)) * 3;
      for (let at = first; at < first + 3; at++) {
        const upper = (rgb[at] ?? 0) * (1 - across) + (rgb[at + 3] ?? 0) * across;
        const lower = (rgb[at + width * 3] ?? 0) * (1 - across) + (rgb[at + width * 3 + 3] ?? 0) * across;
        patch.push(upper * (1 - down) + lower * down);
      }
    }
  }
  return patch;
}
