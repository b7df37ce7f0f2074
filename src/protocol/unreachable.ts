/** Why the overlay cannot run in a tab: it has no address of its own, it is a local file, or the browser guards it. */
export const UNREACHABLE = ["blank", "file", "blankOrFile", "guarded"] as const;
export type Unreachable = (typeof UNREACHABLE)[number];

interface Clues {
  /** Empty where the browser keeps it from the extension. */
  readonly address: string;
  /** The browser's words on refusing a script. */
  readonly refusal: string;
  readonly mayReadFiles: boolean;
}

export function whyUnreachable({ address, refusal, mayReadFiles }: Clues): Unreachable {
  if (/^(about:(blank|srcdoc)|blob:|data:)/.test(address)) return "blank";
  if (address.startsWith("file:")) return "file";
  // Chromium hides the address of both kinds, and refuses them alike. The pages that it guards get other words.
  if (address || !refusal.includes("contents of the page")) return "guarded";
  return mayReadFiles ? "blank" : "blankOrFile";
}
