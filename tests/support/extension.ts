import { test as base, expect } from "@playwright/test";
import type { Extension, ExtensionOptions } from "../../tools/browser/extension.ts";
import { lendBrowsers } from "./browsers.ts";
import { type Server, startServer } from "./server.ts";
import { keepEvidence } from "./trace.ts";

export type { Extension };
export { expect };

/**
 * Each test gets the built extension with empty storage, in a browser with one blank tab; `context` and `page` belong to that browser.
 * `test.use` takes `viewport`, `colorScheme`, `hasTouch` and `deviceScaleFactor`, and other options as `launch`.
 * `EXTENSION_BUILD` names a folder to test in place of the build.
 * A test fails on anything left in `extension.problems`: one that causes an error on purpose takes it out.
 */
export const test = base.extend<
  { extension: Extension; launch: ExtensionOptions },
  { server: Server; browsers: ReturnType<typeof lendBrowsers> }
>({
  launch: [{}, { option: true }],
  extension: async ({ browsers, viewport, colorScheme, hasTouch, deviceScaleFactor, launch }, use, info) => {
    const options: ExtensionOptions = {
      build: process.env.EXTENSION_BUILD,
      ...launch,
      viewport: viewport ?? undefined,
      colorScheme: colorScheme === "dark" ? "dark" : "light",
      hasTouch,
      deviceScaleFactor,
    };
    const isPlain = Object.keys(launch).length === 0 && colorScheme !== "dark" && !hasTouch && !deviceScaleFactor;
    const { extension, giveBack } = await browsers.borrow(options, isPlain);
    await use(extension);
    // Taken first, because calls that are under way fail when the browser shuts down.
    const problems = [...extension.problems];
    const hasPassed = info.status === info.expectedStatus;
    if (!hasPassed) await keepEvidence(extension.page, info.outputPath());
    await giveBack(hasPassed && problems.length === 0);
    expect(problems, "errors and outside requests").toEqual([]);
  },
  context: ({ extension }, use) => use(extension.context),
  page: ({ extension }, use) => use(extension.page),
  browsers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browsers = lendBrowsers();
      await use(browsers);
      await browsers.close();
    },
    { scope: "worker" },
  ],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
});
