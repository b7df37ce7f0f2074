import { describe, expect, test } from "vitest";
import { advance, openDuel } from "../../../src/duel/turns/machine.ts";
import { MOST_RESETS } from "../../../src/duel/turns/steer.ts";
import { LOCK_DELAY_MS, waitsOf } from "../../../src/duel/turns/waits.ts";
import { SAVED_DUEL } from "../../../src/duel/view/saved.ts";
import { EMPTY_WELL } from "../../../src/duel/well.ts";
import { gameWith, wellOf } from "./wells.ts";

const open = (gravity, well = EMPTY_WELL, kind = "T") =>
  openDuel({ ...SAVED_DUEL.fresh, gravity, game: gameWith(well, kind) }, "playing");
const run = (duel, ...events) => events.reduce(advance, duel);
const tap = (duel, ...controls) =>
  run(duel, ...controls.flatMap((control) => ["press", "release"].map((kind) => ({ kind, control }))));
const expire = (duel, which = 0) => advance(duel, { kind: "time", ticket: waitsOf(duel)[which].ticket });
const times = (count, control) => Array(count).fill(control);
const waited = (duel) => waitsOf(duel).map(({ ms }) => ms);

describe("gravity", () => {
  test("pulls a row at a time, and a slide does not hold it off", () => {
    const duel = open("fast");
    const slid = tap(duel, "left", "clockwise");
    expect(waitsOf(slid)).toEqual(waitsOf(duel));
    expect(expire(slid).phase.piece).toMatchObject({ row: duel.phase.piece.row + 1, col: 2 });
  });

  test("when off, leaves the piece alone until it is pushed on the stack", () => {
    const resting = tap(open("off"), ...times(21, "down"));
    expect([waited(open("off")), waited(resting)]).toEqual([[], []]);
    const pushed = tap(resting, "down");
    expect([waited(pushed), waited(tap(pushed, "left"))]).toEqual([[LOCK_DELAY_MS], []]);
    expect(expire(pushed).game.placed).toBe(1);
  });
});

describe("the lock delay", () => {
  const resting = tap(open("slow"), ...times(21, "down"));

  test("starts again with each move, up to a limit", () => {
    let duel = resting;
    for (let move = 0; move < MOST_RESETS + 3; move++) {
      const next = tap(duel, move % 2 ? "left" : "right");
      expect(next.ticket !== duel.ticket).toBe(move < MOST_RESETS);
      duel = next;
    }
    expect(waited(duel)).toEqual([LOCK_DELAY_MS]);
    expect(expire(duel).game.placed).toBe(1);
  });

  test("is long above the well, where a lock loses and is counted once", () => {
    const duel = expire(open("fast", wellOf(...times(20, "...#######"))));
    expect(waited(duel)).toEqual([10 * LOCK_DELAY_MS]);
    const over = expire(expire(duel));
    expect(over).toMatchObject({ phase: { kind: "over" }, record: { classic: { player: 0, ai: 1, draw: 0 } } });
    expect(waitsOf(over)).toEqual([]);
  });

  test("is whole above the well however often the piece has moved, so a fall's clock never loses the game", () => {
    let duel = expire(open("fast", wellOf(...times(20, ".....#####"))));
    for (let move = 0; move < MOST_RESETS; move++) duel = tap(duel, move % 2 ? "right" : "left");
    const [fall] = waitsOf(duel);
    expect(fall.ms).toBeLessThan(LOCK_DELAY_MS);
    const onLedge = advance(tap(duel, "right"), { kind: "time", ticket: fall.ticket });
    expect([onLedge.game.ending, waited(onLedge)]).toEqual([null, [10 * LOCK_DELAY_MS]]);
  });
});

test("a held key repeats until it comes up", () => {
  const held = advance(open("off"), { kind: "press", control: "right" });
  expect([held, expire(held), expire(expire(held))].map(({ phase }) => phase.piece.col)).toEqual([4, 5, 6]);
  expect(waitsOf(advance(held, { kind: "release", control: "left" }))).toHaveLength(1);
  expect(waitsOf(advance(held, { kind: "release", control: "right" }))).toEqual([]);
});

test("a held key outlasts a tap of another, and of left and right the later one repeats", () => {
  const hold = (duel, control) => advance(duel, { kind: "press", control });
  expect(expire(tap(hold(open("off"), "down"), "left")).phase.piece).toMatchObject({ row: -1, col: 2 });
  const both = hold(hold(open("off"), "left"), "right");
  expect([waitsOf(both).length, expire(both).phase.piece.col]).toEqual([1, 4]);
  expect(expire(advance(both, { kind: "release", control: "right" })).phase.piece.col).toBe(2);
});

test("the pointer slides the piece, but not through the stack", () => {
  const duel = open("off", wellOf(...times(10, "#.........")));
  const point = (from, col) => advance(from, { kind: "point", col }).phase.piece.col;
  expect([point(duel, 0), point(duel, 6), point(duel, 12)]).toEqual([0, 5, 7]);
  expect(point(tap(duel, ...times(18, "down")), 0)).toBe(1);
});

test("a T turned into its slot scores as a T-spin", () => {
  const duel = open("off", wellOf("##........", "#...######", "##.#######"));
  const slotted = tap(duel, "clockwise", "left", "left", ...times(20, "down"), "clockwise", "drop");
  expect(slotted.game.scores).toEqual({ player: 1200, ai: 0 });
});

test.each(["setup", "hint"])("closing %s goes back to a pause, or to play", (mode) => {
  const visit = (duel, ...modes) =>
    run(duel, ...modes.map((to) => ({ kind: "mode", mode: to })), { kind: "close" }).mode;
  expect(visit(open("fast"), mode)).toBe("playing");
  expect(visit(open("fast"), "paused", mode)).toBe("paused");
  expect(visit(open("fast"), "paused", "setup", "hint", mode)).toBe("paused");
  expect(visit(open("fast"), "paused", mode, "playing", mode)).toBe("playing");
  expect(visit(open("fast"), "paused", mode, "paused")).toBe("playing");
});

test("a hint is asked for the piece where it is, and goes once the piece has fallen past it", () => {
  const ask = (duel) => advance(duel, { kind: "mode", mode: "hint" });
  const asking = ask(open("off", wellOf(...times(10, "..#.......")), "O"));
  const decision = { branches: [{ pose: { kind: "O", turns: 0, row: 18, col: 0 }, value: 0, reply: null }] };
  const hinted = run(asking, { kind: "answer", ticket: asking.ticket, decision }, { kind: "close" });
  const level = tap(hinted, ...times(11, "down"));
  expect(level.hint).toMatchObject(decision);
  expect(waitsOf(ask(level))).toMatchObject([{ question: { falling: { row: 8 } } }]);
  expect(tap(level, "down", "down", "down").hint).toBeNull();
});

test("a finished game cannot be paused", () => {
  const over = expire(tap(open("off", wellOf(...times(20, "...#######"))), "drop"));
  expect(advance(over, { kind: "mode", mode: "paused" })).toMatchObject({ mode: "playing", phase: { kind: "over" } });
});

test("an AI that fails pauses the game with the cause, and is asked again on resuming", () => {
  const thinking = expire(tap(open("off"), "drop"));
  const failed = advance(thinking, { kind: "failure", ticket: thinking.ticket, cause: "No memory." });
  expect(failed).toMatchObject({ mode: "paused", failure: "No memory." });
  const resumed = advance(failed, { kind: "mode", mode: "playing" });
  expect(waitsOf(resumed)).toMatchObject([{ question: waitsOf(thinking)[0].question }]);
});
