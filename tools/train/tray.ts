// Trains the tray's three networks, on trays that tools/pictures draws.
import { object, string } from "valibot";
import { earlierWeights, writeWeights } from "./files.ts";
import { trainingOptions } from "./options.ts";
import { trainFinder, trainJudges, trainPiece } from "./tray/courses.ts";

const { out, from, ...amount } = trainingOptions(
  "src/reader/tray/weights.json",
  {
    trays: { usual: 45_000, least: 1, most: 100_000 },
    rounds: { usual: 80, least: 1, most: 1000 },
  },
  ["from"],
);
const earlier = earlierWeights(from, object({ finder: string(), piece: string() }));

const about = (name: string) => (news: string) => console.log(`The ${name} network: ${news}`);
const finder = await trainFinder({ ...amount, from: earlier?.finder }, about("finder"));
const piece = await trainPiece({ ...amount, from: earlier?.piece }, finder, about("piece"));
const judges = await trainJudges(amount, finder, piece, about("judge"));
writeWeights(out, `${JSON.stringify({ finder, piece, judges }, null, 2)}\n`);
