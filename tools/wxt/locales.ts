import { readdir } from "node:fs/promises";
import { join } from "node:path";
import {
  generateChromeMessagesText,
  generateTypeText,
  type ParsedMessage,
  parseMessagesFile,
} from "@wxt-dev/i18n/build";
import { defineWxtModule } from "wxt/modules";

async function readLocale(folder: string): Promise<ParsedMessage[]> {
  const files = (await readdir(folder)).sort();
  return (await Promise.all(files.map((file) => parseMessagesFile(join(folder, file))))).flat();
}

/** Joins each locale's files, one per surface, into the single file that browsers read. */
export default defineWxtModule((wxt) => {
  const root = join(wxt.config.root, "assets/locales");
  wxt.hooks.hook("prepare:types", async (_, entries) => {
    const text = generateTypeText(await readLocale(join(root, "en")));
    entries.push({ path: "i18n/structure.d.ts", text });
  });
  wxt.hooks.hook("build:publicAssets", async (_, assets) => {
    for (const locale of await readdir(root)) {
      const contents = generateChromeMessagesText(await readLocale(join(root, locale)));
      assets.push({ contents, relativeDest: `_locales/${locale}/messages.json` });
    }
  });
});
