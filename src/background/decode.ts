import type { Picture } from "../reader/picture.ts";

/** A 4K screen. Larger pictures are shrunk to this as they are drawn, which bounds the worker's memory. */
const MOST_PIXELS = 8_300_000;

/** Upright, and with any transparency laid on white. Rejects what the browser cannot decode. */
export async function decode(bytes: Uint8Array<ArrayBuffer>): Promise<Picture> {
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("The browser gave no canvas to decode on.");
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}
