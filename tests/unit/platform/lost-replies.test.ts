// A message that is under way when its page enters the back/forward cache may never be answered.
import { afterEach, expect, test, vi } from "vitest";
import { nudgeOverlay } from "../../../src/background/overlays.ts";
import { ask } from "../../../src/platform/messages.ts";

const { sendMessage } = vi.hoisted(() => ({ sendMessage: vi.fn() }));
vi.mock("wxt/browser", () => ({ browser: { runtime: { id: "own", sendMessage }, tabs: { sendMessage } } }));

const never = new Promise(() => {});

afterEach(() => {
  vi.useRealTimers();
  sendMessage.mockReset();
});

test("a request is sent again when its page comes back", async () => {
  const listen = vi.fn();
  vi.stubGlobal("addEventListener", listen);
  sendMessage.mockReturnValueOnce(never).mockResolvedValue({ reply: null });
  const answer = ask({ op: "recall" });
  const [, onPageShow] = listen.mock.calls.find(([type]) => type === "pageshow");
  onPageShow({ isTrusted: true, persisted: true });
  expect(await answer).toEqual({ reply: null });
});

test("a nudge that is never answered does not hold up the tab's next one", async () => {
  vi.useFakeTimers();
  sendMessage.mockReturnValueOnce(never).mockResolvedValue(true);
  void nudgeOverlay(1, "toggle");
  const next = nudgeOverlay(1, "solve");
  await vi.runAllTimersAsync();
  expect(await next).toBe(true);
});
