import "./play.css";
import { ChartLine, Settings } from "lucide";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { openPage, packagedUrl, showPage } from "../platform/pages.ts";
import { t } from "../platform/text.ts";
import { IconButton, Notice } from "../ui/controls.tsx";
import { StorageNotice } from "../ui/storage-notice.tsx";
import { PANEL_ID, TabList, tabId } from "./tab-list.tsx";
import type { PlayTab } from "./tabs.ts";

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}

function LoadedTab({ tab }: { tab: PlayTab }) {
  const [loaded, setLoaded] = useState<{ Tab: ComponentType } | "loading" | "failed">("loading");
  useEffect(() => {
    document.title = t("play.title", { tab: t(`play.tabs.${tab.name}`) });
    tab.load().then(
      (Tab) => setLoaded({ Tab }),
      () => setLoaded("failed"),
    );
  }, [tab]);
  if (loaded === "loading") return null;
  return loaded === "failed" ? <Notice tone="bad">{t("play.loadFailed")}</Notice> : <loaded.Tab />;
}

export function PlayPage({ tabs }: { tabs: readonly PlayTab[] }) {
  const hash = useHash();
  const selected = tabs.find(({ name }) => hash === `#${name}`) ?? tabs[0];
  if (!selected) return null;
  return (
    <>
      <header class="play-header">
        <h1>
          <img src={packagedUrl("icons/96.png")} alt="" width={32} height={32} />
          <span>{t("extension.name")}</span>
        </h1>
        {tabs.length > 1 && <TabList tabs={tabs} selected={selected} />}
        <div class="play-actions">
          <IconButton
            icon={ChartLine}
            label={t("review.open")}
            onClick={() => showPage("review", "", { active: true })}
          />
          <IconButton icon={Settings} label={t("options.open")} onClick={() => openPage("options")} />
        </div>
      </header>
      <main>
        <div {...(tabs.length > 1 && { id: PANEL_ID, role: "tabpanel", "aria-labelledby": tabId(selected) })}>
          <LoadedTab key={selected.name} tab={selected} />
        </div>
        <div class="play-notices">
          <StorageNotice />
        </div>
      </main>
    </>
  );
}
