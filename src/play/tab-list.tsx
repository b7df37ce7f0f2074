import { t } from "../platform/text.ts";
import type { PlayTab } from "./tabs.ts";

export const PANEL_ID = "play-panel";
export const tabId = ({ name }: PlayTab): string => `play-tab-${name}`;

/** The tabs only change the URL hash, so that links and the Back button work too. */
export function TabList({ tabs, selected }: { tabs: readonly PlayTab[]; selected: PlayTab }) {
  const select = (tab: PlayTab) => {
    location.hash = tab.name;
    document.getElementById(tabId(tab))?.focus();
  };
  const onKeyDown = (event: KeyboardEvent, index: number) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const tab = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!tab || event.altKey || event.metaKey) return;
    event.preventDefault();
    select(tab);
  };
  return (
    <div class="play-tabs" role="tablist" aria-label={t("play.games")}>
      {tabs.map((tab, index) => (
        <button
          key={tab.name}
          id={tabId(tab)}
          type="button"
          role="tab"
          aria-selected={tab === selected}
          aria-controls={tab === selected ? PANEL_ID : undefined}
          tabIndex={tab === selected ? 0 : -1}
          onClick={() => select(tab)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {t(`play.tabs.${tab.name}`)}
        </button>
      ))}
    </div>
  );
}
