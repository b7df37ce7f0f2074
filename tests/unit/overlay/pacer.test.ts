import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createPacer } from "../../../src/overlay/pacer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function startPacing(wanted = () => true) {
  const glance = vi.fn(async () => {});
  const pacer = createPacer(wanted, glance);
  pacer.stir();
  async function glancesIn(ms) {
    glance.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return glance.mock.calls.length;
  }
  return { ...pacer, glancesIn };
}

test("it looks just under twice a second, slows after 30 s without a change, and wakes on one", async () => {
  const { glancesIn, stir } = startPacing();
  expect(await glancesIn(30_000)).toBe(57);
  expect(await glancesIn(30_000)).toBe(10);
  stir();
  expect(await glancesIn(10_000)).toBe(19);
});

test("no look is spent while it is not wanted, so the first after a drop comes at once", async () => {
  let holding = false;
  const { glancesIn, dropped } = startPacing(() => !holding);
  await glancesIn(100);
  holding = true;
  expect(await glancesIn(1000)).toBe(0);
  holding = false;
  dropped();
  expect(await glancesIn(150)).toBe(1);
});
