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

const NO_CONTENTS = "Cannot access contents of the page. Extension manifest must request permission.";

test.each([
  [{ address: "about:blank#game" }, "blank"],
  [{ address: "blob:https://example.com/1" }, "blank"],
  [{ address: "file:///games/index.html" }, "file"],
  [{ address: "about:addons" }, "guarded"],
  [{ refusal: "Cannot access a chrome:// URL" }, "guarded"],
  [{ refusal: NO_CONTENTS, mayReadFiles: true }, "blank"],
  [{ refusal: NO_CONTENTS }, "blankOrFile"],
])("a tab with %j is unreachable as %s", (clues, cause) =>
  expect(whyUnreachable({ address: "", refusal: "", mayReadFiles: false, ...clues })).toBe(cause),
);
