import { ChevronDown, ChevronUp, CircleHelp, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../platform/messages.ts";
import { isWebOrigin } from "../platform/sites.ts";
import { t } from "../platform/text.ts";
import { AlwaysShow } from "../ui/always-show.tsx";
import { ARROWS } from "../ui/arrows.ts";
import { IconButton } from "../ui/controls.tsx";
import { Logo } from "../ui/logo.tsx";
import { ShortcutList } from "../ui/shortcut.tsx";
import { followDrag } from "./drag.ts";
import { keepInView, PANEL_WIDTH, type Place } from "./placement.ts";
import type { OverlayState } from "./state.ts";

/** In CSS pixels. */
const KEY_STEP = 20;

async function always(show?: boolean): Promise<boolean | null> {
  const answer = await ask({ op: "always", show });
  return "reply" in answer ? answer.reply : null;
}

const reveal = (element: Element | null) => void element?.scrollIntoView({ block: "nearest" });

function Help() {
  return (
    <div class="stack panel-help" ref={reveal}>
      <ShortcutList />
      <p class="muted">{t("overlay.helpText")}</p>
      {isWebOrigin(location.origin) && <AlwaysShow always={always} />}
      <div class="row">
        <button type="button" class="button" onClick={() => ask({ op: "open", page: "play" })}>
          {t("overlay.practice")}
        </button>
        <button type="button" class="button" onClick={() => ask({ op: "open", page: "options" })}>
          {t("options.open")}
        </button>
      </div>
    </div>
  );
}

interface Props {
  state: OverlayState;
  /** The body says why there are no ghosts, which a collapsed panel must not hide in silence. */
  hasNotice: boolean;
  onHide: () => void;
  /** Stays in view when the panel is collapsed. */
  status: ComponentChildren;
  children: ComponentChildren;
}

/** The window around the advice: it can be moved, collapsed and hidden. */
export function Panel({ state, hasNotice, onHide, status, children }: Props) {
  const [dragged, setDragged] = useState<Place | null>(null);
  const [helping, setHelping] = useState(false);
  const { collapsed } = state.site.current.value;
  const place = dragged ?? state.place.value;
  const fold = () => state.site.change({ collapsed: !collapsed });
  const moved = (dx: number, dy: number) =>
    keepInView({ right: place.right - dx, top: place.top + dy }, state.viewport.value);

  function drag(down: PointerEvent) {
    let panel: Place | null = null;
    followDrag(
      down,
      (dx, dy) => {
        panel = moved(dx, dy);
        setDragged(panel);
      },
      () => {
        if (panel) state.site.change({ panel });
        setDragged(null);
      },
    );
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    state.site.change({ panel: moved(step.col * KEY_STEP, step.row * KEY_STEP) });
  }

  return (
    <section
      class="panel"
      aria-label={t("extension.name")}
      style={{ right: `${place.right}px`, "--top": `${place.top}px`, width: `${PANEL_WIDTH}px` }}
    >
      <div class="panel-bar">
        <button type="button" class="panel-grip" title={t("overlay.move")} onPointerDown={drag} onKeyDown={nudge}>
          <Logo />
          {t("extension.name")}
        </button>
        {status}
        {collapsed && hasNotice && (
          <button type="button" class="watching warn" title={t("watch.checkHint")} onClick={fold}>
            {t("watch.check")}
          </button>
        )}
        {!collapsed && (
          <IconButton
            icon={CircleHelp}
            label={t("overlay.help")}
            pressed={helping}
            onClick={() => setHelping(!helping)}
          />
        )}
        <IconButton
          icon={collapsed ? ChevronDown : ChevronUp}
          label={collapsed ? t("overlay.expand") : t("overlay.collapse")}
          onClick={fold}
        />
        <IconButton icon={X} label={t("overlay.hide")} onClick={onHide} />
      </div>
      <div class="panel-body stack" hidden={collapsed}>
        {helping && <Help />}
        {children}
      </div>
    </section>
  );
}
