import * as v from "valibot";
import { SIDES } from "../blast/variant.ts";
import type { FrameReply } from "../follow/frame.ts";
import type { Reading } from "../reader/reading.ts";
import { shortList } from "./limits.ts";
import { lookSchema, samplesSchema } from "./look.ts";
import { MAX_PICTURE_BYTES } from "./picture-limits.ts";
import { positionSchema } from "./position.ts";
import { shapeSchema } from "./shape.ts";
import { rectSchema } from "./site.ts";

/** Rectangles are in CSS pixels of the viewport, but `tray` and `slots` in widths of the board. */
export const scanRequestSchema = v.object({
  op: v.literal("scan"),
  depth: v.picklist(["compare", "read", "search"]),
  /** The player is active, so the browser's limit on captures does not apply. */
  burst: v.boolean(),
  /** The part of the viewport that is on the screen: less than all of it under pinch zoom. */
  view: rectSchema,
  /** The part of `view` that matters. */
  crop: v.optional(rectSchema),
  board: v.optional(rectSchema),
  /** The side of `board`, in cells: 8 unless given. */
  side: v.optional(v.picklist(SIDES)),
  tray: v.optional(rectSchema),
  trayKnown: v.boolean(),
  freshDeal: v.boolean(),
  slots: shortList(v.nullable(rectSchema), 0, 3, "must be a list of at most 3 slots"),
  /** The player drew `board` and `tray`. */
  drawn: v.boolean(),
  covered: shortList(rectSchema, 0, 32, "must be a list of at most 32 rectangles"),
  ghosts: v.boolean(),
  look: v.optional(lookSchema),
});

export type ScanRequest = v.InferOutput<typeof scanRequestSchema>;

export type ScanReply = FrameReply;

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
