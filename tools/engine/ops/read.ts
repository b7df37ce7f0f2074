import * as v from "valibot";
import { check } from "../../../src/protocol/check.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { decodePicture } from "../../pictures/decode.ts";

const requestSchema = v.object({ path: v.string("must be the path of a picture") }, "must be given");

export async function answer(request: unknown): Promise<object> {
  const checked = check(requestSchema, request);
  if (!checked.ok) return { error: checked.error };
  const reading = readPicture(await decodePicture(checked.value.path));
  if (reading.kind === "failed") return { board: null, reason: reading.reason };
  const { board, boardRect, pieces, sure, trouble, doubtfulCells, doubtfulPieces } = reading;
  return { board, pieces: pieces.map(({ shape }) => shape), boardRect, sure, trouble, doubtfulCells, doubtfulPieces };
}
