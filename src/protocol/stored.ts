import * as v from "valibot";
import { check } from "./check.ts";

/** Turns a value of one version into one of the next. It gets unchecked data, and the schema checks its result. */
export type Migration = (value: unknown) => unknown;

/** For a version that only allows more than the one before it. */
export const unchanged: Migration = (value) => value;

export interface VersionedFormat<Value> {
  /** From version 1 to 2, from 2 to 3, and so on, so a version cannot be raised without one. */
  readonly migrations: readonly Migration[];
  /** Of the latest version. */
  readonly schema: v.GenericSchema<unknown, Value>;
}

/** One kind of stored data. It is kept as `{version, value}`, so that both change in one write. */
export interface StoredFormat<Value> extends VersionedFormat<Value> {
  readonly key: string;
  /** The value before anything is stored. */
  readonly fresh: Value;
}

export const versionOf = ({ migrations }: VersionedFormat<unknown>): number => migrations.length + 1;

export type Opened<Value> =
  { readonly kind: "opened"; readonly value: Value } | { readonly kind: "damaged" | "newer"; readonly cause: string };

export const SET_ASIDE_PREFIX = "set-aside:";

/** Where data that cannot be read is kept, so that it is never overwritten. `now` is in milliseconds. */
export const setAsideKey = (key: string, now: number): string => `${SET_ASIDE_PREFIX}${now}:${key}`;

const envelopeSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), value: v.unknown() });

export const seal = <Value>(format: VersionedFormat<Value>, value: Value) => ({ version: versionOf(format), value });

export function unseal<Value>(format: VersionedFormat<Value>, stored: unknown): Opened<Value> {
  const envelope = check(envelopeSchema, stored);
  if (!envelope.ok) return { kind: "damaged", cause: envelope.error };
  const { version, value } = envelope.value;
  if (version > versionOf(format)) return { kind: "newer", cause: `version ${version}` };
  const latest = format.migrations.slice(version - 1).reduce((older: unknown, migrate) => migrate(older), value);
  const checked = check(format.schema, latest);
  return checked.ok ? { kind: "opened", value: checked.value } : { kind: "damaged", cause: checked.error };
}
