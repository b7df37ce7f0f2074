import { toBoardUnits } from "../grid/rect.ts";
import { t } from "../platform/text.ts";
import { VariantSwitch } from "../ui/variant-switch.tsx";
import type { Aligning, LiveState } from "./follower.ts";
import { OutlineEditor } from "./outline-editor.tsx";

/** Aligning by hand: an outline on the board and, where the reader needs one, a box around the tray. */
export function alignByHand(state: LiveState, onEnd: (boxesDrawn: boolean) => void) {
  const set = (next: Aligning | null) => {
    state.aligning.value = next;
  };

  function end(boxesDrawn: boolean) {
    set(null);
    onEnd(boxesDrawn);
  }

  return {
    cancel: () => end(false),

    start(withTray: boolean) {
      const { width, height } = state.placing.viewport.value;
      // Small, so that a new outline leaves the corners of the game's board free to drag from.
      const side = Math.min(width, height) / 4;
      const board = state.placing.board.value ?? {
        x: (width - side) / 2,
        y: (height - side) / 2,
        width: side,
        height: side,
      };
      set({ board, tray: null, withTray });
    },

    keep() {
      if (!state.aligning.value) return;
      const { board, tray, withTray } = state.aligning.value;
      if (withTray && !tray) {
        const top = Math.min(board.y + board.height * 1.05, state.placing.viewport.value.height - board.height / 3);
        return set({ board, withTray, tray: { ...board, y: top, height: board.height / 3 } });
      }
      state.placing.alignTo(board, { keep: true });
      state.send({ kind: "aligned" });
      if (tray) state.site.change({ trayBox: toBoardUnits(tray, board) });
      end(withTray);
    },
  };
}

interface Props {
  state: LiveState;
  aligning: Aligning;
  actions: ReturnType<typeof alignByHand>;
}

export function AligningOutline({ state, aligning, actions }: Props) {
  const part = aligning.tray ? "tray" : "board";
  return (
    <OutlineEditor
      key={part}
      part={part}
      variant={state.advisor.variant.value}
      rect={aligning.tray ?? aligning.board}
      onKeep={actions.keep}
      onChange={(rect) => {
        state.aligning.value = { ...aligning, [part]: rect };
      }}
    />
  );
}

export function AligningHelp({ state: { advisor }, aligning, actions }: Props) {
  return (
    <>
      {!aligning.tray && <VariantSwitch value={advisor.variant.value} onChange={advisor.switchTo} />}
      <p>{aligning.tray ? t("boxes.tray") : t("align.hint")}</p>
      <p class="muted">{t("align.keys")}</p>
      <div class="row">
        <button type="button" class="button" onClick={actions.cancel}>
          {t("common.cancel")}
        </button>
        <button type="button" class="button primary" onClick={actions.keep}>
          {aligning.withTray && !aligning.tray ? t("boxes.next") : t("common.done")}
        </button>
      </div>
    </>
  );
}
