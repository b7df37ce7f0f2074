import { keyOf } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { Notice } from "../controls.tsx";
import { Piece, pieceName } from "../piece.tsx";
import { useShortcut } from "../shortcut.tsx";
import type { Advisor } from "./advisor.ts";

/** Asks the player to check a reading before any advice is given on it. */
export function DoubtsView({ advisor, onChecked }: { advisor: Advisor; onChecked: () => void }) {
  const nextKeys = useShortcut("next");
  const { position, doubts } = advisor.game.value;
  const marked = doubts?.cells.length || doubts?.pieces.some(Boolean);
  const checked = (change: () => void) => () => {
    change();
    onChecked();
  };
  return (
    <div class="stack">
      <Notice tone="warn">{marked ? t("doubts.marked") : t("doubts.general")}</Notice>
      {doubts?.pieces.map(
        (others, slot) =>
          others &&
          others.length > 0 && (
            <div key={slot} class="alternatives">
              <span class="muted">{t("doubts.alternatives", { slot: slot + 1 })}</span>
              {others.map((shape) => (
                <button
                  key={keyOf(shape)}
                  type="button"
                  class="button"
                  aria-label={t("tray.slot", { slot: slot + 1, piece: pieceName(shape) })}
                  onClick={checked(() => advisor.edit({ pieces: position.pieces.with(slot, shape) }))}
                >
                  <Piece shape={shape} />
                </button>
              ))}
            </div>
          ),
      )}
      <button type="button" class="button primary" title={nextKeys} onClick={checked(advisor.confirm)}>
        {t("doubts.confirm")}
      </button>
    </div>
  );
}
