import * as v from "valibot";
import { memory } from "../platform/memory.ts";
import { check } from "../protocol/check.ts";
import { type TabState, tabStateSchema } from "../protocol/messages.ts";

const recordSchema = v.object({ origin: v.string(), state: tabStateSchema });
const keyOf = (tab: number) => `tab:${tab}`;

async function recordOf(tab: number) {
  const record = check(recordSchema, await memory.get(keyOf(tab)));
  return record.ok ? record.value : null;
}

export const rememberTab = (tab: number, origin: string, state: TabState) => memory.set(keyOf(tab), { origin, state });
export const forgetTab = (tab: number) => memory.remove(keyOf(tab));

/** A tab that went on to another site gets nothing of the earlier one. */
export async function recallTab(tab: number, origin: string): Promise<TabState | null> {
  const record = await recordOf(tab);
  return record?.origin === origin ? record.state : null;
}
