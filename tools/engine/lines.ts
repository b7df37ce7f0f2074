import { readSync, writeSync } from "node:fs";

// Blocking reads and writes: a stream's trip through the event loop costs more than a solve.

export const LONGEST_LINE_BYTES = 1_000_000;

const NEWLINE = 0x0a;
const pause = new Int32Array(new SharedArrayBuffer(4));

/** A descriptor that the parent left non-blocking fails instead of waiting. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(pause, 0, 0, 1);
    }
  }
}

/** The lines of standard input. One that is too long is never held in memory, and yields null. */
export function* readLines(): Generator<string | null> {
  const buffer = Buffer.alloc(LONGEST_LINE_BYTES + 1);
  let held = 0;
  let tooLong = false;
  for (;;) {
    const read = whenReady(() => readSync(0, buffer, held, buffer.length - held, null));
    if (read === 0) break;
    const filled = buffer.subarray(0, held + read);
    let start = 0;
    for (let end = filled.indexOf(NEWLINE, held); end >= 0; end = filled.indexOf(NEWLINE, start)) {
      yield tooLong ? null : filled.toString("utf8", start, end);
      tooLong = false;
      start = end + 1;
    }
    held = filled.length - start;
    if (held === buffer.length) [held, tooLong] = [0, true];
    else if (held > 0) buffer.copyWithin(0, start, filled.length);
  }
  if (tooLong || held > 0) yield tooLong ? null : buffer.toString("utf8", 0, held);
}

export function writeLine(text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += whenReady(() => writeSync(1, bytes, sent));
}
