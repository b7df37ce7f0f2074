import type { AdviceEvent, Question } from "../advice/advice.ts";
import type { Position } from "../blast/position.ts";
import type { Variant } from "../blast/variant.ts";
import type { BoardRect, CssRect } from "../grid/rect.ts";
import type { Shape } from "../grid/shape.ts";
import type { GridSize } from "../reader/reading.ts";
import type { Depth, Frame, FrameReading, Problem } from "./frame.ts";
import type { Point } from "./hand.ts";

export type Input =
  | AdviceEvent
  /** The player asks for a fresh reading, stops the following, puts a notice away, or aligns the board by hand. */
  | { readonly kind: "scan" | "stop" | "dismiss" | "aligned" }
  /** The variant that the player has chosen for this site, if any. It says whether a 9×9 board's boxes clear. */
  | { readonly kind: "variant"; readonly chosen: Variant | null }
  /** `id` is the capture's. `pointer` is where the page last saw it. */
  | { readonly kind: "frame"; readonly id: number; readonly frame: Frame; readonly pointer: Point | null }
  /** `moved`: the page scrolled or resized during the capture, so its rectangles mean nothing. */
  | { readonly kind: "no-frame"; readonly id: number; readonly cause: Problem | "moved"; readonly size?: GridSize }
  | { readonly kind: "press" | "release"; readonly at: Point }
  /** Real input that says nothing of where the pointer is: a key, or a press that an iframe keeps to itself. */
  | { readonly kind: "unseen-input" }
  /** Whether the player has pressed anything in the last few seconds, which lets captures come in bursts. */
  | { readonly kind: "activity"; readonly active: boolean }
  | { readonly kind: "hidden" | "shown" | "page-moved" | "timer" };

/** The time, in milliseconds on any clock, comes with the event, so a list of events replays exactly. */
export type Event = Input & { readonly time: number };

export interface Capture {
  readonly kind: "capture";
  readonly id: number;
  readonly depth: Depth;
  /** Of the board as it is known, in cells. */
  readonly side: number;
  /** The overlay blinks out first, so that it covers nothing. */
  readonly blink: boolean;
  readonly slots: readonly (BoardRect | null)[];
  /** The box around the pieces seen so far, and whether a whole deal was among them. */
  readonly tray: BoardRect | null;
  readonly trayKnown: boolean;
  /** The last deal has been played out, so the tray holds a whole new one or nothing. */
  readonly freshDeal: boolean;
}

export type Effect =
  | Capture
  | { readonly kind: "solve"; readonly question: Question }
  /** Pieces that were played, and so are known to have been read rightly. */
  | { readonly kind: "dealt"; readonly variant: Variant; readonly shapes: readonly Shape[] }
  /** Positions that the game has been in, for its record. */
  | { readonly kind: "sighted"; readonly positions: readonly Position[]; readonly refills: boolean }
  /** Replaces any earlier timer. */
  | { readonly kind: "timer"; readonly at: number }
  /** The board lies here. Only a board with a tray is worth keeping for the site. */
  | { readonly kind: "align"; readonly board: CssRect; readonly keep: boolean }
  /** A reading whose truth is known teaches the site's look. */
  | { readonly kind: "learn"; readonly reading: FrameReading; readonly truth: Position }
  /** A scan is over, so the overlay appears. */
  | { readonly kind: "show" };
