import { SIDES } from "../../blast/variant.ts";
import { clamp, range } from "../../grid/numbers.ts";
import { edgesAlong, presence } from "./edges.ts";
import {
  type Axis,
  type Comb,
  crossOf,
  type Lattice,
  latticeOf,
  lengthOf,
  lineAt,
  type MaskedPicture,
  offsetBetween,
} from "./lattice.ts";

/** Every board holds a square of this many cells a side, so only that is searched for. */
const LEAST_SIDE = Math.min(...SIDES);

/** Lengths in this file are in bins, until `proposeLattices` scales its answer. */
const STRIP = 8;
const LEAST_PITCH = 11;
/** Pitches within this factor of each other are searched in the same bands. */
const PITCH_SPAN = 2;
const COMBS_TO_COMPLETE = 20;

/** Running totals of edge presence, strip after strip, so that any band costs one subtraction a bin. */
interface EdgeTotals {
  readonly bins: number;
  readonly strips: number;
  readonly totals: Float32Array;
}

interface Scored extends Comb {
  readonly score: number;
}

function addStrip(totals: Float32Array, at: number, edges: Float32Array): void {
  for (let index = 0; index < edges.length; index++) {
    totals[at + edges.length + index] = (totals[at + index] ?? 0) + presence(edges[index] ?? 0);
  }
}

function totalEdges(source: MaskedPicture, axis: Axis, bin: number): EdgeTotals {
  const bins = Math.floor(lengthOf(source.picture, axis) / bin);
  const breadth = STRIP * bin;
  const strips = Math.floor(lengthOf(source.picture, crossOf(axis)) / breadth);
  const totals = new Float32Array((strips + 1) * bins);
  const nears = range(0, strips).map((strip) => strip * breadth);
  for (const [strip, edges] of edgesAlong(source, { axis, from: 0, bins, bin, nears, breadth, lines: 3 }).entries())
    addStrip(totals, strip * bins, edges);
  return { bins, strips, totals };
}

/** How much more of a band shows an edge at each bin than at the bins around it. */
function linesIn({ bins, strips, totals }: EdgeTotals, near: number, far: number, pitch: number): Float32Array {
  const stripAt = (place: number) => clamp(Math.round(place / STRIP), 0, strips);
  const [first, last] = [stripAt(near), stripAt(far)];
  const share = 1 / Math.max(1, last - first);
  const running = new Float32Array(bins + 1);
  for (let index = 0; index < bins; index++) {
    const present = ((totals[last * bins + index] ?? 0) - (totals[first * bins + index] ?? 0)) * share;
    running[index + 1] = (running[index] ?? 0) + present;
  }
  const reach = Math.round(pitch / 2);
  const lines = new Float32Array(bins);
  for (let index = 1; index < bins - 1; index++) {
    const from = Math.max(0, index - reach);
    const to = Math.min(bins, index + reach);
    const around = ((running[to] ?? 0) - (running[from] ?? 0)) / (to - from);
    const here = ((running[index + 2] ?? 0) - (running[index - 1] ?? 0)) / 3;
    // The root makes many faint lines worth more than three bold ones.
    lines[index] = here > around ? Math.sqrt(here - around) : 0;
  }
  return lines;
}

/** Lines on the inner borders, less the lines through the middles of the cells. */
function combScore(lines: Float32Array, start: number, pitch: number): number {
  let score = 0;
  for (let line = 1; line < LEAST_SIDE; line++) {
    const at = start + line * pitch + 0.5;
    if (at < pitch || at + pitch / 2 >= lines.length) continue;
    score += (lines[at | 0] ?? 0) - 0.6 * (lines[(at + pitch / 2) | 0] ?? 0);
  }
  return score / (LEAST_SIDE - 1);
}

function peaksOf(lines: Float32Array): number[] {
  const peaks: number[] = [];
  for (let index = 1; index < lines.length - 1; index++) {
    const here = lines[index] ?? 0;
    if (here > 0.15 && here > (lines[index - 1] ?? 0) && here >= (lines[index + 1] ?? 0)) peaks.push(index);
  }
  return peaks;
}

/** The best comb through each peak, trying every later peak as a line four, five or six cells on. */
function combsIn(lines: Float32Array, least: number, most: number): Scored[] {
  const peaks = peaksOf(lines);
  const combs: Scored[] = [];
  for (let first = 0; first < peaks.length; first++) {
    const from = peaks[first] ?? 0;
    let found = { start: 0, pitch: 0, score: 0.1 };
    for (let second = first + 1; second < peaks.length; second++) {
      const span = (peaks[second] ?? 0) - from;
      if (span > 6 * most) break;
      for (let cells = 4; cells <= 6; cells++) {
        const pitch = span / cells;
        if (pitch < least || pitch > most) continue;
        const score = combScore(lines, from - pitch, pitch);
        if (score > found.score) found = { start: from - pitch, pitch, score };
      }
    }
    if (found.pitch > 0) combs.push(found);
  }
  return combs;
}

