/** Why a text cannot be read, whatever it is meant to hold. Lines count from 1. */
export type GridFault =
  | { readonly kind: "too-long"; readonly limit: number }
  | { readonly kind: "long-line"; readonly line: number; readonly limit: number }
  | { readonly kind: "newer-version"; readonly line: number; readonly version: number }
  | { readonly kind: "bad-mark"; readonly line: number; readonly character: string }
  | { readonly kind: "bad-word"; readonly line: number; readonly text: string }
  /** `unclear-line` is a sentence that may state data or a rule, and so cannot be skipped. */
  | {
      readonly kind: "unclear-line" | "unclear-piece" | "piece-too-big" | "two-readings";
      readonly line: number;
    };

/** Ends a reading from any depth. */
export class Refusal<Fault extends { readonly kind: string } = GridFault> extends Error {
  readonly fault: Fault;

  constructor(fault: NoInfer<Fault>) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** What a text can leave open. A writer keeps to one habit, so each is settled once for the whole text. */
type Doubt = "marks" | "walls" | "gaps" | "rows" | "axes" | "names" | "rules";

/** One attempt at a text. */
export interface Attempt {
  /** False in one attempt and true in another. */
  either(doubt: Doubt, line: number): boolean;
  /** Notes a line whose words are not used. */
  skip(line: number): void;
}

export interface Reading<Value> {
  readonly value: Value;
  readonly skipped: readonly number[];
}

export type Readings<Value, Fault> =
  /** With more than one reading, `line` is where they part. */
  | { readonly ok: true; readonly readings: readonly [Reading<Value>, ...Reading<Value>[]]; readonly line: number }
  | { readonly ok: false; readonly fault: Fault };

const MOST_READINGS = 4;

/**
 * Reads a text under every answer to the doubts that it raises, and keeps the different results.
 * Where some are `likely`, the others are dropped. With no result, the fault is that of the first attempt.
 */
export function readEveryWay<Value, Fault>(
  read: (attempt: Attempt) => Value,
  likely: (value: Value) => boolean,
): Readings<Value, Fault> {
  const found = new Map<string, Reading<Value>>();
  const faults: Fault[] = [];
  const waiting = [new Map<Doubt, boolean>()];
  let line = 0;
  for (const answers of waiting) {
    const skipped = new Set<number>();
    function either(doubt: Doubt, at: number): boolean {
      if (!answers.has(doubt)) {
        waiting.push(new Map(answers).set(doubt, true));
        answers.set(doubt, false);
        line ||= at;
      }
      return answers.get(doubt) === true;
    }
    try {
      const value = read({ either, skip: (at) => skipped.add(at) });
      found.set(JSON.stringify(value), { value, skipped: [...skipped].sort((a, b) => a - b) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.fault);
    }
  }
  const all = [...found.values()];
  const kept = all.filter(({ value }) => likely(value));
  const [first, ...others] = (kept.length > 0 ? kept : all).slice(0, MOST_READINGS);
  return first ? { ok: true, readings: [first, ...others], line } : { ok: false, fault: faults[0] as Fault };
}

/** For callers that cannot ask which reading is meant. */
export function onlyReading<Value, Fault>(all: Readings<Value, Fault>) {
  if (!all.ok) return all;
  const fault: GridFault = { kind: "two-readings", line: all.line };
  return all.readings.length > 1 ? ({ ok: false, fault } as const) : ({ ok: true, ...all.readings[0] } as const);
}
