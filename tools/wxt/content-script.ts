import { join } from "node:path";
import { defineWxtModule } from "wxt/modules";

/**
 * Leaves the polyfill and most of wxt's context out of the content script, which is parsed on the game's page.
 * The few APIs that it uses return promises in every supported browser, and it answers messages by callback.
 */
export default defineWxtModule((wxt) => {
  wxt.hooks.hook("vite:build:extendConfig", (entrypoints, config) => {
    if (!entrypoints.some(({ type }) => type === "content-script")) return;
    const alias = {
      // Undoes the polyfill module's alias.
      "wxt/browser": "wxt/browser",
      "wxt/utils/content-script-context": join(wxt.config.root, "src/platform/script-context.ts"),
    };
    config.resolve = { ...config.resolve, alias: { ...config.resolve?.alias, ...alias } };
    // No module of src/ is imported for its side effects, so one whose exports are not used can go whole.
    const treeshake = { moduleSideEffects: (id: string) => !/[/\\]src[/\\].*\.tsx?$/.test(id) };
    const rolldownOptions = { ...config.build?.rolldownOptions, treeshake };
    config.build = { ...config.build, rolldownOptions };
    if (config.build.minify === false) return;
    // Terser inlines what is used once, and Rolldown's own minifier then finds shorter syntax.
    config.build.minify = "terser";
    config.build.terserOptions = { ecma: 2020, compress: { passes: 3, unsafe_arrows: true } };
    rolldownOptions.output = { ...rolldownOptions.output, minify: { mangle: false } };
  });
});
