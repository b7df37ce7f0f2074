import fc from "fast-check";
import { expect, test } from "vitest";
import { regionsOf } from "../../../../src/reader/tray/regions.ts";

const THRESHOLD = 10;

/** A flood from each pixel in turn. */
function plainRegions({ levels, width }) {
  const pixels = [...levels].map((level, at) => ({
    x: at % width,
    y: Math.floor(at / width),
    smooth: level < THRESHOLD,
  }));
  const left = new Set(pixels);
  const regions = [];
  for (const first of left) {
    const { smooth } = first;
    const members = new Set([first]);
    for (const from of members) {
      left.delete(from);
      for (const to of left) {
        const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        if (to.smooth === smooth && (smooth ? across + down : Math.max(across, down)) === 1) members.add(to);
      }
    }
    const [xs, ys] = ["x", "y"].map((axis) => [...members].map((pixel) => pixel[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    regions.push({ x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y, smooth, area: members.size });
  }
  return regions;
}

test("regions are those that a plain flood finds", () => {
  const edges = fc
    .tuple(fc.integer({ min: 1, max: 23 }), fc.integer({ min: 1, max: 7 }))
    .chain(([width, height]) =>
      fc
        .array(fc.constantFrom(0, 0, 0, 0, 0, 6, 10, 200), { minLength: width * height, maxLength: width * height })
        .map((levels) => ({ levels: Uint8Array.from(levels), width, height })),
    );
  fc.assert(
    fc.property(edges, (one) => {
      expect(regionsOf(one, THRESHOLD, 1)).toEqual(plainRegions(one));
    }),
    { seed: 1 },
  );
});
