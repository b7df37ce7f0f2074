import { SIDES } from "../../../src/blast/variant.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { drawGame } from "../../pictures/game.ts";
import { labelOf } from "../../pictures/label.ts";
import { PROBLEMS, problemIn, scoreOf } from "../../pictures/score.ts";

const sideFor = (seed: number) => SIDES[Math.max(0, (seed % 4) - 1)];

async function measureSide(side: number, seeds: readonly number[]): Promise<object> {
  const row = {
    side,
    pictures: seeds.length,
    located: 0,
    "cells exact": 0,
    "all exact": 0,
    "exact and sure": 0,
    "sure but wrong": 0,
  };
  for (const seed of seeds) {
    const { pixels, truth } = await drawGame(seed, { side });
    const reading = readPicture(pixels, { sizes: "any" });
    const { located, cells, exact } = scoreOf(reading, truth);
    const sure = reading.kind === "read" && reading.sure;
    row.located += Number(located);
    row["cells exact"] += Number(cells);
    row["all exact"] += Number(exact);
    row[exact ? "exact and sure" : "sure but wrong"] += Number(sure);
    if (sure && !exact) console.log(`Seed ${seed}: sure of a wrong ${cells ? "tray" : "board"}`);
  }
  return row;
}

/** Half of the pictures are of 8×8 games, and a quarter each of 9×9 and 10×10. */
export async function measureSettled(seeds: readonly number[]): Promise<object[]> {
  const rows: object[] = [];
  for (const side of SIDES)
    rows.push(
      await measureSide(
        side,
        seeds.filter((seed) => sideFor(seed) === side),
      ),
    );
  return rows;
}

/** A fault is a board found where there is none, or a sure reading of any other of these scenes. */
export async function measureTroubles(seeds: readonly number[]): Promise<object[]> {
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
  return rows;
}
