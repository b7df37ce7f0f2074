import { onInstalled, openPage } from "../platform/pages.ts";

export function startBackground(): void {
  onInstalled(() => openPage("play"));
}
