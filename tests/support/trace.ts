import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { button, expand, pill } from "./panel.ts";

/** Uses "Save a trace" in Help. */
export async function saveTrace(page, path) {
  await expand(page);
  await button(page, "Help and shortcuts").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save a trace").click()]);
  await download.saveAs(path);
}

/** A broken page may never answer. In milliseconds. */
const EVIDENCE_TIME = 8000;

/** Leaves a failed test's screen in its folder, and the trace of its game if one is followed. */
export async function keepEvidence(page, folder) {
  const keep = async () => {
    await page.screenshot({ path: join(folder, "screen.png") });
    if (await pill(page).isVisible()) await saveTrace(page, join(folder, "trace.json"));
  };
  await Promise.race([keep().catch(() => {}), sleep(EVIDENCE_TIME, null, { ref: false })]);
}
