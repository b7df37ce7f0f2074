import * as v from "valibot";
import type { CssRect } from "../grid/rect.ts";
import type { GameReading, Reading, TrayPiece } from "../reader/reading.ts";
import { lookSchema, samplesSchema } from "./look.ts";
import { MAX_PICTURE_BYTES } from "./picture-limits.ts";
import { positionSchema, shapeSchema, shortList } from "./position.ts";
import { finite, rectSchema } from "./site.ts";

/** Every rectangle, asked or answered, is in CSS pixels of the viewport. */
export const scanRequestSchema = v.object({
  op: v.literal("scan"),
  viewportWidth: v.pipe(finite, v.minValue(1)),
  board: v.optional(rectSchema),
  tray: v.optional(rectSchema),
  /** The player drew `board` and `tray`. */
  drawn: v.boolean(),
  covered: shortList(rectSchema, 0, 32, "must be a list of at most 32 rectangles"),
  ghosts: v.boolean(),
  look: v.optional(lookSchema),
  /** The hash of the last frame. The same frame is not decoded again. */
  lastFrame: v.optional(finite),
});

export type ScanRequest = v.InferOutput<typeof scanRequestSchema>;

export interface ScreenReading extends Omit<GameReading, "boardRect" | "pieces"> {
  readonly boardRect: CssRect;
  readonly pieces: readonly (Omit<TrayPiece, "rect"> & { readonly rect: CssRect })[];
}

export type ScanReply =
  | { readonly kind: "seen"; readonly frame: number; readonly reading: ScreenReading | Exclude<Reading, GameReading> }
  | { readonly kind: "unchanged" | "no-grant" | "not-in-front" };

const seenPieceSchema = v.object({ shape: shapeSchema, rect: rectSchema, dim: v.boolean() });

/** A reading, and the position that the rules or the player say it really shows. */
export const learnRequestSchema = v.object({
  op: v.literal("learn"),
  look: v.nullable(lookSchema),
  seen: v.object({
    samples: samplesSchema,
    boardRect: rectSchema,
    pieces: shortList(seenPieceSchema, 0, 3, "must be a list of at most 3 pieces"),
  }),
  truth: positionSchema,
});

export const pictureRequestSchema = v.object({
  op: v.literal("picture"),
  /** The file's bytes. Base64 takes four characters for three. */
  base64: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_PICTURE_BYTES / 3) * 4, "is too large")),
});

export type PictureRequest = v.InferOutput<typeof pictureRequestSchema>;

export type PictureFault = "not-a-picture" | "damaged" | "unsupported" | "too-many-pixels" | "too-many-bytes";

export type PictureReply =
  /** Rectangles are in pixels of an upright picture of this size. */
  | { readonly kind: "seen"; readonly reading: Reading; readonly width: number; readonly height: number }
  | { readonly kind: "refused"; readonly fault: PictureFault };
