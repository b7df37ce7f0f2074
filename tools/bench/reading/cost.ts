import { GCProfiler, getHeapStatistics } from "node:v8";
import { median, sum } from "../../../src/grid/numbers.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { drawGame } from "../../pictures/game.ts";

const [WIDTH, HEIGHT] = [1280, 800];
const PICTURES = 15;

/** The thread's own processor time, which other programs on the machine hardly change. */
function millisecondsFor(work: () => void): number {
  const start = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

/** Gives what was allocated while `work` ran, in the heap and in typed arrays, whether or not it was freed again. */
function megabytesFor(work: () => void): number {
  const profiler = new GCProfiler();
  const inUse = () => getHeapStatistics().used_heap_size + getHeapStatistics().external_memory;
  const before = inUse();
  profiler.start();
  work();
  const after = inUse();
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC: { heapStatistics: full }, afterGC: { heapStatistics: swept } }) =>
        full.usedHeapSize + full.externalMemory - swept.usedHeapSize - swept.externalMemory,
    );
  return (after - before + sum(freed)) / 1e6;
}

/** A whole read with no hints, of the same games at one and at ten times the pixels. The very first read is cold. */
export async function measureCost(seeds: readonly number[]): Promise<object[][]> {
  const rows: object[] = [];
  for (const scene of ["settled", "no-board"] as const) {
    for (const zoom of [1, Math.sqrt(10)]) {
      const times: number[] = [];
      const memory: number[] = [];
      for (const seed of seeds.slice(0, PICTURES)) {
        const page = seed % 3 === 0 ? "portal" : "window";
        const { pixels } = await drawGame(seed, {
          scene,
          jpeg: null,
          arrangement: { page, zoom, screen: [WIDTH, HEIGHT] },
        });
        times.push(millisecondsFor(() => readPicture(pixels)));
        memory.push(megabytesFor(() => readPicture(pixels)));
      }
      rows.push({
        scene,
        pixels: `${Math.round(WIDTH * zoom)}×${Math.round(HEIGHT * zoom)}`,
        "median ms": Math.round(median(times)),
        "first ms": Math.round(times[0] ?? 0),
        "longest later ms": Math.round(Math.max(...times.slice(1))),
        "median MB allocated": Math.round(median(memory)),
      });
    }
  }
  return [rows];
}
