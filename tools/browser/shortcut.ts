import type { Page } from "@playwright/test";

/** With Alt+Shift: G shows or hides, K solves again, Q goes to the next move. */
export type ShortcutKey = "G" | "K" | "Q";

const ALT_SHIFT = 1 | 8;

/** The parameters of `Input.dispatchKeyEvent` for one press. */
export const keyEventsOf = (key: ShortcutKey) =>
  (["rawKeyDown", "keyUp"] as const).map((type) => ({
    type,
    key,
    code: `Key${key}`,
    modifiers: ALT_SHIFT,
    windowsVirtualKeyCode: key.charCodeAt(0),
    nativeVirtualKeyCode: key.charCodeAt(0),
  }));

/** Fires the real command, once, with its `activeTab` grant. `page.keyboard` would stop at the page. */
export async function pressShortcut(page: Page, key: ShortcutKey): Promise<void> {
  await page.bringToFront();
  const session = await page.context().newCDPSession(page);
  for (const event of keyEventsOf(key)) await session.send("Input.dispatchKeyEvent", event);
  await session.detach();
}
