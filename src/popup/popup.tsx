import { Gamepad2, ImageUp, Keyboard, PanelRight, ScanLine, Settings, Smartphone } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../platform/messages.ts";
import { isAlwaysShown, isWebOrigin, setAlwaysShown } from "../platform/sites.ts";
import { t } from "../platform/text.ts";
import type { Unreachable } from "../protocol/unreachable.ts";
import type { Advisor } from "../ui/advisor/advisor.ts";
import { AdvisorView } from "../ui/advisor/advisor-view.tsx";
import { Announcer } from "../ui/advisor/announcer.tsx";
import { AlwaysShow } from "../ui/always-show.tsx";
import { IconButton, Notice } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Logo } from "../ui/logo.tsx";
import { ShortcutList, UnboundNotice } from "../ui/shortcut.tsx";
import { type CurrentTab, reachableTab, showOverlay } from "./current-tab.ts";
import type { Screenshots } from "./screenshot.ts";
import { ScreenshotView } from "./screenshot-view.tsx";

interface Props {
  advisor: Advisor;
  screenshots: Screenshots;
  /** A popup closes when it loses focus, so files are opened and dropped in a tab with the same view. */
  inTab: boolean;
}

function PictureStatus({ screenshots: { problem, opening, shown }, inTab }: Omit<Props, "advisor">) {
  if (opening.value) return <Notice tone="info">{t("picture.reading")}</Notice>;
  if (!problem.value) return inTab && !shown.value && <p class="drop-hint">{t("picture.drop")}</p>;
  const dismiss = () => {
    problem.value = null;
  };
  return <Notice tone="bad" onDismiss={dismiss}>{`${problem.value} ${t("picture.kept")}`}</Notice>;
}

function Help({ tab }: { tab: CurrentTab | Unreachable | undefined }) {
  // The permission would name the site after its incognito window has closed.
  const origin = typeof tab === "object" && !tab.incognito ? tab.origin : "";

  function always(show?: boolean) {
    if (show === undefined) return isAlwaysShown(origin);
    const answer = setAlwaysShown(origin, show);
    // Firefox puts its prompt behind the popup.
    if (show && import.meta.env.FIREFOX) close();
    return answer;
  }

  return (
    <div class="card popup-help">
      <ShortcutList />
      {isWebOrigin(origin) && <AlwaysShow always={always} />}
    </div>
  );
}

const openMirror = () => ask({ op: "open", page: "mirror" });

function UnreachableNotice({ cause }: { cause: Unreachable }) {
  return (
    <Notice tone="info">
      <p>
        {t(`unreachable.${cause}`)}{" "}
        <button type="button" class="link" onClick={openMirror}>
          {cause === "guarded" ? t("unreachable.offerOther") : t("unreachable.offer")}
        </button>
      </p>
    </Notice>
  );
}

export function Popup({ advisor, screenshots, inTab }: Props) {
  /** Undefined until it is known. */
  const [tab, setTab] = useState<CurrentTab | Unreachable | undefined>(undefined);
  const [helping, setHelping] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const screenshot = screenshots.shown.value;
  useEffect(() => void (inTab || reachableTab().then(setTab)), []);

  const show = async (follow: boolean) => ((await showOverlay({ follow })) ? close() : setTab("guarded"));

  function openPicked(input: HTMLInputElement) {
    void screenshots.open(input.files?.[0]);
    input.value = "";
  }

  return (
    <main class={inTab ? "popup in-tab stack" : "popup stack"}>
      <div class="toolbar">
        <h1 class="toolbar-start">
          <Logo />
          {t("extension.name")}
        </h1>
        {!inTab && (
          <IconButton
            icon={PanelRight}
            label={t("popup.show")}
            disabled={typeof tab === "string"}
            onClick={() => show(false)}
          />
        )}
        <IconButton icon={Keyboard} label={t("overlay.help")} pressed={helping} onClick={() => setHelping(!helping)} />
        <IconButton icon={Settings} label={t("options.open")} onClick={() => ask({ op: "open", page: "options" })} />
        <IconButton icon={Gamepad2} label={t("overlay.practice")} onClick={() => ask({ op: "open", page: "play" })} />
        <button type="button" class="button" title={t("mirror.open")} onClick={openMirror}>
          <Icon of={Smartphone} />
          {t("mirror.name")}
        </button>
        <button
          type="button"
          class={inTab ? "button primary" : "button"}
          aria-label={t("picture.open")}
          onClick={() => (inTab ? picker.current?.click() : ask({ op: "open", page: "picture" }))}
        >
          <Icon of={ImageUp} />
          {inTab ? t("picture.open") : t("picture.short")}
        </button>
        {inTab ? (
          <input
            ref={picker}
            type="file"
            accept="image/*"
            hidden
            onChange={(event) => openPicked(event.currentTarget)}
          />
        ) : (
          <button
            type="button"
            class="button primary"
            title={t("popup.followHint")}
            disabled={typeof tab === "string"}
            onClick={() => show(true)}
          >
            <Icon of={ScanLine} />
            {t("popup.follow")}
          </button>
        )}
      </div>
      {typeof tab === "string" && <UnreachableNotice cause={tab} />}
      {!inTab && <UnboundNotice />}
      {helping && <Help tab={tab} />}
      <PictureStatus screenshots={screenshots} inTab={inTab} />
      <div class="popup-body">
        {screenshot && <ScreenshotView screenshot={screenshot} advisor={advisor} onClose={screenshots.close} />}
        <AdvisorView
          advisor={advisor}
          hearsPage
          tools={!screenshot && <span class="muted">{t("picture.hint")}</span>}
        />
      </div>
      <Announcer advisor={advisor} />
    </main>
  );
}
