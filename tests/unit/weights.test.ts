import { expect, test } from "vitest";
import { openWeights, sealWeights } from "../../src/weights/file.ts";

test("a weights file of another kind, version or size is refused", () => {
  const format = { path: "net.bin", version: 3 };
  const file = sealWeights(format, Uint8Array.of(1, 2, 3, 4));
  expect(() => openWeights(format, new ArrayBuffer(12), 4)).toThrow("net.bin is not a weights file");
  expect(() => openWeights(format, file.with(4, 9).buffer, 4)).toThrow("has version 9");
  expect(() => openWeights(format, file.buffer.slice(0, 10), 4)).toThrow("has 10 bytes, not 12");
  expect([...new Uint8Array(openWeights(format, file.buffer, 4))]).toEqual([1, 2, 3, 4]);
});
