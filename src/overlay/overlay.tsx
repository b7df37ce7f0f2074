import { Frame } from "lucide-preact";
import type { CssRect } from "../grid/rect.ts";
import { t } from "../platform/text.ts";
import { AdvisorView } from "../ui/advisor/advisor-view.tsx";
import { Announcer } from "../ui/advisor/announcer.tsx";
import { Notice } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import type { Focus } from "./focus.ts";
import { boxStyle, FrameEditor } from "./frame-editor.tsx";
import { Panel } from "./panel.tsx";
import type { Viewport } from "./placement.ts";
import type { OverlayState } from "./state.ts";

/** Small, so that a new frame leaves the corners of the game's board free to drag from. */
function firstFrame({ width, height }: Viewport): CssRect {
  const side = Math.min(width, height) / 4;
  return { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
}

function BoardGhosts({ state }: { state: OverlayState }) {
  const [board, steps] = [state.draft.value ?? state.board.value, state.advisor.steps.value];
  return (
    board &&
    steps && (
      <div class="game-board" style={boxStyle(board)}>
        <Ghosts steps={steps} onGame />
      </div>
    )
  );
}

export function Overlay({ state, focus }: { state: OverlayState; focus: Focus }) {
  const { advisor, draft, shown, site } = state;
  if (!shown.value) return null;

  const setDraft = (rect: CssRect | null) => {
    draft.value = rect;
  };
  const align = () => setDraft(state.board.value ?? firstFrame(state.viewport.value));

  function stopAligning(keep: boolean) {
    if (keep && draft.value) state.alignTo(draft.value);
    setDraft(null);
    focus.take();
  }

  function hide() {
    focus.handBack();
    shown.value = false;
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    if (draft.value) stopAligning(false);
    else focus.handBack();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys belong to the controls inside.
    <div onKeyDown={onKeyDown}>
      <BoardGhosts state={state} />
      {draft.value && <FrameEditor rect={draft.value} onChange={setDraft} onKeep={() => stopAligning(true)} />}
      <Panel state={state} onHide={hide}>
        {draft.value ? (
          <>
            <p>{t("align.hint")}</p>
            <p class="muted">{t("align.keys")}</p>
            <div class="row">
              <button type="button" class="button" onClick={() => stopAligning(false)}>
                {t("common.cancel")}
              </button>
              <button type="button" class="button primary" onClick={() => stopAligning(true)}>
                {t("common.done")}
              </button>
            </div>
          </>
        ) : (
          <>
            {!state.board.value && advisor.steps.value && (
              <Notice tone="info">{site.current.value.frame ? t("align.lost") : t("align.prompt")}</Notice>
            )}
            <AdvisorView
              advisor={advisor}
              tools={
                <button
                  type="button"
                  class={state.board.value ? "button quiet" : "button quiet primary"}
                  onClick={align}
                >
                  <Frame aria-hidden />
                  {t("align.open")}
                </button>
              }
            />
          </>
        )}
      </Panel>
      <Announcer advisor={advisor} />
    </div>
  );
}
