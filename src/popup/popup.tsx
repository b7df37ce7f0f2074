import { Gamepad2, Keyboard, PanelRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ask, sendNudge } from "../platform/messages.ts";
import { activeTab, canInject } from "../platform/tabs.ts";
import { t } from "../platform/text.ts";
import type { Advisor } from "../ui/advisor/advisor.ts";
import { AdvisorView } from "../ui/advisor/advisor-view.tsx";
import { Announcer } from "../ui/advisor/announcer.tsx";
import { IconButton, Notice } from "../ui/controls.tsx";
import { Logo } from "../ui/logo.tsx";
import { ShortcutList } from "../ui/shortcut.tsx";

/** The current tab, or null where the overlay cannot run. */
async function reachableTab(): Promise<number | null> {
  const tab = await activeTab();
  return tab !== undefined && ((await sendNudge(tab, "ping")) || (await canInject(tab))) ? tab : null;
}

export function Popup({ advisor }: { advisor: Advisor }) {
  const [tab, setTab] = useState<number | null | undefined>(undefined);
  const [helping, setHelping] = useState(false);
  useEffect(() => void reachableTab().then(setTab), []);

  async function showOverlay() {
    const target = tab ?? (await reachableTab());
    const answer = target !== null && (await ask({ op: "show", tab: target }));
    if (answer && "reply" in answer && answer.reply.shown) close();
    else setTab(null);
  }

  return (
    <main class="popup stack">
      <div class="toolbar">
        <h1 class="toolbar-start">
          <Logo />
          {t("extension.name")}
        </h1>
        <IconButton icon={Keyboard} label={t("overlay.help")} pressed={helping} onClick={() => setHelping(!helping)} />
        <IconButton icon={Gamepad2} label={t("overlay.practice")} onClick={() => ask({ op: "open", page: "play" })} />
        <button type="button" class="button primary" disabled={tab === null} onClick={showOverlay}>
          <PanelRight aria-hidden />
          {t("popup.show")}
        </button>
      </div>
      {tab === null && <Notice tone="info">{t("popup.restricted")}</Notice>}
      {helping && (
        <div class="card">
          <ShortcutList />
        </div>
      )}
      <AdvisorView advisor={advisor} tools={<span class="muted">{t("popup.hint")}</span>} />
      <Announcer advisor={advisor} />
    </main>
  );
}
