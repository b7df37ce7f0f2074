import { signal } from "@preact/signals";
import { browser } from "wxt/browser";
import { type StoredFormat, seal, setAsideKey, unseal } from "../protocol/stored.ts";

/** What last went wrong with storage in this page, for its notice. */
export const storageTrouble = signal<"damaged" | "newer" | "unwritable" | null>(null);

/** Keys whose unreadable data could not be copied aside. Writing them would destroy it. */
const guarded = new Set<string>();

async function setAside(key: string, stored: unknown): Promise<void> {
  guarded.add(key);
  await browser.storage.local.set({ [setAsideKey(key, Date.now())]: stored });
  await browser.storage.local.remove(key);
  guarded.delete(key);
}

/** Never fails: unreadable data is set aside, with a notice, and the fresh value takes its place. */
export async function load<Value>(format: StoredFormat<Value>): Promise<Value> {
  try {
    const { [format.key]: stored } = await browser.storage.local.get(format.key);
    if (stored === undefined) return format.fresh;
    const opened = unseal(format, stored);
    if (opened.kind === "opened") return opened.value;
    await setAside(format.key, stored);
    storageTrouble.value = opened.kind;
  } catch {
    storageTrouble.value = "unwritable";
  }
  return format.fresh;
}

/** Never fails: a refused write becomes a notice. */
export async function save<Value>(format: StoredFormat<Value>, value: Value): Promise<void> {
  try {
    if (guarded.has(format.key)) throw new Error("The stored data has not been set aside.");
    await browser.storage.local.set({ [format.key]: seal(format, value) });
    if (storageTrouble.peek() === "unwritable" && guarded.size === 0) storageTrouble.value = null;
  } catch {
    storageTrouble.value = "unwritable";
  }
}

/** Reports each change of a stored value, by this page or another, until `until` aborts. */
export function watch<Value>(format: StoredFormat<Value>, report: (value: Value) => void, until?: AbortSignal): void {
  const listener = (changes: Record<string, { newValue?: unknown }>) => {
    const change = changes[format.key];
    if (!change) return;
    if (change.newValue === undefined) return report(format.fresh);
    const opened = unseal(format, change.newValue);
    if (opened.kind === "opened") report(opened.value);
    else void load(format);
  };
  browser.storage.local.onChanged.addListener(listener);
  until?.addEventListener("abort", () => {
    if (browser.runtime?.id) browser.storage.local.onChanged.removeListener(listener);
  });
}

export const readEverything = (): Promise<Record<string, unknown>> => browser.storage.local.get(null);

/** One write, so that either all records are stored or none. Rejects when storage is full. */
export const writeRecords = (records: Record<string, unknown>): Promise<void> => browser.storage.local.set(records);

export const forget = ({ key }: StoredFormat<unknown>): Promise<void> => browser.storage.local.remove(key);

/** The result stops listening. */
export function onAnyChange(listener: () => void): () => void {
  browser.storage.local.onChanged.addListener(listener);
  return () => browser.storage.local.onChanged.removeListener(listener);
}
