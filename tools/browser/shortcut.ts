import type { Page } from "@playwright/test";

/** With Alt+Shift: G shows or hides, K solves again, Q goes to the next move. */
export type ShortcutKey = "G" | "K" | "Q";

const ALT_SHIFT = 1 | 8;

/** Fires the real command, once, with its `activeTab` grant. `page.keyboard` would stop at the page. */
export async function pressShortcut(page: Page, key: ShortcutKey): Promise<void> {
  await page.bringToFront();
  const session = await page.context().newCDPSession(page);
  const code = key.charCodeAt(0);
  for (const type of ["rawKeyDown", "keyUp"] as const) {
    await session.send("Input.dispatchKeyEvent", {
      type,
      key,
      code: `Key${key}`,
      modifiers: ALT_SHIFT,
      windowsVirtualKeyCode: code,
      nativeVirtualKeyCode: code,
    });
  }
  await session.detach();
}
