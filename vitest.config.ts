import { defineConfig } from "vitest/config";

export default defineConfig({
  // Files share what is loaded and compiled, which saves a third of the time.
  test: { maxWorkers: "100%", isolate: false, include: ["tests/unit/**/*.test.ts"], testTimeout: 60_000 },
});
