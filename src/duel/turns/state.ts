import type { Decision, Level } from "../ai/decision.ts";
import type { Game, Lock, Position, Side } from "../game.ts";
import type { Pose } from "../pieces.ts";
import type { Falling, Step } from "../steering.ts";
import type { Well } from "../well.ts";

export const GRAVITIES = ["off", "slow", "medium", "fast"] as const;
export type Gravity = (typeof GRAVITIES)[number];

/** Finished games at one level, by winner. */
export type Tally = Readonly<Record<Side | "draw", number>>;

/** What outlives the page. */
export interface Standing {
  readonly game: Game;
  readonly level: Level;
  readonly gravity: Gravity;
  readonly record: Readonly<Record<Level, Tally>>;
  /** Behind the AI's latest move. */
  readonly why?: Explanation | null;
}

/** Names one wait for a timer or for the AI. No two are equal, so whatever comes late matches nothing. */
export type Ticket = symbol;

export type Control = Step | "drop";

export interface Steering {
  readonly kind: "steering";
  readonly piece: Falling;
  /** The lowest row that the piece has reached, and how often the lock delay has started again since. */
  readonly lowest: number;
  readonly resets: number;
  /** The player has pushed it down on the stack since it last moved. */
  readonly isPushed: boolean;
  /** The keys that are down, the latest last. Kept in the turn, so that a held key ends with it. */
  readonly held: readonly { readonly step: Step; readonly isRepeating: boolean; readonly ticket: Ticket }[];
}

/** The player's turn is steering, then landed. The AI's is thinking, moving, then landed. */
export type Phase =
  | Steering
  | { readonly kind: "thinking" }
  | { readonly kind: "moving"; readonly piece: Pose; readonly target: Pose }
  | { readonly kind: "landed"; readonly lock: Lock }
  | { readonly kind: "over" };

/** The phase stands still in every mode but "playing". "welcome" is the first setup, with no game behind it. */
export type Mode = "welcome" | "playing" | "paused" | "setup" | "why" | "hint";

export interface Question {
  readonly position: Position;
  readonly level: Level;
  /** For a hint: the player's piece, as far as it has come. */
  readonly falling?: Falling;
}

/** A search's result, with the well and the level that it was for. */
export interface Explanation extends Decision {
  readonly well: Well;
  readonly level: Level;
}

export interface Tree extends Explanation {
  /** The index of the branch on show. */
  readonly chosen: number;
}

export interface Duel extends Standing {
  readonly phase: Phase;
  readonly mode: Mode;
  /** What closing the present mode goes back to, so that a look at it never ends a pause. */
  readonly closesTo: "playing" | "paused";
  readonly ticket: Ticket;
  readonly why: Tree | null;
  /** For the player's present turn, while the piece can reach the chosen branch. */
  readonly hint: Tree | null;
  /** Why the AI last gave no answer. */
  readonly failure: string | null;
}

export type DuelEvent =
  | { readonly kind: "press" | "release"; readonly control: Control }
  | { readonly kind: "point"; readonly col: number }
  | { readonly kind: "time"; readonly ticket: Ticket }
  | { readonly kind: "answer"; readonly ticket: Ticket; readonly decision: Decision }
  | { readonly kind: "failure"; readonly ticket: Ticket; readonly cause: string }
  | { readonly kind: "mode"; readonly mode: Mode }
  | { readonly kind: "close" }
  | { readonly kind: "choose"; readonly branch: number }
  | { readonly kind: "gravity"; readonly gravity: Gravity }
  | { readonly kind: "restart"; readonly seed: number; readonly first: Side; readonly level: Level };
