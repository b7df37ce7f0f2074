import * as v from "valibot";
import { check } from "../protocol/check.ts";
import { SET_ASIDE_PREFIX, setAsideKey, unseal } from "../protocol/stored.ts";
import { formatOf } from "./formats.ts";

const FORMAT = "ghostgrid-export";
const VERSION = 1;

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

const headSchema = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  records: v.optional(v.unknown()),
});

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
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(entries) })}\n`;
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
  const { version, records } = head.value;
  if (version > VERSION) return refuse({ kind: "newer" });
  if (typeof records !== "object" || records === null || Array.isArray(records)) return refuse({ kind: "notBackup" });
  for (const [key, stored] of Object.entries(records)) {
    const fault = faultOf(key, stored);
    if (fault) return refuse(fault);
  }
  return { ok: true, records: { ...records } };
}
