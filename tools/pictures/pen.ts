import type { SKRSContext2D } from "@napi-rs/canvas";
import type { ImageRect } from "../../src/grid/rect.ts";
import { type Colour, css } from "./colour.ts";
import type { Dice } from "./dice.ts";

export type Pen = SKRSContext2D;
export type Point = readonly [x: number, y: number];
type Paint = Pen["fillStyle"];

export const square = (x: number, y: number, side: number): ImageRect => ({ x, y, width: side, height: side });
export const middleOf = ({ x, y, width, height }: ImageRect): Point => [x + width / 2, y + height / 2];

export const pointIn = (dice: Dice, { x, y, width, height }: ImageRect): Point => [
  x + dice.random() * width,
  y + dice.random() * height,
];

export const around = ([x, y]: Point, width: number, height: number): ImageRect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** Smaller by `margin` on every side; a negative margin grows it. */
export const inset = (box: ImageRect, margin: number): ImageRect =>
  around(middleOf(box), box.width - 2 * margin, box.height - 2 * margin);

export function enclosing(boxes: readonly ImageRect[]): ImageRect {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function traceBox(pen: Pen, { x, y, width, height }: ImageRect, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, Math.min(radius, width / 2, height / 2)));
}

export function fillBox(pen: Pen, box: ImageRect, paint: Paint, radius = 0): void {
  traceBox(pen, box, radius);
  pen.fillStyle = paint;
  pen.fill();
}

/** The line lies inside the box, as a CSS border does. */
export function strokeBox(pen: Pen, box: ImageRect, paint: Paint, thickness: number, radius = 0): void {
  traceBox(pen, inset(box, thickness / 2), radius - thickness / 2);
  pen.strokeStyle = paint;
  pen.lineWidth = thickness;
  pen.stroke();
}

export function fillPolygon(pen: Pen, points: readonly Point[], paint: Paint): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.fillStyle = paint;
  pen.fill();
}

export const fillDisc = (pen: Pen, middle: Point, radius: number, paint: Paint): void =>
  fillBox(pen, around(middle, 2 * radius, 2 * radius), paint, radius);

/** `waist` is the inner radius over the outer one. */
export function fillStar(pen: Pen, [x, y]: Point, radius: number, tips: number, waist: number, paint: Paint): void {
  const points = Array.from({ length: 2 * tips }, (_, index): Point => {
    const reach = index % 2 ? radius * waist : radius;
    const angle = (index * Math.PI) / tips;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  fillPolygon(pen, points, paint);
}

/** From the top down, or with `slant` 1 from corner to corner. */
export function gradient(pen: Pen, box: ImageRect, from: Colour, to: Colour, slant = 0): Paint {
  const paint = pen.createLinearGradient(box.x, box.y, box.x + slant * box.width, box.y + box.height);
  paint.addColorStop(0, css(from));
  paint.addColorStop(1, css(to));
  return paint;
}

export function glow(pen: Pen, [x, y]: Point, radius: number, colour: Colour, alpha: number): void {
  const paint = pen.createRadialGradient(x, y, 0, x, y, radius);
  paint.addColorStop(0, css(colour, alpha));
  paint.addColorStop(1, css(colour, 0));
  fillDisc(pen, [x, y], radius, paint);
}

export function faded(pen: Pen, alpha: number, draw: () => void): void {
  pen.save();
  pen.globalAlpha *= alpha;
  draw();
  pen.restore();
}

export function clipped(pen: Pen, box: ImageRect, radius: number, draw: () => void): void {
  pen.save();
  traceBox(pen, box, radius);
  pen.clip();
  draw();
  pen.restore();
}
