import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { POPUP_POSITION } from "../../../src/protocol/game.ts";
import { SETTINGS } from "../../../src/protocol/settings.ts";
import { siteFormat } from "../../../src/protocol/site.ts";
import { seal, unseal } from "../../../src/protocol/stored.ts";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/stored/${name}.json`, import.meta.url), "utf8"));

describe.each([
  ["settings", SETTINGS],
  ["popup", POPUP_POSITION],
  ["site", siteFormat("https://example.com")],
])("%s", (name, format) => {
  test("version 1 opens whole", () => {
    const stored = fixture(`${name}-v1`);
    expect(unseal(format, stored)).toMatchObject({ kind: "opened", value: stored.value });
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
    expect(unseal(format, { version: format.version + 1, value: {} }).kind).toBe("newer");
  });
});
