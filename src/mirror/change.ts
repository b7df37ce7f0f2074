// Tells cheaply whether a shared picture has changed.
import { type CssRect, scaleRect } from "../grid/rect.ts";

/** Colour is stored for squares of two pixels by two, which a copy may not split. */
const even = (length: number): number => 2 * Math.floor(length / 2);

/** A part of the frame as it is stored. Making pixels of it would cost several times as much. */
export async function bytesIn(frame: VideoFrame, area: CssRect): Promise<Uint8Array> {
  const visible = frame.visibleRect ?? new DOMRect();
  const { x, y, width, height } = scaleRect(area, visible.width / frame.displayWidth);
  const rect = { x: even(visible.x + x), y: even(visible.y + y), width: even(width), height: even(height) };
  const bytes = new Uint8Array(frame.allocationSize({ rect }));
  await frame.copyTo(bytes, { rect });
  return bytes;
}

/** Every seventh byte is enough, and reaches each channel of any pixel format. */
const STRIDE = 7;

/** The share of the bytes that differ by more than `levels` between two pictures. All of them, if the sizes differ. */
export function changedShare(before: ArrayLike<number>, after: ArrayLike<number>, levels: number): number {
  if (before.length !== after.length) return 1;
  let changed = 0;
  for (let at = 0; at < after.length; at += STRIDE) {
    if (Math.abs((before[at] ?? 0) - (after[at] ?? 0)) > levels) changed++;
  }
  return changed / Math.ceil(after.length / STRIDE);
}
