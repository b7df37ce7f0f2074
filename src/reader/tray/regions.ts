import type { Edges } from "./edges.ts";
import type { Box } from "./view.ts";

/** Connected pixels that are all on edges, or all smooth. */
export interface Region extends Box {
  readonly smooth: boolean;
  /** In pixels. */
  readonly area: number;
}

// The fields of a run: one stretch of a row. A run that is its own parent holds the totals of its region.
const PARENT = 0;
const FROM = 1;
const TO = 2;
const SMOOTH = 3;
const LEFT = 4;
const RIGHT = 5;
const TOP = 6;
const BOTTOM = 7;
const AREA = 8;
const FIELDS = 9;

/** Splits a view where its edges pass `threshold`. Edge pixels also join at corners, so thin outlines stay whole. */
export function regionsOf({ levels, width, height }: Edges, threshold: number, smallest: number): Region[] {
  const words = new Int32Array(levels.buffer, 0, levels.length >> 2);
  let runs = new Int32Array(FIELDS * (width + 4096));
  let end = 0;
  let above = 0;
  for (let y = 0; y < height; y++) {
    if (end + FIELDS * width > runs.length) {
      const larger = new Int32Array(runs.length * 2);
      larger.set(runs);
      runs = larger;
    }
    const start = end;
    const row = y * width;
    for (let x = 0; x < width; end += FIELDS) {
      const from = x;
      const smooth = (levels[row + x] ?? 0) < threshold;
      if (smooth) x = nextEdge(levels, words, row + x, row + width, threshold) - row;
      else while (x < width && (levels[row + x] ?? 0) >= threshold) x++;
      runs[end + PARENT] = end;
      runs[end + FROM] = runs[end + LEFT] = from;
      runs[end + TO] = runs[end + RIGHT] = x;
      runs[end + SMOOTH] = smooth ? 1 : 0;
      runs[end + TOP] = runs[end + BOTTOM] = y;
      runs[end + AREA] = x - from;
      const reach = smooth ? 0 : 1;
      while (above < start && (runs[above + TO] ?? 0) < from) above += FIELDS;
      for (let other = above; other < start && (runs[other + FROM] ?? 0) < x + reach; other += FIELDS) {
        if (runs[other + SMOOTH] === runs[end + SMOOTH] && (runs[other + TO] ?? 0) + reach > from)
          join(runs, other, end);
      }
    }
    above = start;
  }
  const regions: Region[] = [];
  for (let run = 0; run < end; run += FIELDS) {
    if (runs[run + PARENT] !== run) continue;
    const x = runs[run + LEFT] ?? 0;
    const y = runs[run + TOP] ?? 0;
    const wide = (runs[run + RIGHT] ?? 0) - x;
    const tall = (runs[run + BOTTOM] ?? 0) + 1 - y;
    if (wide < smallest || tall < smallest) continue;
    regions.push({ x, y, width: wide, height: tall, smooth: runs[run + SMOOTH] === 1, area: runs[run + AREA] ?? 0 });
  }
  return regions;
}

/** Most of a picture is plain, and is passed four pixels at a time. */
function nextEdge(levels: Uint8Array, words: Int32Array, from: number, end: number, threshold: number): number {
  let at = from;
  while (at < end && (levels[at] ?? 0) < threshold) {
    at++;
    if ((at & 3) === 0) while (at + 4 <= end && words[at >> 2] === 0) at += 4;
  }
  return at;
}

function rootOf(runs: Int32Array, run: number): number {
  let root = run;
  while (runs[root] !== root) root = runs[root] ?? 0;
  runs[run] = root;
  return root;
}

function join(runs: Int32Array, a: number, b: number): void {
  const first = rootOf(runs, a);
  const second = rootOf(runs, b);
  if (first === second) return;
  const root = Math.min(first, second);
  const child = Math.max(first, second);
  runs[child + PARENT] = root;
  runs[root + LEFT] = Math.min(runs[root + LEFT] ?? 0, runs[child + LEFT] ?? 0);
  runs[root + RIGHT] = Math.max(runs[root + RIGHT] ?? 0, runs[child + RIGHT] ?? 0);
  runs[root + BOTTOM] = Math.max(runs[root + BOTTOM] ?? 0, runs[child + BOTTOM] ?? 0);
  runs[root + AREA] = (runs[root + AREA] ?? 0) + (runs[child + AREA] ?? 0);
}
