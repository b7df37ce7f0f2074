declare const unit: unique symbol;

/** A rectangle whose unit is part of its type, so that two kinds of pixel cannot be mixed. */
export interface Rect<Unit extends string> {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly [unit]?: Unit;
}

/** In CSS pixels, from the top left of the viewport. */
export type CssRect = Rect<"css">;

/** In pixels of a picture. */
export type ImageRect = Rect<"image">;

export function overlapArea<Unit extends string>(a: Rect<Unit>, b: Rect<NoInfer<Unit>>): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Changes the unit: `factor` is new units per old unit. */
export function scaleRect<To extends string>({ x, y, width, height }: Rect<string>, factor: number): Rect<To> {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}
