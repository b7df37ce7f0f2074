import { BOARD_SIZE } from "../blast/board.ts";
import type { Position } from "../blast/position.ts";
import { differences } from "../follow/sight.ts";
import { heightOf, widthOf } from "../grid/shape.ts";
import { ask } from "../platform/messages.ts";
import type { ScreenReading } from "../protocol/scan.ts";
import type { OverlayState } from "./state.ts";

/** An edit that is further from the screen than this, in cells, is another position and not a correction. */
const MOST_CORRECTED = 12;

/** The tray's scale that follows from the player's word on a doubtful piece. */
function checkedTrayScale({ pieces, doubtfulPieces, boardRect }: ScreenReading, truth: Position): number | undefined {
  const slot = doubtfulPieces[0] ?? -1;
  const [rect, shape] = [pieces[slot]?.rect, truth.pieces[slot]];
  if (!rect || !shape) return undefined;
  const side = Math.max(rect.width, rect.height) / Math.max(widthOf(shape), heightOf(shape));
  return (side * BOARD_SIZE) / boardRect.width;
}

/** Teaches the reader what this site's cells look like, from a reading whose truth is known. */
export async function learn({ site }: OverlayState, reading: ScreenReading, truth: Position, from: "rules" | "player") {
  if (differences(reading.board, truth.board).length > MOST_CORRECTED) return;
  const trayScale = (from === "player" ? checkedTrayScale(reading, truth) : undefined) ?? reading.samples.trayScale;
  const samples = { ...reading.samples, trayScale };
  const answer = await ask({ op: "learn", look: site.current.value.look ?? null, samples, board: truth.board });
  if ("reply" in answer) site.change({ look: answer.reply });
}
