// When to capture next, and how much to make of it.
import { countPieces, TRAY_SLOTS } from "../blast/position.ts";
import { clamp } from "../grid/numbers.ts";
import type { Effect } from "./events.ts";
import { type Depth, type Frame, looksSame, showsSame } from "./frame.ts";
import { OVERRULING } from "./misfits.ts";
import { awaitsRefill } from "./refill.ts";
import { isUnchanged } from "./slots.ts";
import { isWatching, type State, type Watching } from "./state.ts";

/** Milliseconds from one capture to the next. Unless the player is active, browsers allow two a second. */
export const PACE = { burst: 50, active: 110, paused: 260, steady: 530, seeking: 2000, resting: 8000 };

/**
 * The gap grows to this share of the time for which nothing has happened, up to `paused` or `resting`. Any press ends a
 * rest at once. A board that is out of sight may come back without one, so that gap grows only to `seeking`.
 */
const SLOWING = { active: 0.1, idle: 0.2 };

/** A request may never be answered. A first search on a slow machine can take seconds. */
export const CAPTURE_TIMEOUT = 8000;

/** A screen that has changed is read once it has stood this long, or has kept changing. A reading delays the frame after it, so drags get few. */
const STILL = { idle: 400, active: 800 };
const RESTLESS = { idle: 1000, active: 2500 };

/** A change that only a reading can confirm gets one once it has led this long. Most are a piece passing by. */
const LEADER_READ = 200;

/** A screen that has changed this recently is in motion. */
const MOVING = 400;

/** A board or a deal that is not where it was is searched for after this long, and then as often. */
const SEARCH = { board: 500, deal: 1000 };

/** In log odds times seconds: a cell that has disagreed this much is worth a reading. */
const SUSPICIOUS = 2.5;

/** The screen overrules a position only in a search, which starts at this share of the evidence needed. */
const SEARCH_SHARE = 0.72;

const awaitsDeal = ({ advice: { game } }: State): boolean =>
  countPieces(game.position.pieces) === 0 && !game.doubts?.pieces.some(Boolean);

function needsReading(state: Watching): boolean {
  const { outOfSight, sought, trayDiffersSince, marksOff, against, leader, contradicted } = state.watch;
  return (
    (leader?.plain === false && state.now - leader.since >= LEADER_READ) ||
    outOfSight !== null ||
    contradicted ||
    awaitsDeal(state) ||
    awaitsRefill(state) ||
    sought.reads > 0 ||
    marksOff ||
    trayDiffersSince !== null ||
    against.some((weight) => weight >= SUSPICIOUS)
  );
}

/**
 * Whether a change in the tray is worth a reading at once: what made a piece doubtful may have gone, a piece has changed
 * with none in hand, or the board has changed and no piece has, as when a new deal repeats the last one.
 */
function mayHaveOtherPieces({ watch, advice: { game }, hand }: Watching, latest: Frame): boolean {
  const areSame = game.position.pieces.every((shape, slot) => !shape || isUnchanged(watch.slots, latest, slot));
  if (game.doubts?.pieces.some(Boolean)) return true;
  return areSame ? watch.against.some((weight) => weight > 0) : hand.grip === "free";
}

function depthOf(state: Watching): Depth {
  const { now, watch, advice } = state;
  const { last, lastRead, outOfSight, searchedAt, changedAt, trayRun } = watch;
  if (!last || !lastRead) return "search";
  if (outOfSight && (watch.foundAt || now - Math.max(outOfSight.since, searchedAt) >= SEARCH.board)) return "search";
  if (watch.against.some((weight) => weight >= SEARCH_SHARE * OVERRULING)) return "search";
  const isDealUnseen = awaitsDeal(state) && trayRun?.reading.pieces.length !== TRAY_SLOTS;
  if (isDealUnseen && now - Math.max(changedAt, searchedAt) >= SEARCH.deal) return "search";
  if (needsReading(state) || (advice.game.doubts && (trayRun?.reads ?? 0) < 2)) return "read";
  if (!looksSame(last.frame.tray, lastRead.frame.tray) && mayHaveOtherPieces(state, last.frame)) return "read";
  const [isOverdue, hasChanged] = [
    now - lastRead.time >= RESTLESS[state.active ? "active" : "idle"],
    !showsSame(last.frame, lastRead.frame),
  ];
  const isDue = hasChanged
    ? isOverdue || now - last.stillSince >= STILL[state.active ? "active" : "idle"]
    : isOverdue && !watch.trayChecked;
  return isDue ? "read" : "compare";
}

function gapOf(state: Watching): number {
  const { now, watch, active, inputAt, capture } = state;
  const isPending = watch.predicted || watch.leader !== null || (needsReading(state) && !watch.outOfSight);
  const stillFor = capture.since - Math.max(inputAt, watch.last?.stillSince ?? now);
  if (active && watch.last)
    return isPending || stillFor < MOVING ? PACE.burst : clamp(SLOWING.active * stillFor, PACE.active, PACE.paused);
  if (isPending || watch.against.some((weight) => weight > 0)) return PACE.steady;
  const longest = watch.outOfSight ? PACE.seeking : PACE.resting;
  return clamp(SLOWING.idle * (capture.since - Math.max(inputAt, watch.changedAt)), PACE.steady, longest);
}

function captured(state: State, depth: Depth): [State, Effect[]] {
  const { now, watch, scanning, visible } = state;
  const id = state.capture.id + 1;
  const known = scanning ? null : watch;
  return [
    {
      ...state,
      capture: { id, depth, since: now, open: true },
      watch: watch && depth === "search" ? { ...watch, searchedAt: now } : watch,
    },
    [
      {
        ...{ kind: "capture", id, depth },
        side: state.advice.game.position.board.length,
        blink: scanning && visible && !watch,
        slots: known?.slots.map((slot) => slot?.rect ?? null) ?? [],
        tray: known?.tray ?? null,
        trayKnown: depth !== "search" && Boolean(known?.trayKnown),
        freshDeal: Boolean(known?.trail.length) && (awaitsDeal(state) || awaitsRefill(state)),
      },
      { kind: "timer", at: now + CAPTURE_TIMEOUT },
    ],
  ];
}

/** Starts the next capture, or sets the timer for it. None is spent on a drag that the page can see. */
export function schedule(state: State): [State, Effect[]] {
  const { capture, now } = state;
  if (capture.open) return [state, [{ kind: "timer", at: capture.since + CAPTURE_TIMEOUT }]];
  if (state.scanning) return captured(state, "search");
  if (!isWatching(state) || !state.visible || state.hand.grip === "holding") return [state, []];
  const at = capture.id === 0 ? now : capture.since + Math.round(gapOf(state));
  return at <= now ? captured(state, depthOf(state)) : [state, [{ kind: "timer", at }]];
}
