import type { ImageRect, Rect } from "../../grid/rect.ts";
import type { Picture } from "../picture.ts";

/** In pixels of a view. */
export type Box = Rect<"view">;

/** A part of a picture, shrunk by a whole factor so that the work does not grow with the zoom. */
export interface View extends Picture {
  readonly data: Uint8Array;
  /** Where the view starts in the picture, and picture pixels per view pixel. */
  readonly left: number;
  readonly top: number;
  readonly factor: number;
}

export const toBox = ({ left, top, factor }: View, rect: ImageRect): Box => ({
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

export function viewOf(picture: Picture, area: ImageRect, factor: number): View {
  const left = Math.max(0, Math.floor(area.x));
  const top = Math.max(0, Math.floor(area.y));
  const width = Math.max(0, Math.floor((Math.min(picture.width, area.x + area.width) - left) / factor));
  const height = Math.max(0, Math.floor((Math.min(picture.height, area.y + area.height) - top) / factor));
  const view = { width, height, left, top, factor, data: new Uint8Array(4 * width * height) };
  if (factor === 1) copy(picture, view);
  else shrink(picture, view);
  return view;
}

function copy(picture: Picture, { data, width, height, left, top }: View): void {
  for (let y = 0; y < height; y++) {
    const from = 4 * ((top + y) * picture.width + left);
    data.set(picture.data.subarray(from, from + 4 * width), 4 * y * width);
  }
}

function shrink({ data: source, width: stride }: Picture, { data, width, height, left, top, factor }: View): void {
  const share = 1 / (factor * factor);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = 0; row < factor; row++) {
        let from = ((top + y * factor + row) * stride + left + x * factor) * 4;
        for (let col = 0; col < factor; col++, from += 4) {
          red += source[from] ?? 0;
          green += source[from + 1] ?? 0;
          blue += source[from + 2] ?? 0;
        }
      }
      data[to] = red * share + 0.5;
      data[to + 1] = green * share + 0.5;
      data[to + 2] = blue * share + 0.5;
    }
  }
}
