// `npm run bench -- reader [PART ...] [--count N] [--seed N]`: the reader on drawn games that it was never tuned on.
import { parseArgs } from "node:util";
import { wholeOption } from "../scripts.ts";
import { measureSettled, measureTroubles } from "./reading/accuracy.ts";
import { measureCost } from "./reading/cost.ts";

const PARTS = { settled: measureSettled, troubles: measureTroubles, cost: measureCost };

const { values, positionals } = parseArgs({
  options: { count: { type: "string" }, seed: { type: "string" } },
  allowPositionals: true,
});
const count = wholeOption("count", values.count, 10, 100_000) ?? 240;
const seed = wholeOption("seed", values.seed, 0, 900_000) ?? 600_000;
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const seeds = Array.from({ length: count }, (_, index) => seed + index);
for (const [name, measure] of Object.entries(PARTS)) {
  if (positionals.length === 0 || positionals.includes(name))
    for (const table of await measure(seeds)) console.table(table);
}
