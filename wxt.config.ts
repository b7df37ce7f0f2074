import type { Plugin } from "vite";
import { defineConfig } from "wxt";

const OLDEST = { chrome: 128, firefox: 142 };

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: "{5d0c8a52-7f0e-4b7b-9a43-6f1f6e0c2b91}",
      strict_min_version: `${OLDEST.firefox}.0`,
      data_collection_permissions: { required: ["none"] },
    },
  },
};

/** Vite's own `jsxInject` also reaches `.ts` files, and would put Preact into the background and the workers. */
const importJsx: Plugin = {
  name: "import-jsx",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith(".tsx") ? `${code}\nimport { h as jsxElement, Fragment as JsxFragment } from "preact";` : null,
};

export default defineConfig({
  imports: false,
  modulesDir: "tools/wxt",
  modules: ["@wxt-dev/webextension-polyfill"],
  manifestVersion: 3,
  // Both keep the content script small: nothing is rewritten for older browsers, and no element spells out `children`.
  vite: () => ({
    build: { target: [`chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`] },
    oxc: { jsx: { runtime: "classic", pragma: "jsxElement", pragmaFrag: "JsxFragment" } },
    plugins: [importJsx],
  }),
  manifest: ({ browser }) => ({
    name: "__MSG_extension_name__",
    description: "__MSG_extension_description__",
    default_locale: "en",
    permissions: ["activeTab", "scripting", "storage"],
    // Asked for one origin at a time, by "Always show on this site".
    optional_host_permissions: ["http://*/*", "https://*/*"],
    content_security_policy: {
      extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
    },
    commands: {
      toggle: { suggested_key: { default: "Alt+Shift+G" }, description: "__MSG_command_toggle__" },
      solve: { suggested_key: { default: "Alt+Shift+K" }, description: "__MSG_command_solve__" },
      next: { suggested_key: { default: "Alt+Shift+Q" }, description: "__MSG_command_next__" },
    },
    ...(browser === "firefox" ? FIREFOX : { minimum_chrome_version: String(OLDEST.chrome) }),
  }),
  zip: { excludeSources: ["test-results/**"], includeSources: ["**/*", ".gitattributes", ".gitignore", ".ci/run"] },
});