/** The best comb that starts between two places, with a pitch within `slack` (a share) of the given one. */
function fitComb(lines: Float32Array, from: number, to: number, pitch: number, slack: number): Scored {
  let found = { start: from, pitch, score: Number.NEGATIVE_INFINITY };
  const step = Math.max(1.5, pitch / 30);
  const steps = Math.ceil((slack * pitch * 4) / step);
  for (let stretch = -steps; stretch <= steps; stretch++) {
    const tried = pitch + (stretch * step) / 4;
    // Cells are nearly always square.
    const cost = Math.abs(tried / pitch - 1);
    for (let start = Math.max(from, -4 * pitch); start <= to; start += step) {
      const score = combScore(lines, start, tried) - cost;
      if (score > found.score) found = { start, pitch: tried, score };
    }
  }
  return found;
}

interface Seed extends Scored {
  readonly axis: Axis;
  /** The middle of the band that showed it, on the other axis. */
  readonly middle: number;
}

const isSameSeed = (a: Seed, b: Seed): boolean =>
  a.axis === b.axis &&
  Math.abs(a.pitch / b.pitch - 1) < 0.04 &&
  Math.abs(a.start - b.start) < 4.5 * a.pitch &&
  Math.abs(a.middle - b.middle) < 5 * a.pitch;

/** A page has far more chances to show fine lines by accident, in its text above all, than coarse ones. */
const sizeBonus = (pitch: number): number => Math.min(1, 0.6 + 0.3 * Math.log2(pitch / LEAST_PITCH));

function seedsAlong(edges: EdgeTotals, axis: Axis): Seed[] {
  const seeds: Seed[] = [];
  const breadth = edges.strips * STRIP;
  const most = Math.min(edges.bins / (LEAST_SIDE - 0.5), breadth / 4);
  for (let least = LEAST_PITCH; least < most; least *= PITCH_SPAN) {
    const band = 6 * least;
    for (let near = 0; near + band / 2 < breadth; near += band / 2) {
      const lines = linesIn(edges, near, near + band, least * 1.5);
      for (const { start, pitch, score } of combsIn(lines, least, Math.min(most, least * PITCH_SPAN))) {
        seeds.push({ start, pitch, score: score * sizeBonus(pitch), axis, middle: near + band / 2 });
      }
    }
  }
  return seeds;
}

/** The highest scores, leaving out what repeats a higher one. */
function leading<Item extends { score: number }>(items: Item[], count: number, same: (a: Item, b: Item) => boolean) {
  const kept: Item[] = [];
  for (const item of items.sort((a, b) => b.score - a.score)) {
    if (kept.length === count) break;
    if (!kept.some((other) => same(other, item))) kept.push(item);
  }
  return kept;
}

export interface Proposal {
  readonly lattice: Lattice;
  readonly score: number;
}

/** Finds the lines that cross a comb, then fits the comb again to the whole breadth that they span. */
function complete(edges: Record<Axis, EdgeTotals>, seed: Seed): Proposal {
  const { axis, start, pitch, middle } = seed;
  const crossing = linesIn(edges[crossOf(axis)], start, lineAt(seed, LEAST_SIDE), pitch);
  const across = fitComb(crossing, middle - LEAST_SIDE * pitch, middle, pitch, 0.08);
  const lines = linesIn(edges[axis], across.start, lineAt(across, LEAST_SIDE), pitch);
  const along = fitComb(lines, start - 3.2 * pitch, start + 3.2 * pitch, pitch, 0.015);
  const [weaker, stronger] = [Math.min(along.score, across.score), Math.max(along.score, across.score)];
  return { lattice: latticeOf(axis, along, across, LEAST_SIDE), score: (2 * weaker + stronger) * sizeBonus(pitch) };
}

/**
 * Places where evenly spaced lines cross, likeliest first. Each is right in pitch, but may be off by a bevel's width
 * or by whole cells. `bin` is how many pixels are read as one.
 */
export function proposeLattices(source: MaskedPicture, bin: number, count: number): Proposal[] {
  const edges = { x: totalEdges(source, "x", bin), y: totalEdges(source, "y", bin) };
  const seeds = leading([...seedsAlong(edges.x, "x"), ...seedsAlong(edges.y, "y")], COMBS_TO_COMPLETE, isSameSeed);
  const completed = seeds.map((seed) => complete(edges, seed));
  const inPixels = ({ start, pitch }: Comb): Comb => ({ start: start * bin, pitch: pitch * bin });
  return leading(
    completed,
    count,
    (a, b) => offsetBetween(a.lattice, b.lattice) < 1.5 && Math.abs(a.lattice.x.pitch / b.lattice.x.pitch - 1) < 0.06,
  ).map(({ lattice, score }) => ({ lattice: { ...lattice, x: inPixels(lattice.x), y: inPixels(lattice.y) }, score }));
}
