import { SAVED_DUEL } from "../duel/view/saved.ts";
import { SAVED_PACK } from "../packing/view/saved.ts";
import { SAVED_PRACTICE } from "../practice/saved.ts";
import { POPUP_POSITION } from "../protocol/game.ts";
import { gameFormat, gameIdOf } from "../protocol/games.ts";
import { SETTINGS } from "../protocol/settings.ts";
import { SITE_PREFIX, siteFormat } from "../protocol/site.ts";
import type { StoredFormat } from "../protocol/stored.ts";

const FORMATS: readonly StoredFormat<unknown>[] = [SETTINGS, POPUP_POSITION, SAVED_PRACTICE, SAVED_PACK, SAVED_DUEL];

/** The format of whatever is stored under a key; undefined for a key that this release does not know. */
export function formatOf(key: string): StoredFormat<unknown> | undefined {
  if (key.startsWith(SITE_PREFIX)) return siteFormat(key.slice(SITE_PREFIX.length));
  const id = gameIdOf(key);
  return id === null ? FORMATS.find((format) => format.key === key) : gameFormat(id);
}
