// A shared screen can hold Mirror's own picture and panel, which both look like a game. A browser does not reliably
// say where its windows are, nor what covers them. So each is drawn with a border that can be found in the frame.
import { around, grown, type ImageRect, overlapArea } from "../grid/rect.ts";
import type { Picture } from "../reader/picture.ts";

/** The border's two stripes, as red, green and blue. */
export const STRIPES = [
  [45, 255, 196],
  [79, 70, 229],
] as const;

/** In levels: how far a screen's colour profile and the video's encoding can move a colour. */
const TOLERANCE = 56;

/** In pixels: the most that a stripe can be across on a dense screen, and that two can blur into each other. */
const WIDEST = 20;
const BLUR = 3;

/** In pixels: the distance between the lines that are searched, and the shortest side of a border. */
const STEP = 8;
const LEAST_SIDE = 24;

function stripeAt(data: Picture["data"], pixel: number): number {
  const [red, green, blue] = [data[4 * pixel] ?? 0, data[4 * pixel + 1] ?? 0, data[4 * pixel + 2] ?? 0];
  return STRIPES.findIndex(
    (stripe) =>
      Math.max(Math.abs(red - stripe[0]), Math.abs(green - stripe[1]), Math.abs(blue - stripe[2])) <= TOLERANCE,
  );
}

/** Where a line of pixels passes from one thin stripe to the other. */
function crossingsIn({ data }: Picture, first: number, pitch: number, length: number): number[] {
  const crossings: number[] = [];
  let earlier = { stripe: -1, end: 0 };
  for (let start = 0, end = 1; start < length; start = end++) {
    const stripe = stripeAt(data, first + start * pitch);
    if (stripe < 0) continue;
    while (end < length && stripeAt(data, first + end * pitch) === stripe) end++;
    const isThin = end - start <= WIDEST;
    if (isThin && earlier.stripe === 1 - stripe && start - earlier.end <= BLUR) crossings.push(start);
    earlier = { stripe: isThin ? stripe : -1, end };
  }
  return crossings;
}

/** The box around each border that shows, even in part. */
export function findOwnPictures(picture: Picture): ImageRect[] {
  const { width, height } = picture;
  const points: ImageRect[] = [];
  const note = (x: number, y: number) => points.push({ x, y, width: 1, height: 1 });
  for (let y = 0; y < height; y += STEP) for (const x of crossingsIn(picture, y * width, 1, width)) note(x, y);
  for (let x = 0; x < width; x += STEP) for (const y of crossingsIn(picture, x, width, height)) note(x, y);

  let boxes: ImageRect[] = [];
  for (const point of points) {
    const near = boxes.filter((box) => overlapArea(box, grown(point, 2 * STEP)) > 0);
    boxes = [...boxes.filter((box) => !near.includes(box)), around([point, ...near])];
  }
  return boxes.filter((box) => Math.min(box.width, box.height) >= LEAST_SIDE).map((box) => grown(box, STEP));
}
