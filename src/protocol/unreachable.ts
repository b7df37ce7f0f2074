/** Why the overlay cannot run in a tab: it has no address of its own, it is a local file, or the browser guards it. */
export const UNREACHABLE = ["blank", "file", "guarded"] as const;
export type Unreachable = (typeof UNREACHABLE)[number];

/** `address` is empty where the browser keeps it from the extension. */
export function whyUnreachable(address: string): Unreachable {
  if (/^(about:(blank|srcdoc)|blob:|data:)/.test(address)) return "blank";
  return address.startsWith("file:") ? "file" : "guarded";
}
