import { browser } from "wxt/browser";

/** Calls are refused while the browser shuts down, when there is nothing left to remember for. */
const nothing = () => undefined;

/** Outlives the worker but not the browser, never reaches the disk, and is closed to content scripts. */
export const memory = {
  get: async (key: string): Promise<unknown> => (await browser.storage.session.get(key).catch(nothing))?.[key],
  set: (key: string, value: unknown): Promise<void> => browser.storage.session.set({ [key]: value }),
  remove: (key: string): Promise<void> => browser.storage.session.remove(key).catch(nothing),
};
