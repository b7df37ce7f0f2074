import type { Position } from "../blast/position.ts";
import { differences } from "../follow/sight.ts";
import { ask } from "../platform/messages.ts";
import type { ScreenReading } from "../protocol/scan.ts";
import type { OverlayState } from "./state.ts";

/** An edit that is further from the screen than this, in cells, is another position and not a correction. */
const MOST_CORRECTED = 12;

/** Teaches the reader what this site's cells and tray look like, from a reading whose truth is known. */
export async function learn({ site }: OverlayState, seen: ScreenReading, truth: Position): Promise<void> {
  if (differences(seen.board, truth.board).length > MOST_CORRECTED) return;
  const answer = await ask({ op: "learn", look: site.current.value.look ?? null, seen, truth });
  if ("reply" in answer) site.change({ look: answer.reply });
}
