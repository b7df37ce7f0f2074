import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../../src/random/random.ts";
import { readPicture } from "../../../src/reader/reader.ts";

// Many times what any of these pictures needs: the caps catch runaway work, not slow work.
const MOST_CPU_MS = 5000;
const MOST_BYTES = 300e6;

const PATTERNS = {
  blank: () => 128,
  noise: (_x, _y, _pitch, random) => 256 * random(),
  stripes: (x, _y, pitch) => (x % pitch < 1 ? 255 : 0),
  grid: (x, y, pitch) => (x % pitch < 1 || y % pitch < 1 ? 255 : 0),
  chequers: (x, y, pitch) => 255 * ((Math.floor(x / pitch) + Math.floor(y / pitch)) % 2),
};

const side = fc.oneof(fc.integer({ min: 0, max: 12 }), fc.integer({ min: 100, max: 400 }));
const size = fc.oneof(fc.tuple(side, side), fc.constantFrom([1, 20_000], [20_000, 3], [4000, 60]));
const pictures = fc
  .tuple(size, fc.constantFrom(...Object.keys(PATTERNS)), fc.integer({ min: 2, max: 60 }), fc.nat(3))
  .map(([[width, height], pattern, pitch, offset]) => {
    const random = seeded(pitch);
    const data = new Uint8Array(4 * width * height + offset).subarray(offset);
    for (let at = 0; at < width * height; at++) {
      data.fill(PATTERNS[pattern](at % width, Math.floor(at / width), pitch, random), 4 * at, 4 * at + 3);
    }
    return { width, height, data, [fc.toStringMethod]: () => `${width}×${height} ${pattern} ${pitch}` };
  });

const length = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 0, max: 300 }) },
  fc.constantFrom(-1e9, -50, 0.001, 1e5, 1e9),
);
const rect = fc.record({ x: length, y: length, width: length, height: length });
const board = fc.oneof(rect, fc.record({ x: fc.nat(20), y: fc.nat(20), width: fc.nat(200), height: fc.nat(200) }));
const hints = fc.record(
  { board, tray: rect, drawn: fc.boolean(), ghosts: fc.boolean(), covered: fc.array(rect, { maxLength: 3 }) },
  { requiredKeys: [] },
);

test("any picture with any hints gets a well-formed answer, within bounds of time and memory", () => {
  fc.assert(
    fc.property(pictures, hints, (picture, given) => {
      const [cpu, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
      const reading = readPicture(picture, given);
      expect(process.cpuUsage(cpu).user / 1000).toBeLessThan(MOST_CPU_MS);
      expect(process.memoryUsage.rss() - memory).toBeLessThan(MOST_BYTES);
      if (reading.kind === "failed") return;
      expect(reading.board.join("/")).toMatch(/^([#.]{8}\/){7}[#.]{8}$/);
      expect(reading.cellConfidence.filter((confidence) => confidence >= 0 && confidence <= 1)).toHaveLength(64);
      expect(reading.pieces.length).toBeLessThanOrEqual(3);
      expect(reading.sure && reading.pieces.length > 0).toBe(false);
    }),
    { seed: 1, numRuns: 150 },
  );
}, 60_000);

test("bytes that do not fill the picture are refused by name", () => {
  expect(() => readPicture({ width: 10, height: 10, data: new Uint8Array(300) })).toThrow(
    "300 bytes are not a picture of 10 by 10",
  );
});
