import * as v from "valibot";
import { check } from "./check.ts";

/** One kind of stored data. It is kept as `{version, value}`, so that both change in one write. */
export interface StoredFormat<Value> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The value before anything is stored. */
  readonly fresh: Value;
}

export type Opened<Value> =
  { readonly kind: "opened"; readonly value: Value } | { readonly kind: "damaged" | "newer"; readonly cause: string };

export const SET_ASIDE_PREFIX = "set-aside:";

/** Where data that cannot be read is kept, so that it is never overwritten. `now` is in milliseconds. */
export const setAsideKey = (key: string, now: number): string => `${SET_ASIDE_PREFIX}${now}:${key}`;

const envelopeSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), value: v.unknown() });

export const seal = <Value>({ version }: StoredFormat<Value>, value: Value) => ({ version, value });

export function unseal<Value>(format: StoredFormat<Value>, stored: unknown): Opened<Value> {
  const envelope = check(envelopeSchema, stored);
  if (!envelope.ok) return { kind: "damaged", cause: envelope.error };
  const { version, value } = envelope.value;
  if (version > format.version) return { kind: "newer", cause: `version ${version}` };
  const checked = check(format.schema, value);
  return checked.ok ? { kind: "opened", value: checked.value } : { kind: "damaged", cause: checked.error };
}
