// Keys, timers, answers, pauses, restarts and reloads in any order. Every wait that was ever started may come due at any
// later time, and more than once. The model knows only whose turn it is and what that side has asked for.
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadAi } from "../../../src/duel/ai/ai.ts";
import { settled } from "../../../src/duel/game.ts";
import { pieceAt } from "../../../src/duel/pieces.ts";
import { STEPS } from "../../../src/duel/steering.ts";
import { advance, openDuel } from "../../../src/duel/turns/machine.ts";
import { GRAVITIES } from "../../../src/duel/turns/state.ts";
import { waitsOf } from "../../../src/duel/turns/waits.ts";
import { SAVED_DUEL } from "../../../src/duel/view/saved.ts";
import { seal, unseal } from "../../../src/protocol/stored.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { gameWith, wellsFrom } from "./wells.ts";

const ai = await loadAi(readFromSource);
const seen = { player: 0, ai: 0, ended: 0, lateAnswers: 0, keysOutOfTurn: 0 };

/** Notes new waits. `epoch` counts whatever makes an earlier question stale. */
function show(model, real, duel) {
  real.duel = duel;
  for (const wait of waitsOf(duel)) {
    if (real.waits.some(({ ticket }) => ticket === wait.ticket)) continue;
    real.waits.push({ ...wait, epoch: model.epoch, isHint: duel.mode === "hint" });
  }
  const { game, phase, record } = duel;
  expect([game.seed, game.placed, duel.mode]).toEqual([model.seed, model.placed, model.mode]);
  expect(
    Object.values(record)
      .flatMap(Object.values)
      .reduce((sum, count) => sum + count),
  ).toBe(model.ended);
  if (phase.kind === "landed" || phase.kind === "over") return;
  expect(phase.kind === "steering" ? "player" : "ai").toBe(model.mover);
  if (phase.piece) expect(phase.piece.kind).toBe(pieceAt(model.seed, model.placed));
}

/** `mayLock` names the only side whose piece the event is allowed to lock. */
function send(model, real, event, mayLock) {
  const duel = advance(real.duel, event);
  if (duel.game !== real.duel.game) {
    const { side, pose } = duel.phase.lock;
    expect([side, side, pose.kind, model.mode]).toEqual([
      model.mover,
      mayLock,
      pieceAt(model.seed, model.placed),
      "playing",
    ]);
    if (side === "ai") expect(pose).toEqual(model.chosen);
    if (duel.game.ending !== "locked-above") model.placed++;
    if (duel.game.ending) [model.ended, seen.ended] = [model.ended + 1, seen.ended + 1];
    Object.assign(model, { mover: side === "ai" ? "player" : "ai", chosen: null, epoch: model.epoch + 1 });
    seen[side]++;
  }
  if (real.duel.phase.kind !== "steering" && duel.phase.kind === "steering") expect(duel.phase.held).toEqual([]);
  show(model, real, duel);
}

function input(model, real, event) {
  const before = real.duel;
  const isOutOfTurn = model.mover === "ai" || model.mode !== "playing";
  send(model, real, event, event.kind === "press" && event.control === "drop" && "player");
  if (!isOutOfTurn) return;
  expect(real.duel).toBe(before);
  seen.keysOutOfTurn++;
}

/** `age` 0 is the newest wait. */
function deliver(model, real, age) {
  const wait = real.waits.at(-1 - (age % real.waits.length));
  if (!wait) return;
  const before = real.duel;
  const isLate = wait.epoch !== model.epoch;
  if (wait.kind === "time") send(model, real, { kind: "time", ticket: wait.ticket }, model.mover);
  else {
    const decision = ai.think(wait.question.position, "easy");
    if (!isLate && !wait.isHint) model.chosen ??= decision.branches[0].pose;
    send(model, real, { kind: "answer", ticket: wait.ticket, decision });
    if (wait.isHint) expect(real.duel.phase).toBe(before.phase);
    seen.lateAnswers += isLate;
  }
  if (isLate) expect(real.duel).toBe(before);
}

function switchMode(model, real, mode) {
  const { phase, why } = real.duel;
  const isOffered = { paused: phase.kind !== "over", hint: phase.kind === "steering", why: why !== null }[mode] ?? true;
  if (isOffered && mode !== model.mode) Object.assign(model, { mode, epoch: model.epoch + 1 });
  send(model, real, { kind: "mode", mode });
}

function restart(model, real, { seed, first }) {
  Object.assign(model, { seed, mover: first, placed: 0, mode: "playing", chosen: null, epoch: model.epoch + 1 });
  show(model, real, advance(real.duel, { kind: "restart", seed, first, level: "easy" }));
}

function reload(model, real) {
  const { value } = unseal(SAVED_DUEL, JSON.parse(JSON.stringify(seal(SAVED_DUEL, real.duel))));
  expect(value.game).toEqual(real.duel.game);
  expect(openDuel(value, "paused").why).toEqual(real.duel.why);
  Object.assign(model, { mode: "paused", chosen: null, epoch: model.epoch + 1 });
  show(model, real, openDuel(value, "paused"));
}

const command = (weight, act, values) => ({
  weight,
  arbitrary: values.map((value) => ({
    check: () => true,
    run: (model, real) => act(model, real, value),
    toString: () => `${act.name}(${JSON.stringify(value)})`,
  })),
});

const oneOf = (...values) => fc.constantFrom(...values);
const commands = fc.oneof(
  command(60, deliver, fc.constant(0)),
  command(20, deliver, fc.nat(30)),
  command(16, input, fc.record({ kind: oneOf("press", "release"), control: oneOf(...STEPS, "drop") })),
  command(10, input, fc.constant({ kind: "press", control: "drop" })),
  command(4, input, fc.record({ kind: oneOf("point"), col: fc.nat(9) })),
  command(2, send, fc.record({ kind: oneOf("gravity"), gravity: oneOf(...GRAVITIES) })),
  command(4, switchMode, oneOf("paused", "setup", "why", "hint")),
  command(16, switchMode, fc.constant("playing")),
  command(1, restart, fc.record({ seed: fc.nat(3), first: oneOf("player", "ai") })),
  command(1, reload, fc.constant(null)),
);

test("the AI never moves twice, nor moves the player's piece", () => {
  const starts = wellsFrom(14)
    .map((well) =>
      settled(
        gameWith(
          well.map((row) => row.replaceAll("#", "O")),
          "T",
        ),
      ),
    )
    .filter(({ ending }) => !ending);
  fc.assert(
    fc.property(starts, fc.array(commands, { maxLength: 300, size: "max" }), (game, steps) => {
      const model = { seed: game.seed, placed: 0, mover: "player", mode: "playing", epoch: 0, ended: 0, chosen: null };
      const real = { waits: [] };
      show(model, real, openDuel({ ...SAVED_DUEL.fresh, game }, "playing"));
      fc.modelRun(() => ({ model, real }), steps);
    }),
    { seed: 1, numRuns: 200 },
  );
  // The random orders did reach the cases that matter.
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(20);
});
