import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test changes a module, so files can share what is loaded and compiled.
  test: { maxWorkers: "100%", isolate: false, include: ["tests/unit/**/*.test.ts"], testTimeout: 60_000 },
});
