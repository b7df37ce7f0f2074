import { X } from "lucide";
import type { PhoneDealer } from "../blast/dealers.ts";
import { LiveView } from "../live/live-view.tsx";
import type { Opening } from "../live/panel-opening.ts";
import { ask } from "../platform/messages.ts";
import { isIncognito, isWebOrigin } from "../platform/sites.ts";
import { t } from "../platform/text.ts";
import { AlwaysShow } from "../ui/always-show.tsx";
import { IconButton } from "../ui/controls.tsx";
import { ShortcutList } from "../ui/shortcut.tsx";
import type { Focus } from "./focus.ts";
import type { OverlayState } from "./state.ts";

async function always(show?: boolean): Promise<boolean> {
  const answer = await ask({ op: "always", show });
  return "reply" in answer && answer.reply;
}

function Help() {
  return (
    <>
      <ShortcutList />
      <p class="muted">{t("overlay.helpText")}</p>
      {!isIncognito() && isWebOrigin(location.origin) && <AlwaysShow always={always} />}
      <div class="row">
        <button type="button" class="button" onClick={() => ask({ op: "open", page: "play" })}>
          {t("overlay.practice")}
        </button>
        <button type="button" class="button" onClick={() => ask({ op: "open", page: "options" })}>
          {t("options.open")}
        </button>
      </div>
    </>
  );
}

export interface Parts {
  state: OverlayState;
  opening: Opening;
  focus: Focus;
  /** The dealer of the page's game, where that is known. */
  dealer?: PhoneDealer;
}

export function Overlay({ focus, ...parts }: Parts) {
  const { shown } = parts.state;
  if (!shown.value) return null;

  function hide() {
    focus.handBack();
    shown.value = false;
  }

  return (
    <LiveView
      {...parts}
      help={<Help />}
      closer={<IconButton icon={X} label={t("overlay.hide")} onClick={hide} />}
      onAligned={focus.take}
      onEscape={focus.handBack}
    />
  );
}
