import { onCommand } from "../platform/commands.ts";
import { forgetLog } from "../platform/games.ts";
import { onRequest } from "../platform/messages.ts";
import { onInstalled, openPage, openPopup } from "../platform/pages.ts";
import { obstacleIn, onTabClosed, onTabLoaded } from "../platform/tabs.ts";
import { nudgeOverlay, restoreOverlay } from "./overlays.ts";
import { answerRequest } from "./requests.ts";
import { forgetTab } from "./tab-states.ts";

/** Listeners are added at once: an event that wakes the worker reaches only those. */
export function startBackground(): void {
  onInstalled(() => openPage("play"));
  onRequest(answerRequest);
  onTabClosed(forgetTab);
  onTabClosed(forgetLog);
  onCommand(async (command, tab) => {
    // The popup explains why a page cannot have the overlay, and solves without it. Failing that, Mirror explains.
    if ((await nudgeOverlay(tab, command)) || (await openPopup())) return;
    const cause = await obstacleIn(tab);
    if (cause && cause !== "guarded") await openPage("mirror", `#${cause}`);
  });
  onTabLoaded(restoreOverlay);
}
