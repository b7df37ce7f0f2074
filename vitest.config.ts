import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { maxWorkers: "100%", include: ["tests/unit/**/*.test.ts"], testTimeout: 60_000 },
});
