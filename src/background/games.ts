import { type Log, logged } from "../coach/log.ts";
import { type GameRecord, hasEnded } from "../coach/record.ts";
import { forgetGames, keptGameIds, recallLog, rememberLog, withGames } from "../platform/games.ts";
import { showPage } from "../platform/pages.ts";
import { load, save } from "../platform/storage.ts";
import { gameFormat, MOST_GAMES, type SightedRequest } from "../protocol/games.ts";
import { SETTINGS } from "../protocol/settings.ts";

interface Tab {
  readonly id: number;
  readonly incognito: boolean;
}

/** Makes room for one more game. Its id is the latest even if the clock has been set back. */
async function newGameId(): Promise<number> {
  const ids = await keptGameIds();
  await forgetGames(ids.slice(MOST_GAMES - 1));
  return Math.max(Date.now(), (ids[0] ?? 0) + 1);
}

/** Behind the game, whose player may want to play on. */
async function offerReview(id: number): Promise<void> {
  if ((await load(SETTINGS)).reviewAtEnd !== false) await showPage("review", `#game=${id}`, { active: false });
}

/** Adds to a tab's log, and gives the record that the last position belongs to. */
export const addSightings = ({ sightings, dealt }: SightedRequest, tab: Tab, origin: string) =>
  withGames(async (): Promise<GameRecord | null> => {
    const recalled = await recallLog(tab.id);
    const known = recalled?.origin === origin ? recalled : null;
    let id = known?.id ?? null;
    // A game that the player has deleted stays so: what follows of it is a new one.
    const before = id === null ? (known?.unstored ?? null) : await load(gameFormat(id));
    let log: Log = { game: before, next: known?.next ?? null };
    for (const sighting of sightings) {
      const { isNew, ...later } = logged(log, sighting, dealt);
      if (isNew && !tab.incognito) id = await newGameId();
      if (id !== null && later.game && later.game.turns !== log.game?.turns) await save(gameFormat(id), later.game);
      log = later;
    }
    await rememberLog(tab.id, { origin, id, unstored: tab.incognito ? log.game : null, next: log.next });
    if (id !== null && log.game && log.game.turns !== before?.turns && hasEnded(log.game)) void offerReview(id);
    return log.next ?? log.game;
  });

/** Opens the Review page on this tab's game, or on the latest if it has none. */
export async function openReview(tab: Tab): Promise<void> {
  const log = await withGames(() => recallLog(tab.id));
  await showPage("review", log?.unstored ? `#tab=${tab.id}` : log?.id ? `#game=${log.id}` : "", { active: true });
}
