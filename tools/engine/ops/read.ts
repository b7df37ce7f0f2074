import * as v from "valibot";
import { check } from "../../../src/protocol/check.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { decodePicture } from "../../pictures/decode.ts";

const requestSchema = v.object(
  { path: v.string("must be the path of a picture"), sizes: v.optional(v.literal("any", 'must be "any"')) },
  "must be given",
);

export async function answer(request: unknown): Promise<object> {
  const checked = check(requestSchema, request);
  if (!checked.ok) return { error: checked.error };
  const { path, sizes } = checked.value;
  const reading = readPicture(await decodePicture(path), { sizes });
  if (reading.kind === "failed") return { board: null, reason: reading.reason, size: reading.size };
  const { board, boxes, boardRect, pieces, sure, trouble, doubtfulCells, doubtfulPieces } = reading;
  return {
    board,
    boxes,
    pieces: pieces.map(({ shape }) => shape),
    boardRect,
    sure,
    trouble,
    doubtfulCells,
    doubtfulPieces,
  };
}
