import { defineWxtModule } from "wxt/modules";

/**
 * Leaves the polyfill out of the content script, which is parsed on the game's page.
 * The few APIs that it uses return promises in every supported browser, and it answers messages by callback.
 */
export default defineWxtModule((wxt) => {
  wxt.hooks.hook("vite:build:extendConfig", (entrypoints, config) => {
    if (!entrypoints.some(({ type }) => type === "content-script")) return;
    // Undoes the polyfill module's alias.
    config.resolve = { ...config.resolve, alias: { ...config.resolve?.alias, "wxt/browser": "wxt/browser" } };
    // No module of src/ is imported for its side effects, so one whose exports are not used can go whole.
    const treeshake = { moduleSideEffects: (id: string) => !/[/\\]src[/\\].*\.tsx?$/.test(id) };
    config.build = { ...config.build, rolldownOptions: { ...config.build?.rolldownOptions, treeshake } };
  });
});
