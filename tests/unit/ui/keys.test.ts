import { expect, test } from "vitest";
import { keyName } from "../../../src/ui/keys.ts";

test.each([
  ["Z", "KeyZ", "z"],
  ["z", "KeyY", "z"],
  ["я", "KeyZ", "z"],
  [";", "KeyZ", ";"],
  ["ArrowUp", "ArrowUp", "arrowup"],
  [" ", "Space", " "],
])("%s on the key %s is named %s", (key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
