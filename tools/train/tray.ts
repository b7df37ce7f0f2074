// Trains the tray's two networks, on trays that tools/pictures draws.
import { seededV1 } from "../../src/random/random.ts";
import { networkOf } from "../../src/reader/network.ts";
import { PIECE_WIDTHS, TRAY_WIDTHS } from "../../src/reader/tray/judge.ts";
import { packWeights } from "../../src/weights/steps.ts";
import { writeWeights } from "./files.ts";
import { fit } from "./fit.ts";
import { trainingOptions } from "./options.ts";
import { drawTrayExample } from "./tray/examples.ts";
import { pieceLessonsIn, type Searched, searchesOf, trayLessonsIn } from "./tray/lessons.ts";

/** Far from the seeds of the tests, the benchmark and the board's trainer. */
const FIRST_SEED = 2_000_500;
/** The share of trays with the usual mix of looks. The rest favour the rare ones. */
const USUAL_SHARE = 0.64;
/** The tray network is trained twice, the second time for this many times the rounds. */
const LONGER = 1.8;

const { out, trays, rounds } = trainingOptions("src/reader/tray/weights.json", {
  trays: { usual: 6250, least: 1, most: 30_000 },
  rounds: { usual: 10, least: 1, most: 1000 },
});

// The search does not depend on the networks, so one search of each picture serves both.
const searches: Searched[] = [];
for (let tray = 1; tray <= trays; tray++) {
  searches.push(...searchesOf(await drawTrayExample(FIRST_SEED + tray - 1, tray > USUAL_SHARE * trays)));
  if (tray % 1000 === 0) console.log(`Searched ${tray} of ${trays} trays`);
}
const report = (name: string) => (error: number) =>
  console.log(`The ${name} network's mean error: ${error.toFixed(4)}`);
const piece = fit(PIECE_WIDTHS, searches.flatMap(pieceLessonsIn), rounds, seededV1(1), report("piece"));
const pieceNetwork = networkOf(PIECE_WIDTHS, piece);
const lessons = searches.flatMap((searched) => trayLessonsIn(searched, pieceNetwork));
const packedTrays = [rounds, Math.round(LONGER * rounds)].map((count) =>
  packWeights(fit(TRAY_WIDTHS, lessons, count, seededV1(2), report("tray"))),
);
writeWeights(out, `${JSON.stringify({ piece: packWeights(piece), trays: packedTrays }, null, 2)}\n`);
