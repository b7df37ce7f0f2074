import { batch, effect, signal } from "@preact/signals";
import { hasFullLine } from "../blast/board.ts";
import type { Position } from "../blast/position.ts";
import {
  accountFor,
  afterStep,
  type Follower,
  follow,
  NEW_FOLLOWER,
  positionSeen,
  type Verdict,
} from "../follow/follower.ts";
import type { Hand } from "../follow/frame.ts";
import { isPlayedOn } from "../follow/sight.ts";
import type { ScreenReading } from "../protocol/scan.ts";
import type { ReadFailure, Trouble } from "../reader/reading.ts";
import { doubtsOf } from "../ui/advisor/doubts.ts";
import { settings } from "../ui/settings.ts";
import { createEyes, type Glance } from "./eyes.ts";
import { watchHand } from "./hand.ts";
import type { Layer } from "./layer.ts";
import { learn } from "./learning.ts";
import { createPacer } from "./pacer.ts";
import type { OverlayState } from "./state.ts";

export type Problem = ReadFailure | Trouble | "no-grant" | "error";

/** A problem that comes and goes with an animation is not worth a message. In milliseconds. */
const PROBLEM_DELAY = 2000;

/** These pass as the player scrolls or lets go, so watching starts in spite of them. */
const PASSING: readonly Problem[] = ["unsettled", "board-cut-off", "tray-cut-off", "covered", "no-tray"];

function problemOf(glance: Glance): Problem | null {
  if (glance.kind !== "seen") return glance.kind === "no-grant" ? glance.kind : "error";
  return glance.reading.kind === "failed" ? glance.reading.reason : glance.reading.trouble;
}

/** The follower takes up a full line only when the game has left it standing. */
const linesOf = ({ board }: Position) => ({ lineStands: hasFullLine(board) });

/** Reads the game on request, and from then on follows it. */
export function createScanner(layer: Layer, state: OverlayState, until: AbortSignal) {
  const { advisor, watching, shown, outdated } = state;
  const eyes = createEyes(layer, state);
  const problem = signal<Problem | null>(null);
  let follower: Follower = { ...NEW_FOLLOWER, trusted: !advisor.game.peek().doubts };
  /** The reading that the position stands for, while that is still what the screen shows. */
  let current: ScreenReading | null = null;
  let scans = 0;
  let scanning = false;

  const wanted = () => watching.value && shown.value && !state.aligning.value && !document.hidden && !until.aborted;
  // No capture is spent on a drag, so the next one is free the moment the piece lands.
  const pacer = createPacer(() => wanted() && !hand.isHolding(), watchOnce);
  const hand = watchHand(layer, state, pacer.dropped, until);

  function take(position: Position, reading: ScreenReading, sure: boolean): void {
    advisor.take({ position, moves: null, doubts: sure ? undefined : doubtsOf(reading), ...linesOf(position) });
  }

  function apply(verdict: Verdict, reading: ScreenReading | null): void {
    current = verdict.kind === "hold" || verdict.kind === "lost" ? null : reading;
    if (verdict.kind === "lost") outdated.value = true;
    // The tray may have closed up, been refilled or moved with the game, and a mark left behind would hide a piece.
    if (!current && reading && (isPlayedOn(reading, advisor.position.value) || state.hasMoved(reading))) state.unmark();
    if (!current) return;
    state.sighted(current);
    if (verdict.kind === "adopt" || verdict.kind === "ask") take(verdict.position, current, verdict.kind === "adopt");
    if (verdict.kind !== "moved") return;
    advisor.take({ ...verdict.advice, ...linesOf(verdict.advice.position) });
    void learn(state, current, verdict.advice.position);
  }

  async function watchOnce(): Promise<void> {
    if (scanning) return;
    const [scansBefore, handSince] = [scans, hand.mark()];
    const glance = await eyes.glance();
    if (scans !== scansBefore || !wanted()) return;
    if (glance.kind === "no-grant") stop(glance.kind);
    if (glance.kind === "seen") batch(() => judge(glance, handSince()));
  }

  function judge(glance: Extract<Glance, { kind: "seen" }>, hand: Hand): void {
    const sight = glance.reading.kind === "read" ? glance.reading : null;
    const [next, verdict] = follow(
      follower,
      advisor.game.value,
      { sight, hand, time: performance.now() },
      settings.value.comboRule,
    );
    follower = next;
    apply(verdict, sight);
    if (follower.still.frames <= 1) pacer.stir();
    const found = current ? null : problemOf(glance);
    if (!found || (follower.still.ms >= PROBLEM_DELAY && (found !== "unsettled" || outdated.value)))
      problem.value = found;
  }

  function stop(cause: Problem | null): void {
    watching.value = false;
    problem.value = cause;
    current = null;
  }

  function conclude(glance: Glance): void {
    const trouble = problemOf(glance);
    // Drawing boxes is the last resort, so where it shows no pieces the board is offered and the player picks them.
    const found = trouble === "no-tray" && state.site.current.value.trayBox ? null : trouble;
    const reading = glance.kind === "seen" && glance.reading.kind === "read" ? glance.reading : null;
    shown.value = true;
    if (found && !PASSING.includes(found)) {
      stop(found);
      outdated.value = false;
      advisor.solveAgain();
      return;
    }
    problem.value = found;
    watching.value = true;
    outdated.value = found !== null;
    follower = { ...NEW_FOLLOWER, dimIsUsed: follower.dimIsUsed };
    if (!reading) return;
    state.alignTo(reading.boardRect);
    if (found) return;
    follower = accountFor(follower, reading, reading.sure);
    apply(
      { kind: reading.sure ? "adopt" : "ask", position: positionSeen(follower, reading, advisor.position.value) },
      reading,
    );
  }

  async function scan(): Promise<void> {
    // A key that is held down asks again and again.
    if (scanning) return;
    scanning = true;
    scans++;
    const hide = shown.value && !watching.value;
    let glance = await eyes.scan(hide);
    if (glance.kind === "moved") glance = await eyes.scan(hide);
    scanning = false;
    if (glance.kind !== "not-in-front" && !until.aborted) batch(() => conclude(glance));
  }

  /** The game may have gone on unseen, so its ghosts wait for the next reading. */
  function resume(): void {
    if (watching.peek() && (document.hidden || !shown.peek())) outdated.value = true;
    pacer.stir();
  }

  document.addEventListener("visibilitychange", resume, { signal: until });
  for (const type of ["resize", "scroll", "blur"])
    addEventListener(type, () => pacer.stir(), { signal: until, passive: true });
  const stopResuming = effect(() => {
    void [shown.value, watching.value, state.aligning.value];
    resume();
  });
  until.addEventListener("abort", stopResuming);

  advisor.onChange((change, from) => {
    const { position, doubts } = advisor.game.value;
    // The player has taken over, with a position of their own or because the game cannot be seen.
    if (change === "replace" || outdated.value) stop(null);
    outdated.value = false;
    if (change === "step") follower = afterStep(follower, from);
    else if (current && !doubts) {
      follower = accountFor(follower, current, true);
      if (change === "correct") void learn(state, current, position);
    }
  });

  // Ghosts that are held back keep their reason.
  return { problem, scan, pause: () => stop(outdated.value ? problem.value : null) };
}

export type Scanner = ReturnType<typeof createScanner>;
