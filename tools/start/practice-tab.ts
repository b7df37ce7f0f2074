import type { Devtools } from "../browser/devtools.ts";
import { waitFor } from "../browser/wait.ts";

interface Tab {
  readonly targetId: string;
  readonly url: string;
}

/** Leaves the window with one tab, on the Practice game. */
export async function showPractice(devtools: Devtools, extensionId: string): Promise<void> {
  const practice = `chrome-extension://${extensionId}/play.html`;
  const tabs = async () =>
    (await devtools.send<{ targetInfos: Tab[] }>("Target.getTargets", { filter: [{ type: "page" }] })).targetInfos;
  // Loading over the pipe is an install each time, so the extension opens the tab itself.
  await waitFor("the Practice tab", async () => (await tabs()).some(({ url }) => url.startsWith(practice)));
  for (const { targetId, url } of await tabs()) {
    if (url === "about:blank") await devtools.send("Target.closeTarget", { targetId });
  }
}
