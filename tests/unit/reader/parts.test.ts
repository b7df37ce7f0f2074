import fc from "fast-check";
import { expect, test } from "vitest";
import { quantile, range, sum } from "../../../src/grid/numbers.ts";
import { MIDDLE, quantileOver, SPOTS } from "../../../src/reader/cells/patch.ts";
import { edgesAlong } from "../../../src/reader/lattice/edges.ts";
import { masked } from "../../../src/reader/lattice/lattice.ts";

const RUNS = { seed: 1, numRuns: 50 };

test("a quantile is that of the sorted values, in short lists and long", () => {
  const lists = fc.array(fc.integer({ min: -99, max: 99 }), { maxLength: 70, size: "max" });
  const agrees = (values, share) =>
    quantile(values, share) === (values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? 0);
  fc.assert(fc.property(lists, fc.double({ min: 0, max: 1, noNaN: true }), agrees), RUNS);
});

test("a quantile over a region is that of its values", () => {
  const planes = fc.int16Array({ minLength: SPOTS, maxLength: SPOTS });
  const agrees = (plane, share) =>
    quantileOver(plane, MIDDLE, share) ===
    quantile(
      MIDDLE.map((spot) => plane[spot]),
      share,
    );
  fc.assert(fc.property(planes, fc.double({ min: 0, max: 1, noNaN: true }), agrees), RUNS);
});

test("edges summed in packed integers are those of plain means", () => {
  const pictures = fc.uint8Array({ minLength: 4 * 24 * 6, maxLength: 4 * 24 * 6 });
  fc.assert(
    fc.property(pictures, fc.constantFrom(1, 2, 3), (data, bin) => {
      const bins = 24 / bin;
      const nears = [0, 3];
      const strips = { axis: "x", from: 0, bins, bin, nears, breadth: 3, lines: 3 };
      for (const [strip, edges] of edgesAlong(masked({ width: 24, height: 6, data }, []), strips).entries()) {
        const rows = range(nears[strip], nears[strip] + 3);
        const meanAt = (index, channel) =>
          sum(rows.flatMap((row) => range(0, bin).map((col) => data[4 * (24 * row + index * bin + col) + channel]))) /
          (3 * bin);
        const step = (a, b) =>
          sum([0, 1, 1, 2].map((channel) => Math.abs(meanAt(a, channel) - meanAt(b, channel)))) / 4;
        for (const at of range(2, bins - 1))
          expect(edges[at]).toBeCloseTo(Math.max(step(at, at - 1), step(at + 1, at - 2) / 2), 3);
      }
    }),
    RUNS,
  );
});
