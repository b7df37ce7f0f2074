import { type Advice, newAdvice, type Rules } from "../advice/advice.ts";
import type { Game } from "../advice/game.ts";
import { type Lines, NO_LINES } from "../blast/board.ts";
import type { BoardRect, CssRect } from "../grid/rect.ts";
import type { Cell } from "../grid/shape.ts";
import type { GridSize } from "../reader/reading.ts";
import { type CellMemory, NO_MEMORY } from "./cell-memory.ts";
import type { Depth, Frame, Problem } from "./frame.ts";
import { type Hand, NO_HAND } from "./hand.ts";
import type { Layouts } from "./layout.ts";
import type { Slots } from "./slots.ts";
import type { TrayRun } from "./tray-run.ts";

// All of it is plain data, so that a state can be saved with the events that follow it. Times are the events'.

/** What is known of a game while it is followed. */
export interface Watch {
  /** This deal's earlier games, oldest first. */
  readonly trail: readonly Game[];
  /** The lines of the last move, until they are seen to be gone. */
  readonly clearing: Lines;
  /** Cells that have been seen to stay when their line clears. */
  readonly stones: readonly Cell[];
  /** The last move was taken on the player's word, and the screen has yet to show it. */
  readonly predicted: boolean;
  readonly changedAt: number;
  /** The change that explains the screen best, and since when. One that is not `plain` waits for a reading. */
  readonly leader: { readonly outcome: string; readonly since: number; readonly plain: boolean } | null;
  /** For each cell, the evidence against the position, times the seconds that it has lasted. */
  readonly against: readonly number[];
  /** The screen is plainly not the position, so its ghosts are held back. */
  readonly contradicted: boolean;

  readonly slots: Slots;
  /** When pieces were last taken from a reading. */
  readonly dealtAt?: number;
  /** Slots whose pieces shifted with the last move, and the readings still to be spent on finding them. */
  readonly sought: { readonly slots: readonly number[]; readonly reads: number };
  /** This game closes up its tray after a move. */
  readonly reflows: boolean;
  readonly layouts?: Layouts;
  /** The keys of the shapes that have been played. */
  readonly played?: readonly string[];
  /** This game refills a slot at once. */
  readonly refills: boolean;
  /** Slots that the player has filled, emptied or corrected. */
  readonly edited: readonly number[];
  readonly trayRun: TrayRun | null;
  /** The last reading has been held against the known pieces. */
  readonly trayChecked: boolean;
  /** Each deal, and each move that leaves a doubt, allows one reading with our marks off. `eager` is for doubts. */
  readonly secondLook: "eager" | "allowed" | "spent";
  readonly marksOff: boolean;
  /** The tray has shown other pieces than the known ones since then. */
  readonly trayDiffersSince: number | null;
  /** The box around all the pieces seen so far, and whether a whole deal was among them. */
  readonly tray: BoardRect | null;
  readonly trayKnown: boolean;

  /** Null until the game has been seen. `stillSince` is when the screen last changed. */
  readonly last: { readonly frame: Frame; readonly time: number; readonly stillSince: number } | null;
  readonly lastRead: { readonly frame: Frame; readonly time: number } | null;
  readonly searchedAt: number;
  /** Where the board's lines were last found, if that was not where they were expected. */
  readonly foundAt: CssRect | null;
  readonly outOfSight: { readonly since: number; readonly cause: Problem } | null;
}

export interface State {
  readonly now: number;
  readonly advice: Advice;
  /** Null while no game is followed. */
  readonly watch: Watch | null;
  /** Why no game is followed. `paused`: the player has put a position of their own in its place. */
  readonly notice: Problem | "paused" | null;
  /** The player has asked for a fresh reading, which is not in yet. */
  readonly scanning: boolean;
  /** Whether a 9×9 board's boxes clear, as the player has chosen and as a full box has shown. */
  readonly chosenBoxes: boolean | null;
  readonly seenBoxes: boolean | null;
  /** The games that the last event's moves led through, from the one that they were played on. */
  readonly passed: readonly Game[];
  readonly memory: CellMemory;
  readonly hand: Hand;
  /** The size of the board that the last failed capture showed, if no variant has it. */
  readonly refusedSize?: GridSize;
  readonly visible: boolean;
  /** The player has pressed something in the last few seconds. */
  readonly active: boolean;
  readonly inputAt: number;
  /** The latest capture. It is `open` until its answer comes. */
  readonly capture: { readonly id: number; readonly depth: Depth; readonly since: number; readonly open: boolean };
}

export type Watching = State & { readonly watch: Watch };

export const isWatching = (state: State): state is Watching => state.watch !== null;

/** The player has just pressed something, and the page cannot tell whether they have let go. */
export const mayHoldUnseen = ({ active, hand }: State): boolean => active && hand.grip !== "free";

export const withWatch = (state: Watching, changes: Partial<Watch>): Watching => ({
  ...state,
  watch: { ...state.watch, ...changes },
});

/** The answer to the capture that is under way, if any, will be dropped. */
export const closed = (state: State): State => ({ ...state, capture: { ...state.capture, open: false } });

export const stopped = (state: State, notice: State["notice"]): State => ({
  ...closed(state),
  watch: null,
  scanning: false,
  notice,
});

export const NOT_SOUGHT: Watch["sought"] = { slots: [], reads: 0 };

export const newWatch = (now: number): Watch => ({
  ...{ trail: [], clearing: NO_LINES, stones: [], predicted: false, changedAt: now },
  ...{ leader: null, against: [], contradicted: true },
  ...{
    slots: [],
    sought: NOT_SOUGHT,
    reflows: false,
    refills: false,
    edited: [],
    secondLook: "eager",
    marksOff: false,
  },
  ...{ trayRun: null, trayChecked: true, trayDiffersSince: null, tray: null, trayKnown: false },
  ...{ last: null, lastRead: null, searchedAt: now, foundAt: null, outOfSight: null },
});

/** With `watching`, the game is looked for at once, as after a reload. */
export const newState = (game: Game, rules: Rules, watching: boolean, now: number): State => ({
  now,
  advice: newAdvice(game, rules),
  watch: watching ? newWatch(now) : null,
  ...{ notice: null, scanning: false, chosenBoxes: null, seenBoxes: null, memory: NO_MEMORY, hand: NO_HAND },
  ...{ visible: false, active: false, inputAt: now, passed: [] },
  capture: { id: 0, depth: "search", since: 0, open: false },
});
