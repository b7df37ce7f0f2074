import { SAVED_DUEL } from "../duel/view/saved.ts";
import { SAVED_PACK } from "../packing/view/saved.ts";
import { SAVED_PRACTICE } from "../practice/saved.ts";
import { POPUP_POSITION } from "../protocol/game.ts";
import { SETTINGS } from "../protocol/settings.ts";
import { SITE_PREFIX, siteFormat } from "../protocol/site.ts";
import type { StoredFormat } from "../protocol/stored.ts";

const FORMATS: readonly StoredFormat<unknown>[] = [SETTINGS, POPUP_POSITION, SAVED_PRACTICE, SAVED_PACK, SAVED_DUEL];

/** The format of whatever is stored under a key; undefined for a key that this release does not know. */
export const formatOf = (key: string): StoredFormat<unknown> | undefined =>
  key.startsWith(SITE_PREFIX)
    ? siteFormat(key.slice(SITE_PREFIX.length))
    : FORMATS.find((format) => format.key === key);
