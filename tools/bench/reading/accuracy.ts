import { readPicture } from "../../../src/reader/reader.ts";
import { drawGame, SCENES } from "../../pictures/game.ts";
import { labelOf } from "../../pictures/label.ts";
import { PROBLEMS, problemIn, scoreOf } from "../../pictures/score.ts";

export async function measureSettled(seeds: readonly number[]): Promise<object[]> {
  const row = {
    pictures: seeds.length,
    located: 0,
    "cells exact": 0,
    "all exact": 0,
    "exact and sure": 0,
    "sure but wrong": 0,
  };
  for (const seed of seeds) {
    const { pixels, truth } = await drawGame(seed);
    const reading = readPicture(pixels);
    const { located, cells, exact } = scoreOf(reading, truth);
    const sure = reading.kind === "read" && reading.sure;
    row.located += Number(located);
    row["cells exact"] += Number(cells);
    row["all exact"] += Number(exact);
    row[exact ? "exact and sure" : "sure but wrong"] += Number(sure);
    if (sure && !exact) console.log(`Seed ${seed}: sure of a wrong ${cells ? "tray" : "board"}`);
  }
  return [row];
}

/** A fault is a board found where there is none of 8 by 8, or a sure reading of any other of these scenes. */
export async function measureTroubles(seeds: readonly number[]): Promise<object[]> {
  const rows: object[] = [];
  for (const scene of SCENES.filter((scene) => scene !== "settled")) {
    const row = { scene, pictures: 0, "right message": 0, faults: 0 };
    for (const seed of seeds.slice(0, seeds.length / 8)) {
      const { pixels, truth } = await drawGame(seed, { scene });
      const reading = readPicture(pixels);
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
