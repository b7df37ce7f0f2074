import type { ComponentType } from "preact";

export interface PlayTab {
  /** Also the tab's URL hash. */
  readonly name: "practice" | "pack" | "duel";
  readonly load: () => Promise<ComponentType>;
}
