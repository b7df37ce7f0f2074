import { Download, Trash2 } from "lucide";
import { useRef, useState } from "preact/hooks";
import { textsOf } from "../coach/record.ts";
import { formatBackup } from "../options/backup.ts";
import { t } from "../platform/text.ts";
import { gameFormat } from "../protocol/games.ts";
import { seal } from "../protocol/stored.ts";
import { IconButton } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Icon } from "../ui/icon.tsx";
import { changeSettings, settings } from "../ui/settings.ts";
import { variantName } from "../ui/variant-switch.tsx";
import type { KeptEntry, KeptGames } from "./kept-games.ts";
import { accuracyText, dateText } from "./wording.ts";

/** An export file like that of the options, which import it. */
function exportGames(games: readonly KeptEntry[]): void {
  const records = games.map(({ id, game }) => [gameFormat(id).key, seal(gameFormat(id), game)]);
  download("ghostgrid-games.json", formatBackup(Object.fromEntries(records), Date.now()));
}

export function GameList({ kept }: { kept: KeptGames }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [confirming, setConfirming] = useState(false);
  const [games, analysis] = [kept.games.value, kept.analysis.value];
  const shown = "entry" in analysis ? analysis.entry.id : null;

  function remove(ids: readonly number[]) {
    heading.current?.focus();
    void kept.remove(ids);
  }

  return (
    <section class="card stack" aria-labelledby="games">
      <h2 id="games" ref={heading} tabIndex={-1}>
        {t("review.games.title")}
      </h2>
      <ul class="games">
        {games.map(({ id, game }) => (
          <li key={id}>
            <a href={`#game=${id}`} aria-current={id === shown ? "page" : undefined}>
              <span>
                {dateText(id)}
                <small class="muted">
                  {t("review.games.summary", textsOf(game).length, { variant: variantName(game.variant) })}
                </small>
              </span>
              <b>{accuracyText(game.summary?.accuracy)}</b>
            </a>
            <IconButton
              icon={Trash2}
              label={t("review.games.delete", { date: dateText(id) })}
              onClick={() => remove([id])}
            />
          </li>
        ))}
      </ul>
      {games.length > 0 && (
        <div class="row">
          <button type="button" class="button" onClick={() => exportGames(games)}>
            <Icon of={Download} />
            {t("review.games.export")}
          </button>
          <button
            type="button"
            class={confirming ? "button bad" : "button"}
            onClick={() => (confirming ? remove(games.map(({ id }) => id)) : setConfirming(true))}
            onBlur={() => setConfirming(false)}
          >
            {t(confirming ? "review.games.reallyDelete" : "review.games.deleteAll")}
          </button>
        </div>
      )}
      <label class="choice">
        <input
          type="checkbox"
          checked={settings.value.reviewAtEnd !== false}
          onChange={(event) => changeSettings({ reviewAtEnd: event.currentTarget.checked })}
        />
        {t("review.games.atEnd")}
      </label>
    </section>
  );
}
