import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { formatOf } from "../../../src/options/formats.ts";
import { seal, unseal, versionOf } from "../../../src/protocol/stored.ts";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/stored/${name}.json`, import.meta.url), "utf8"));

test("a value goes through the migrations from its own version on, and is then checked", () => {
  const format = {
    migrations: [(text) => `${text}2`, (text) => `${text}3`],
    schema: v.pipe(v.string(), v.maxLength(3)),
  };
  expect([1, 2, 3].map((version) => unseal(format, { version, value: "a" }).value)).toEqual(["a23", "a3", "a"]);
  expect(unseal(format, { version: 1, value: "ab" }).kind).toBe("damaged");
  expect(seal(format, "a")).toEqual({ version: 3, value: "a" });
});

describe.each(["settings", "popup", "site:https://example.com", "practice", "pack", "duel", "game:1"])("%s", (key) => {
  const format = formatOf(key);

  test.each(Array.from({ length: versionOf(format) }, (_, index) => index + 1))("version %i opens whole", (version) => {
    const stored = fixture(`${key.split(":")[0]}-v${version}`);
    expect(stored.version).toBe(version);
    const { game, best } = stored.value;
    const value = key === "practice" && version === 1 ? { game, waiting: [], best: { 8: best } } : stored.value;
    expect(unseal(format, stored)).toEqual({ kind: "opened", value });
  });

  test("the fresh value survives storage", () => {
    expect(unseal(format, JSON.parse(JSON.stringify(seal(format, format.fresh))))).toEqual({
      kind: "opened",
      value: format.fresh,
    });
  });

  test("damaged data is told from newer data", () => {
    for (const stored of [null, "text", {}, { version: 1, value: [] }])
      expect(unseal(format, stored).kind).toBe("damaged");
    expect(unseal(format, { version: versionOf(format) + 1, value: {} }).kind).toBe("newer");
  });
});
