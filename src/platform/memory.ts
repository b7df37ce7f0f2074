import { browser } from "wxt/browser";

/** Outlives the worker but not the browser, never reaches the disk, and is closed to content scripts. */
export const memory = {
  get: async (key: string): Promise<unknown> => (await browser.storage.session.get(key))[key],
  set: (key: string, value: unknown): Promise<void> => browser.storage.session.set({ [key]: value }),
  remove: (key: string): Promise<void> => browser.storage.session.remove(key),
};
