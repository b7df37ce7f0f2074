import * as v from "valibot";
import { expect, test } from "vitest";
import { requestFor } from "../../../src/live/request.ts";
import { scanRequestSchema } from "../../../src/protocol/scan.ts";
import { BOARD_RECT, Rig } from "../follow/rig.ts";

test.each([8, 9, 10])("the reader is told that the followed board has a side of %i", (side) => {
  const rig = new Rig({ board: Array(side).fill(".".repeat(side)) }).scan();
  const request = requestFor(rig.captures.at(-1), {}, BOARD_RECT);
  const message = { op: "scan", ...request, view: BOARD_RECT, burst: false, covered: [], ghosts: false };
  expect(v.parse(scanRequestSchema, message).side).toBe(side);
});
