import { expect, test } from "vitest";
import { stopOf } from "../../../src/mirror/share.ts";
import { whyUnreachable } from "../../../src/protocol/unreachable.ts";

test.each([
  ["NotAllowedError", "Permission denied by user", "cancelled"],
  [
    "NotAllowedError",
    "The request is not allowed by the user agent or the platform in the current context.",
    "cancelled",
  ],
  ["NotAllowedError", "Permission denied by system", "forbidden"],
  ["NotFoundError", "The object can not be found here.", "forbidden"],
  ["NotReadableError", "Could not start video source", "failed"],
])("%s: %s", (name, message, kind) => expect(stopOf({ name, message }).kind).toBe(kind));

test.each([
  ["about:blank#game", "blank"],
  ["blob:https://example.com/1", "blank"],
  ["file:///games/index.html", "file"],
  ["about:addons", "guarded"],
  ["", "guarded"],
])("a tab at %j is unreachable as %s", (address, cause) => expect(whyUnreachable(address)).toBe(cause));
