// The view as it was left. It is kept in memory only, as it may hold a picture or a reading that is in doubt.
import * as v from "valibot";
import { COMBO_RULES } from "../blast/scoring.ts";
import { STRATEGIES } from "../blast/strategy.ts";
import { memory } from "../platform/memory.ts";
import { check } from "../protocol/check.ts";
import { gameSchema } from "../protocol/game.ts";

const rectSchema = v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() });

const leftSchema = v.object({
  /** The stored position then, as text. Another one now is newer than all of this. */
  stored: v.string(),
  /** The variant that the site under the popup had chosen. */
  chosen: v.nullable(v.string()),
  game: gameSchema,
  history: v.object({
    past: v.array(gameSchema),
    future: v.array(gameSchema),
    rules: v.object({ strategy: v.picklist(STRATEGIES), comboRule: v.picklist(COMBO_RULES) }),
  }),
  view: v.object({ typing: v.boolean(), typed: v.nullable(v.string()), why: v.boolean() }),
  /** The positions, as text, that the picture is shown with. */
  pictured: v.array(v.string()),
});

const screenshotSchema = v.object({
  url: v.string(),
  crop: rectSchema,
  board: rectSchema,
  pieces: v.array(rectSchema),
});

function kept<Schema extends v.GenericSchema>(key: string, schema: Schema) {
  return {
    async get(): Promise<v.InferOutput<Schema> | null> {
      const checked = check(schema, await memory.get(key));
      return checked.ok ? checked.value : null;
    },
    /** Where memory is full, nothing is kept rather than something stale. */
    set: (value: unknown) => memory.set(key, value).catch(() => memory.remove(key)),
  };
}

/** The picture has a key of its own, so that it is not written again at every click. */
export const leftOf = (page: "popup" | "picture") => ({
  view: kept(`${page}:view`, leftSchema),
  screenshot: kept(`${page}:screenshot`, screenshotSchema),
});
