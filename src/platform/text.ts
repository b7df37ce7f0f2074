import { createI18n } from "@wxt-dev/i18n";
import type { GeneratedI18nStructure } from "../../.wxt/i18n/structure.d.ts";

/** Looks up a message of `assets/locales`. Keys and substitutions are checked by type. */
export const { t } = createI18n<GeneratedI18nStructure>();
