import { imageSize } from "image-size";
import { MAX_PICTURE_PIXELS } from "../protocol/picture-limits.ts";
import type { PictureFault, PictureReply, PictureRequest } from "../protocol/scan.ts";
import { readPicture } from "../reader/reader.ts";
import { bytesOf } from "../weights/base64.ts";
import { decode } from "./decode.ts";

/** Formats that every browser decodes, so that failing to is the file's fault. */
const DECODABLE = ["png", "jpg", "webp", "gif", "bmp"];
const DECODABLE_START = /^(\x89PNG|\xff\xd8|RIFF.{4}WEBP|GIF8)/s;

const refused = (fault: PictureFault): PictureReply => ({ kind: "refused", fault });

function headerOf(bytes: Uint8Array) {
  try {
    return imageSize(bytes);
  } catch {
    return null;
  }
}

/** The size is taken from the file's header, so that a huge picture is refused before it is decoded. */
export async function readFile({ base64 }: PictureRequest): Promise<PictureReply> {
  const bytes = bytesOf(base64);
  const header = headerOf(bytes);
  if (!header) {
    const start = String.fromCharCode(...bytes.subarray(0, 12));
    if (/^.{4}ftyp(hei|hev|mif|msf)/s.test(start)) return refused("unsupported");
    return refused(DECODABLE_START.test(start) ? "damaged" : "not-a-picture");
  }
  if (header.width * header.height > MAX_PICTURE_PIXELS) return refused("too-many-pixels");
  const picture = await decode(bytes).catch(() => null);
  if (!picture) return refused(DECODABLE.includes(header.type ?? "") ? "damaged" : "unsupported");
  return {
    kind: "seen",
    reading: readPicture(picture, { sizes: "any" }),
    width: picture.width,
    height: picture.height,
  };
}
