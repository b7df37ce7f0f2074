// Where followed games are kept. The background adds to them and the Review page reads, rates and deletes them.
import { check } from "../protocol/check.ts";
import { gameFormat, gameIdOf, type TabLog, tabLogSchema } from "../protocol/games.ts";
import { memory } from "./memory.ts";
import { forget, readEverything } from "./storage.ts";

/** Changes to games go in turn, across all of the extension's pages. */
export const withGames = <Result>(change: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request("games", change);

/** The newest first. */
export const keptGameIds = async (): Promise<number[]> =>
  Object.keys(await readEverything())
    .flatMap((key) => gameIdOf(key) ?? [])
    .sort((a, b) => b - a);

export async function forgetGames(ids: readonly number[]): Promise<void> {
  await Promise.all(ids.map((id) => forget(gameFormat(id))));
}

const keyOf = (tab: number) => `log:${tab}`;

export async function recallLog(tab: number): Promise<TabLog | null> {
  const log = check(tabLogSchema, await memory.get(keyOf(tab)));
  return log.ok ? log.value : null;
}

export const rememberLog = (tab: number, log: TabLog): Promise<void> => memory.set(keyOf(tab), log);
export const forgetLog = (tab: number): Promise<void> => withGames(() => memory.remove(keyOf(tab)));
