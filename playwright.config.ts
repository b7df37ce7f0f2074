import { defineConfig } from "@playwright/test";
import { DEFAULT_VIEWPORT } from "./tools/browser/extension.ts";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tools/browser/provide.ts",
  // Tests spend much of their time waiting for a capture, so even two cores have room for two.
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { viewport: DEFAULT_VIEWPORT },
});
