import type { ImageRect, Rect } from "../../grid/rect.ts";
import { grown } from "../../grid/rect.ts";
import { type Colour, medianColour } from "../colour.ts";
import type { Picture } from "../picture.ts";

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

/** `covered` pixels take the colour around them, so that nothing is ever found in them. */
export function viewOf(picture: Picture, area: ImageRect, factor: number, covered: readonly ImageRect[]): View {
  const left = Math.max(0, Math.floor(area.x));
  const top = Math.max(0, Math.floor(area.y));
  const width = Math.max(0, Math.floor((Math.min(picture.width, area.x + area.width) - left) / factor));
  const height = Math.max(0, Math.floor((Math.min(picture.height, area.y + area.height) - top) / factor));
  const size = width * height;
  const view = { width, height, left, top, factor, rgb: new Uint8Array(size * 3), edges: new Uint8Array(size) };
  if (factor === 1) copy(picture, view);
  else shrink(picture, view);
  const hidden = covered.map((rect) => toBox(view, grown(rect, BLEED)));
  paintOver(view, hidden);
  findEdges(view);
  for (const box of hidden.filter(isPanel)) eachRow(view, grown(box, 1), (from, to) => view.edges.fill(0, from, to));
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

function eachRow(view: View, box: Box, visit: (from: number, to: number) => void): void {
  const from = Math.max(0, Math.floor(box.x));
  const to = Math.min(view.width, Math.ceil(box.x + box.width));
  const bottom = Math.min(view.height, Math.ceil(box.y + box.height));
  if (from >= to) return;
  for (let y = Math.max(0, Math.floor(box.y)); y < bottom; y++) visit(y * view.width + from, y * view.width + to);
}

/** In picture pixels: how far compression smears a mark's colour. */
const BLEED = 1;

/** Larger than any mark, so what is beneath it cannot be guessed. */
export const isPanel = ({ width, height }: Box): boolean => Math.min(width, height) > 44;

/** Each pixel of a mark takes the colour of the nearest clear one in its row or column; a panel becomes plain. */
function paintOver(view: View, boxes: readonly Box[]): void {
  if (boxes.length === 0) return;
  const { rgb, width, height } = view;
  const hidden = new Uint8Array(width * height);
  for (const box of boxes) eachRow(view, box, (from, to) => hidden.fill(1, from, to));
  const nearestClear = (at: number) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (let far = 1; far < 48; far++) {
      if (x >= far && !hidden[at - far]) return at - far;
      if (y >= far && !hidden[at - far * width]) return at - far * width;
      if (x + far < width && !hidden[at + far]) return at + far;
      if (y + far < height && !hidden[at + far * width]) return at + far * width;
    }
    return at;
  };
  for (const box of boxes) {
    const plain = isPanel(box) ? medianColour(ringOf(view, box, 2)) : null;
    eachRow(view, box, (from, to) => {
      for (let at = from; at < to; at++) {
        const source = plain ? 0 : nearestClear(at) * 3;
        for (let channel = 0; channel < 3; channel++) rgb[at * 3 + channel] = (plain ?? rgb)[source + channel] ?? 0;
      }
    });
  }
}

/** The pixel under a point. Beyond the view, its border goes on. */
export function colourAt({ rgb, width, height }: View, x: number, y: number): Colour {
  const col = Math.min(width - 1, Math.max(0, Math.floor(x)));
  const at = (Math.min(height - 1, Math.max(0, Math.floor(y))) * width + col) * 3;
  return [rgb[at] ?? 0, rgb[at + 1] ?? 0, rgb[at + 2] ?? 0];
}

const RING_POINTS = 24;

/** Colours evenly spread around a box, `margin` pixels outside it. */
export function ringOf(view: View, { x, y, width, height }: Box, margin: number): Colour[] {
  const ring: Colour[] = [];
  for (let index = 0; index < RING_POINTS / 2; index++) {
    const along = ((2 * index + 1) / RING_POINTS) * (width + height);
    if (along < width) ring.push(colourAt(view, x + along, y - margin), colourAt(view, x + along, y + height + margin));
    else
      ring.push(colourAt(view, x - margin, y + along - width), colourAt(view, x + width + margin, y + along - width));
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
