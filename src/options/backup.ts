import * as v from "valibot";
import { check } from "../protocol/check.ts";
import {
  SET_ASIDE_PREFIX,
  setAsideKey,
  unchanged,
  unseal,
  type VersionedFormat,
  versionOf,
} from "../protocol/stored.ts";
import { formatOf } from "./formats.ts";

const FORMAT = "ghostgrid-export";

/** What Chromium lets an extension store, counted as the bytes of each key and of its value's JSON. */
const MAX_STORED_BYTES = 10 * 2 ** 20;

/** About twice that, as UTF-16 takes two bytes for a character. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Stored records by key. */
export type Records = Readonly<Record<string, unknown>>;

export type BackupFault =
  | { readonly kind: "tooLarge" | "tooMuch" | "notJson" | "notBackup" | "newer" }
  | { readonly kind: "newerRecord"; readonly key: string }
  | { readonly kind: "damagedRecord"; readonly key: string; readonly cause: string };

export type ParsedBackup =
  { readonly ok: true; readonly records: Records } | { readonly ok: false; readonly fault: BackupFault };

const headSchema = v.looseObject({ format: v.literal(FORMAT) });

/** Each record keeps its own version, and is migrated when it is loaded. */
const FILE: VersionedFormat<Records> = {
  migrations: [unchanged],
  schema: v.custom<Records>((records) => typeof records === "object" && records !== null && !Array.isArray(records)),
};

const LONGEST_SHOWN_KEY = 100;

function faultOf(fullKey: string, stored: unknown): BackupFault | null {
  if (fullKey.startsWith(SET_ASIDE_PREFIX)) return null;
  const key = fullKey.slice(0, LONGEST_SHOWN_KEY);
  const format = formatOf(fullKey);
  const opened = format && unseal(format, stored);
  if (!opened || opened.kind === "newer") return { kind: "newerRecord", key };
  return opened.kind === "opened" ? null : { kind: "damagedRecord", key, cause: opened.cause };
}

/** Everything stored. What cannot be read goes in as set aside, so that every export can be imported. */
export function formatBackup(stored: Records, now: number): string {
  const entries = Object.entries(stored).map(([key, record]) => [
    faultOf(key, record) ? setAsideKey(key, now) : key,
    record,
  ]);
  return `${JSON.stringify({ format: FORMAT, version: versionOf(FILE), records: Object.fromEntries(entries) })}\n`;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const sizeOf = (records: Records): number =>
  new Blob([
    Object.entries(records)
      .map(([key, record]) => key + JSON.stringify(record))
      .join(""),
  ]).size;

/** All or nothing: one bad record refuses the file. The `present` records that it does not replace take room too. */
export function parseBackup(text: string, present: Records = {}): ParsedBackup {
  const refuse = (fault: BackupFault): ParsedBackup => ({ ok: false, fault });
  const json = jsonOf(text);
  if (json === undefined) return refuse({ kind: "notJson" });
  const head = check(headSchema, json);
  if (!head.ok) return refuse({ kind: "notBackup" });
  const opened = unseal(FILE, { version: head.value.version, value: head.value.records });
  if (opened.kind !== "opened") return refuse({ kind: opened.kind === "newer" ? "newer" : "notBackup" });
  const records = opened.value;
  if (sizeOf({ ...present, ...records }) > MAX_STORED_BYTES) return refuse({ kind: "tooMuch" });
  for (const [key, stored] of Object.entries(records)) {
    const fault = faultOf(key, stored);
    if (fault) return refuse(fault);
  }
  return { ok: true, records: { ...records } };
}
