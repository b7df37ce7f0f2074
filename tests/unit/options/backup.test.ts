import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBackup, parseBackup } from "../../../src/options/backup.ts";
import { formatOf } from "../../../src/options/formats.ts";

const STORED = new URL("../../fixtures/stored/", import.meta.url);
const bytes = readFileSync(new URL("export-v1.json", STORED));
const sample = JSON.parse(bytes);
const parse = (json) => parseBackup(typeof json === "string" ? json : JSON.stringify(json));

test.each([1, 2])("version %i opens whole, and its records are exported as they came", (version) => {
  const bytes = readFileSync(new URL(`export-v${version}.json`, STORED));
  const sample = JSON.parse(bytes);
  expect(parseBackup(String(bytes))).toEqual({ ok: true, records: sample.records });
  expect(JSON.parse(formatBackup(sample.records, 0))).toEqual({ ...sample, version: 2 });
});

test("every stored format can be exported and imported", () => {
  const keys = readdirSync(STORED)
    .filter((name) => name.endsWith(".json"))
    .map((name) => name.replace(/-v\d+\.json$/, ""));
  expect(new Set(keys.filter((key) => !formatOf(key)))).toEqual(new Set(["export", "game", "site"]));
});

test("a damaged record is exported as set aside, so that the export still opens", () => {
  expect(parse(formatBackup({ settings: 7 }, 5))).toEqual({ ok: true, records: { "set-aside:5:settings": 7 } });
});

test.each([
  [String(bytes).slice(0, 200), { kind: "notJson" }],
  [[], { kind: "notBackup" }],
  [{ ...sample, records: [] }, { kind: "notBackup" }],
  [{ format: sample.format, version: 3 }, { kind: "newer" }],
  [
    { ...sample, records: { settings: { version: 3, value: {} } } },
    { kind: "newerRecord", key: "settings" },
  ],
  [
    { ...sample, records: { later: {} } },
    { kind: "newerRecord", key: "later" },
  ],
  [
    { ...sample, records: { settings: { version: 1, value: {} } } },
    { kind: "damagedRecord", key: "settings", cause: "strategy: is missing" },
  ],
  [
    { ...sample, records: { settings: 7 } },
    { kind: "damagedRecord", key: "settings", cause: "must be an object" },
  ],
])("bad file %# is refused with its cause", (json, fault) => {
  expect(parse(json)).toEqual({ ok: false, fault });
});

test("records that would not fit beside the present ones are refused", () => {
  const half = "x".repeat(6_000_000);
  const file = JSON.stringify({ ...sample, records: { "set-aside:1:a": half } });
  expect(parseBackup(file, { "set-aside:1:a": half }).ok).toBe(true);
  expect(parseBackup(file, { "set-aside:1:b": half })).toEqual({ ok: false, fault: { kind: "tooMuch" } });
});

test("any JSON in any record gives a verdict, and only readable records are let in", () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(sample.records)), fc.jsonValue(), (key, value) => {
      const parsed = parse({ ...sample, records: { [key]: { version: 1, value } } });
      expect(parsed.ok).toBe(key.startsWith("set-aside:"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
