import { effect, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { below, type Random } from "../../random/random.ts";
import { storedSignal } from "../../ui/stored-signal.ts";
import { jobWorker } from "../../ui/worker.ts";
import type { Decision, Level } from "../ai/decision.ts";
import { MAX_SEED, newGame, type Side, settled } from "../game.ts";
import { advance, openDuel } from "../turns/machine.ts";
import type { Duel, DuelEvent, Question, Ticket } from "../turns/state.ts";
import { type Wait, waitsOf } from "../turns/waits.ts";
import { SAVED_DUEL, type SavedDuel } from "./saved.ts";

export type Send = (event: DuelEvent) => void;

/** The state machine, joined to the clock, the AI's worker and storage. */
export interface Session {
  readonly duel: ReadonlySignal<Duel>;
  readonly send: Send;
  restart(level: Level, first: Side): void;
}

/** Starts each wait of the state once. The machine ignores the end of one that it no longer waits for. */
function serveWaits(duel: ReadonlySignal<Duel>, send: Send, until: AbortSignal): void {
  const worker = jobWorker<Question, Decision>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  async function start({ ticket, ...wait }: Wait) {
    if (wait.kind === "time") return void setTimeout(send, wait.ms, { kind: "time", ticket });
    const outcome = await worker.run(wait.question);
    if (outcome.kind === "answered") send({ kind: "answer", ticket, decision: outcome.answer });
    if (outcome.kind !== "failed") return;
    // The next try loads everything afresh.
    worker.close();
    send({ kind: "failure", ticket, cause: outcome.cause });
  }

  let started: Ticket[] = [];
  const stop = effect(() => {
    const waits = waitsOf(duel.value);
    for (const wait of waits) if (!started.includes(wait.ticket)) void start(wait);
    started = waits.map(({ ticket }) => ticket);
  });
  until.addEventListener("abort", stop);
  until.addEventListener("abort", worker.close);
}

/** The schema drops other fields and fixes the order of the rest. */
const textOf = (saved: SavedDuel): string => JSON.stringify(v.safeParse(SAVED_DUEL.schema, saved).output);

function savedOf({ game, level, gravity, record, mode, why }: Duel): SavedDuel {
  const saved = { game: mode === "welcome" ? null : game, level, gravity, record };
  if (!why) return { ...saved, why: undefined };
  const { chosen, ...explanation } = why;
  return { ...saved, why: explanation };
}

function resume({ game, ...rest }: SavedDuel): Duel {
  if (!game) return openDuel({ ...rest, game: newGame(0, "player") }, "welcome");
  return openDuel({ ...rest, game: settled(game) }, game.ending ? "playing" : "paused");
}

export async function openSession(random: Random, until: AbortSignal): Promise<Session> {
  const stored = storedSignal(SAVED_DUEL);
  await stored.follow(until);
  let known = textOf(stored.current.value);
  const duel = signal(resume(stored.current.value));

  const send: Send = (event) => {
    if (until.aborted) return;
    duel.value = advance(duel.peek(), event);
    const saved = savedOf(duel.peek());
    const text = textOf(saved);
    if (text === known) return;
    known = text;
    stored.change(saved);
  };

  if (!until.aborted) {
    serveWaits(duel, send, until);
    // Another Play page has moved on, or a file was imported.
    const stop = stored.current.subscribe((saved) => {
      if (textOf(saved) === known) return;
      known = textOf(saved);
      duel.value = resume(saved);
    });
    until.addEventListener("abort", stop);
  }
  return {
    duel,
    send,
    restart: (level, first) => send({ kind: "restart", seed: below(random, MAX_SEED), level, first }),
  };
}
