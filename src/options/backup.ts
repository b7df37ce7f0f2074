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

/** Twice what the browser lets the extension store. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Stored records by key. */
export type Records = Readonly<Record<string, unknown>>;

export type BackupFault =
  | { readonly kind: "tooLarge" | "notJson" | "notBackup" | "newer" }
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

/** Windows editors save as UTF-16, and say so in the first two bytes. */
function textOf(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** All or nothing: one bad record refuses the file. */
export function parseBackup(bytes: Uint8Array): ParsedBackup {
  const refuse = (fault: BackupFault): ParsedBackup => ({ ok: false, fault });
  const json = jsonOf(textOf(bytes));
  if (json === undefined) return refuse({ kind: "notJson" });
  const head = check(headSchema, json);
  if (!head.ok) return refuse({ kind: "notBackup" });
  const opened = unseal(FILE, { version: head.value.version, value: head.value.records });
  if (opened.kind !== "opened") return refuse({ kind: opened.kind === "newer" ? "newer" : "notBackup" });
  const records = opened.value;
  for (const [key, stored] of Object.entries(records)) {
    const fault = faultOf(key, stored);
    if (fault) return refuse(fault);
  }
  return { ok: true, records: { ...records } };
}
