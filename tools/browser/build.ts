import { join } from "node:path";

export const PROJECT_ROOT = join(import.meta.dirname, "../..");
export const BUILD = join(PROJECT_ROOT, ".output/chrome-mv3");
export const STORE_BUILD = `${BUILD}-store`;

/** Branded Chrome ignores `--load-extension`. This allows `Extensions.loadUnpacked` over the debugging pipe. */
export const ALLOW_LOADING = "--enable-unsafe-extension-debugging";
