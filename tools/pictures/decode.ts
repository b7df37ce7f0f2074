import sharp from "sharp";
import { causeOf } from "../../src/protocol/check.ts";
import { MAX_PICTURE_PIXELS } from "../../src/protocol/picture-limits.ts";
import type { Picture } from "../../src/reader/picture.ts";

function refuse(error: unknown): never {
  const cause = causeOf(error);
  if (/file is missing/i.test(cause)) throw new Error("There is no such file.");
  if (/pixel limit/i.test(cause)) throw new Error("This picture has more than 40 megapixels, which is the limit.");
  if (/unsupported image format|empty/i.test(cause)) throw new Error("This file is not a PNG, JPEG or WebP picture.");
  throw new Error("This picture is damaged or cut short.", { cause: error });
}

/** A picture file's pixels as a viewer shows them: turned upright by its EXIF tag, and laid on white. */
export async function decodePicture(file: string | Uint8Array): Promise<Picture> {
  const { data, info } = await sharp(file, { autoOrient: true, limitInputPixels: MAX_PICTURE_PIXELS })
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  return { width: info.width, height: info.height, data };
}
