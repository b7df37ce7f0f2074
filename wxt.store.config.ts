// The stores allow a package one purpose, so theirs leaves out Pack and Duel.
import { basename } from "node:path";
import { mergeConfig } from "vite";
import { defineConfig, type ResolvedPublicFile } from "wxt";
import usual from "./wxt.config.ts";

/** How the names of their kernels, weights and messages begin. */
const OTHER_GAMES = /^(pack|packing|duel)[._]/;

function withoutOtherGames(file: ResolvedPublicFile): ResolvedPublicFile[] {
  if (OTHER_GAMES.test(basename(file.relativeDest))) return [];
  if (!("contents" in file) || !file.relativeDest.startsWith("_locales")) return [file];
  const messages = Object.entries(JSON.parse(file.contents)).filter(([key]) => !OTHER_GAMES.test(key));
  return [{ ...file, contents: JSON.stringify(Object.fromEntries(messages)) }];
}

export default defineConfig({
  ...usual,
  outDirTemplate: "{{browser}}-mv{{manifestVersion}}-store",
  zip: { ...usual.zip, artifactTemplate: "{{name}}-{{version}}-{{browser}}-store.zip" },
  // With this the Play page has no tabs for them, and their code is never bundled.
  vite: async (env) => mergeConfig((await usual.vite?.(env)) ?? {}, { define: { "import.meta.env.STORE": "true" } }),
  hooks: {
    "build:publicAssets": (_, files) => void files.splice(0, files.length, ...files.flatMap(withoutOtherGames)),
  },
});
