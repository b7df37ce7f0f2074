import type { ComponentType } from "preact";

const TAB_ORDER = ["practice", "pack", "duel"] as const;

export interface TabModule {
  readonly Tab: ComponentType;
}

export interface PlayTab {
  /** Also the tab's file name and its URL hash. */
  readonly name: (typeof TAB_ORDER)[number];
  readonly load: () => Promise<TabModule>;
}

/** The tabs that have a file among `loaders`, which are keyed by path. */
export function findTabs(loaders: Record<string, PlayTab["load"]>): PlayTab[] {
  return TAB_ORDER.flatMap((name) =>
    Object.entries(loaders).flatMap(([path, load]) => (path.endsWith(`/${name}.ts`) ? [{ name, load }] : [])),
  );
}
