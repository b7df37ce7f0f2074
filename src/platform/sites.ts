import { browser } from "wxt/browser";

// The permission for an origin is itself the setting: where it is held, the panel appears by itself.

/** What the permission for an origin names. Firefox's cannot name a port, and so covers all of the host's. */
export const grantedFor = (origin: string): string => (import.meta.env.FIREFOX ? origin.replace(/:\d+$/, "") : origin);

const permissionFor = (origin: string) => ({ origins: [`${grantedFor(origin)}/*`] });

/** Incognito windows share the extension's storage with all others, so nothing of their sites may be written. */
export const isIncognito = (): boolean => browser.extension.inIncognitoContext;

export const isWebOrigin = (origin: string): boolean => /^https?:/.test(origin);

export const isAlwaysShown = async (origin: string): Promise<boolean> =>
  isWebOrigin(origin) && browser.permissions.contains(permissionFor(origin));

/** Must be called straight from the player's click, with no await before it. The result is the new state. */
export async function setAlwaysShown(origin: string, show: boolean): Promise<boolean> {
  await (show ? browser.permissions.request : browser.permissions.remove)(permissionFor(origin));
  return isAlwaysShown(origin);
}

export async function alwaysShownOrigins(): Promise<string[]> {
  const { origins = [] } = await browser.permissions.getAll();
  return origins.map((pattern) => pattern.replace(/\/\*$/, ""));
}
