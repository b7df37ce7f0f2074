import { signal } from "@preact/signals";
import { type GameRecord, textsOf } from "../coach/record.ts";
import { type ReviewedTurn, summaryOf } from "../coach/review.ts";
import { forgetGames, keptGameIds, recallLog, withGames } from "../platform/games.ts";
import { load, save } from "../platform/storage.ts";
import { gameFormat, type KeptGame } from "../protocol/games.ts";
import { jobWorker } from "../ui/worker.ts";

export interface Entry {
  /** Null for the game of an incognito tab, which is not stored. */
  readonly id: number | null;
  readonly game: KeptGame;
}

export interface KeptEntry extends Entry {
  readonly id: number;
}

export type Analysis =
  | { readonly kind: "loading" | "empty" | "missing" }
  | { readonly kind: "running"; readonly entry: Entry; readonly done: number; readonly all: number }
  | { readonly kind: "failed"; readonly entry: Entry; readonly cause: string }
  | { readonly kind: "done"; readonly entry: Entry; readonly turns: readonly ReviewedTurn[] };

async function loadGames(): Promise<KeptEntry[]> {
  const entries = await Promise.all(
    (await keptGameIds()).map(async (id) => ({ id, game: await load(gameFormat(id)) })),
  );
  return entries.flatMap(({ id, game }) => (game ? { id, game } : []));
}

/** The address names a kept game as `#game=ID`, and that of an incognito tab as `#tab=ID`. With neither it is the latest. */
async function chosenAmong(games: readonly KeptEntry[]): Promise<Entry | undefined> {
  const address = new URLSearchParams(location.hash.slice(1));
  if (address.has("game")) return games.find(({ id }) => String(id) === address.get("game"));
  if (!address.has("tab")) return games[0];
  const game = (await recallLog(Number(address.get("tab"))))?.unstored;
  return game ? { id: null, game } : undefined;
}

/** The kept games, and the analysis of the one that the address names. */
export function openKeptGames() {
  const games = signal<readonly KeptEntry[]>([]);
  const analysis = signal<Analysis>({ kind: "loading" });
  const worker = jobWorker<GameRecord, ReviewedTurn[], number>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  let refreshing = new AbortController();

  async function keepSummary({ id, game }: Entry, turns: readonly ReviewedTurn[]): Promise<void> {
    if (id === null) return;
    const rated = { ...game, summary: summaryOf(turns) };
    games.value = games.value.map((entry) => (entry.id === id ? { id, game: rated } : entry));
    await withGames(async () => {
      // It may have been played on, or deleted, meanwhile.
      if ((await load(gameFormat(id)))?.turns === game.turns) await save(gameFormat(id), rated);
    });
  }

  async function analyse(entry: Entry, signal: AbortSignal): Promise<void> {
    const shown = analysis.value;
    if (shown.kind === "done" && shown.entry.id === entry.id && shown.entry.game.turns === entry.game.turns) return;
    const all = textsOf(entry.game).length;
    const onProgress = (done: number) => {
      analysis.value = { kind: "running", entry, done, all };
    };
    onProgress(0);
    const outcome = await worker.run(entry.game, { signal, onProgress });
    if (outcome.kind === "failed") analysis.value = { kind: "failed", entry, cause: outcome.cause };
    if (outcome.kind !== "answered") return;
    analysis.value = { kind: "done", entry, turns: outcome.answer };
    await keepSummary(entry, outcome.answer);
  }

  /** A page that is out of sight does no work, as a game may be in front of it. */
  async function refresh(): Promise<void> {
    refreshing.abort();
    if (document.hidden) return;
    refreshing = new AbortController();
    const { signal } = refreshing;
    const kept = await withGames(loadGames);
    const entry = await chosenAmong(kept);
    if (signal.aborted) return;
    games.value = kept;
    if (entry) await analyse(entry, signal);
    else analysis.value = { kind: location.hash ? "missing" : "empty" };
    for (const unrated of signal.aborted ? [] : games.value.filter(({ game }) => !game.summary)) {
      const outcome = await worker.run(unrated.game, { signal });
      if (outcome.kind === "answered") await keepSummary(unrated, outcome.answer);
    }
  }

  addEventListener("hashchange", refresh);
  document.addEventListener("visibilitychange", refresh);
  void refresh();

  return {
    games,
    analysis,
    async remove(ids: readonly number[]): Promise<void> {
      await withGames(() => forgetGames(ids));
      if (ids.some((id) => location.hash === `#game=${id}`)) history.replaceState(null, "", location.pathname);
      await refresh();
    },
  };
}

export type KeptGames = ReturnType<typeof openKeptGames>;
