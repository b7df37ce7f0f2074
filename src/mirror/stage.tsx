import { X } from "lucide";
import { useCallback, useState } from "preact/hooks";
import { LiveView } from "../live/live-view.tsx";
import { boxStyle } from "../live/outline-editor.tsx";
import { ask } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { IconButton, Notice } from "../ui/controls.tsx";
import type { Mirror } from "./mirror.ts";
import { STRIPES } from "./own-picture.ts";
import type { Following } from "./state.ts";

const STRIPE_COLOURS = Object.fromEntries(STRIPES.map((levels, at) => [`--stripe-${at + 1}`, `rgb(${levels})`]));

function Help({ site }: Pick<Mirror, "site">) {
  const [isForgotten, setForgotten] = useState(false);

  function forgetGame() {
    site.change({ look: undefined, dealt: undefined, trayBox: undefined, variant: undefined });
    setForgotten(true);
  }

  return (
    <>
      <p class="muted">{t("mirror.help")}</p>
      <div class="row">
        <button type="button" class="button" onClick={forgetGame}>
          {t("mirror.forget")}
        </button>
        <button type="button" class="button" onClick={() => ask({ op: "open", page: "options" })}>
          {t("options.open")}
        </button>
      </div>
      {isForgotten && <Notice tone="good">{t("mirror.forgotten")}</Notice>}
    </>
  );
}

function Picture({ following: { share, layout, video, showsPicture } }: { following: Following }) {
  const play = useCallback(
    (element: HTMLVideoElement | null) => {
      if (element) element.srcObject = share.stream;
    },
    [share],
  );
  const { picture } = layout.value;
  const inPicture = { ...video.value, x: video.value.x - picture.x, y: video.value.y - picture.y };
  return showsPicture.value ? (
    <div class="picture" style={boxStyle(picture)} role="img" aria-label={t("mirror.picture")}>
      <video ref={play} style={boxStyle(inPicture)} autoPlay muted disablePictureInPicture />
    </div>
  ) : (
    <p class="no-picture muted" style={boxStyle(picture)}>
      {t("mirror.searching")}
    </p>
  );
}

/** The live picture with its ghosts and panel. It fills the tab or the floating window. */
export function Stage({ mirror, following }: { mirror: Mirror; following: Following }) {
  const { share, state, opening, layout } = following;
  const { picture, panel } = layout.value;
  const { width, top } = following.room.value;
  const float = mirror.float.value;
  return (
    <main class={share.isScreen ? "stage bordered" : "stage"} style={STRIPE_COLOURS}>
      <Picture following={following} />
      <LiveView
        state={state}
        opening={opening}
        layout={{ keepClear: [picture, { x: 0, y: 0, width, height: top }], home: panel }}
        help={<Help site={mirror.site} />}
        closer={float && <IconButton icon={X} label={t("mirror.dock")} onClick={() => float.close()} />}
      />
    </main>
  );
}
