import * as v from "valibot";
import { VARIANTS } from "../blast/variant.ts";
import { dealtSchema } from "./dealt.ts";
import { lookSchema } from "./look.ts";
import { type StoredFormat, unchanged } from "./stored.ts";

export const finite = v.pipe(v.number(), v.finite());
const length = v.pipe(finite, v.gtValue(0));

export const rectSchema = v.object({ x: finite, y: finite, width: length, height: length });

/** A rectangle tied to the page element under it, so that it moves and scales with the game. */
const anchorSchema = v.object({
  /** A CSS selector. */
  element: v.pipe(v.string(), v.maxLength(2000)),
  /** The element's size when the rectangle was tied to it, in CSS pixels. */
  width: length,
  height: length,
  /** From the element's top left, at that size. */
  rect: rectSchema,
});

export type Anchor = v.InferOutput<typeof anchorSchema>;

const siteSchema = v.object({
  frame: v.nullable(anchorSchema),
  /** Where the player put the panel: its top right corner, in CSS pixels from the viewport's. */
  panel: v.nullable(v.object({ right: finite, top: finite })),
  collapsed: v.boolean(),
  /** The box that the player drew around the tray, in board widths from the board's top left. */
  trayBox: v.optional(rectSchema),
  look: v.optional(lookSchema),
  /** The player's own choice, never a reading's. */
  variant: v.optional(v.picklist(VARIANTS)),
  /** The pieces that were played while following, by variant. */
  dealt: v.optional(v.record(v.picklist(VARIANTS), dealtSchema)),
});

/** What is remembered about one origin. */
export type Site = v.InferOutput<typeof siteSchema>;

export const SITE_PREFIX = "site:";

/** Stands in for an origin: a browser does not say which window or game is shared. */
export const MIRROR_SITE = "mirror";

export const siteFormat = (origin: string): StoredFormat<Site> => ({
  key: SITE_PREFIX + origin,
  migrations: [unchanged],
  schema: siteSchema,
  fresh: { frame: null, panel: null, collapsed: false },
});
