import sharp from "sharp";
import type { Picture } from "../../src/reader/picture.ts";

const MOST_PIXELS = 40_000_000;

/** A picture file's pixels as a viewer shows them: turned upright by its EXIF tag, and laid on white. */
export async function decodePicture(file: string | Uint8Array): Promise<Picture> {
  const { data, info } = await sharp(file, { autoOrient: true, limitInputPixels: MOST_PIXELS })
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
