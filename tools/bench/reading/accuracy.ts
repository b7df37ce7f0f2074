import { SIDES } from "../../../src/blast/variant.ts";
import { sum } from "../../../src/grid/numbers.ts";
import { overlapArea } from "../../../src/grid/rect.ts";
import { sameRows } from "../../../src/grid/shape.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import type { TrayPiece } from "../../../src/reader/reading.ts";
import { drawGame, type Truth } from "../../pictures/game.ts";
import { labelOf } from "../../pictures/label.ts";
import { PROBLEMS, problemIn, scoreOf } from "../../pictures/score.ts";

const sideFor = (seed: number) => SIDES[Math.max(0, (seed % 4) - 1)];

/** The lower ends of the ranges of confidence in which tray pieces are counted. */
const CONFIDENCES = [0.999, 0.99, 0.9, 0.5, 0];

const isDrawn = ({ shape, rect }: TrayPiece, { drawn }: Truth): boolean =>
  drawn.some(
    (piece) => piece && piece.look !== "used" && sameRows(piece.shape, shape) && overlapArea(piece.rect, rect) > 0,
  );

/** How often the tray's pieces are right, against the confidence that they were given. */
function calibrationOf(pieces: readonly { confidence: number; right: boolean }[]): object[] {
  return CONFIDENCES.map((least, index) => {
    const within = pieces.filter(({ confidence }) => confidence >= least && confidence < (CONFIDENCES[index - 1] ?? 2));
    const [expected, right] = [
      sum(within.map(({ confidence }) => confidence)),
      within.filter((piece) => piece.right).length,
    ];
    return { "confidence from": least, pieces: within.length, "expected right": Number(expected.toFixed(1)), right };
  });
}

/** Half of the pictures are of 8×8 games, and a quarter each of 9×9 and 10×10. Gives a table by side, and the calibration. */
export async function measureSettled(seeds: readonly number[]): Promise<object[][]> {
  const rows: object[] = [];
  const pieces: { confidence: number; right: boolean }[] = [];
  for (const side of SIDES) {
    const row = {
      side,
      pictures: 0,
      located: 0,
      "cells exact": 0,
      "all exact": 0,
      "exact and sure": 0,
      "sure but wrong": 0,
    };
    for (const seed of seeds.filter((one) => sideFor(one) === side)) {
      const { pixels, truth } = await drawGame(seed, { side });
      const reading = readPicture(pixels, { sizes: "any" });
      const { located, cells, exact } = scoreOf(reading, truth);
      const sure = reading.kind === "read" && reading.sure;
      row.pictures++;
      row.located += Number(located);
      row["cells exact"] += Number(cells);
      row["all exact"] += Number(exact);
      row[exact ? "exact and sure" : "sure but wrong"] += Number(sure);
      if (sure && !exact) console.log(`Seed ${seed}: sure of a wrong ${cells ? "tray" : "board"}`);
      if (located && reading.kind === "read")
        pieces.push(...reading.pieces.map((piece) => ({ confidence: piece.confidence, right: isDrawn(piece, truth) })));
    }
    rows.push(row);
  }
  return [rows, calibrationOf(pieces)];
}

/** A fault is a board found where there is none, or a sure reading of any other of these scenes. */
export async function measureTroubles(seeds: readonly number[]): Promise<object[][]> {
  const rows: object[] = [];
  for (const scene of Object.keys(PROBLEMS) as (keyof typeof PROBLEMS)[]) {
    const row = { scene, pictures: 0, "right message": 0, faults: 0 };
    for (const seed of seeds.slice(0, seeds.length / 8)) {
      const { pixels, truth } = await drawGame(seed, { scene, side: sideFor(seed) });
      const reading = readPicture(pixels, { sizes: "any" });
      const isFault = reading.kind === "read" && (reading.sure || "board" in labelOf(truth));
      row.pictures++;
      row["right message"] += Number(problemIn(reading) === PROBLEMS[scene]);
      row.faults += Number(isFault);
      if (isFault) console.log(`Seed ${seed}: a fault in ${scene}`);
    }
    rows.push(row);
  }
  return [rows];
}
