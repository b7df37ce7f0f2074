import { PencilRuler, Plus, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { countPieces, EMPTY_TRAY, type Tray } from "../../blast/position.ts";
import type { Shape } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { IconButton } from "../controls.tsx";
import { Icon } from "../icon.tsx";
import { Piece, pieceName } from "../piece.tsx";
import type { Advisor } from "./advisor.ts";
import { Library } from "./library.tsx";
import { PieceEditor } from "./piece-editor.tsx";

/** The first empty slot after `slot`, going round; null when all are full. */
function nextEmpty(tray: Tray, slot: number): number | null {
  return tray.map((_, step) => (slot + 1 + step) % tray.length).find((next) => !tray[next]) ?? null;
}

/** The three slots and, while one is active, the pieces to fill it with. */
export function TrayInput({ advisor, following }: { advisor: Advisor; following: boolean }) {
  const { pieces } = advisor.position.value;
  const variant = advisor.variant.value;
  const tray = EMPTY_TRAY.map((_, slot) => pieces[slot] ?? null);
  // The next deal of a followed game comes by itself.
  const firstToAsk = countPieces(tray) === 0 && (!following || advisor.game.value.doubts) ? 0 : null;
  const [active, setActive] = useState<number | null>(firstToAsk);
  const [drawing, setDrawing] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const picked = useRef<Tray | null>(null);

  // A tray that came from elsewhere (a step, undo, a paste) asks for pieces only if it has none.
  useEffect(() => {
    if (picked.current !== pieces) setActive(firstToAsk);
    picked.current = null;
  }, [pieces]);

  /** Focus goes to a slot whenever the control that holds it is about to leave. */
  function leaveTo(slot: number, next: number | null) {
    root.current?.querySelectorAll<HTMLElement>(".slot-button")[slot]?.focus();
    setDrawing(false);
    setActive(next);
  }

  function fill(slot: number, shape: Shape | null) {
    picked.current = tray.with(slot, shape);
    advisor.edit({ pieces: picked.current });
    const next = shape ? nextEmpty(picked.current, slot) : slot;
    if (next === null || drawing || !shape) leaveTo(next ?? slot, next);
    else setActive(next);
  }

  return (
    <div class="stack" ref={root}>
      <div class="slots">
        {tray.map((shape, slot) => {
          const order = (advisor.steps.value?.findIndex(({ move }) => move.piece === slot) ?? -1) + 1;
          return (
            <div class="slot" key={slot}>
              <button
                type="button"
                class={advisor.game.value.doubts?.pieces[slot] ? "slot-button warned" : "slot-button"}
                aria-label={t("tray.slot", { slot: slot + 1, piece: shape ? pieceName(shape) : t("tray.empty") })}
                aria-pressed={active === slot}
                onClick={() => setActive(active === slot && shape ? null : slot)}
              >
                {shape ? <Piece shape={shape} /> : <Icon of={Plus} />}
              </button>
              {order > 0 && (
                <span class={`step-number step-${order}`} aria-hidden="true">
                  {order}
                </span>
              )}
              {shape && (
                <IconButton icon={X} label={t("tray.remove", { slot: slot + 1 })} onClick={() => fill(slot, null)} />
              )}
            </div>
          );
        })}
      </div>
      {active !== null && drawing && (
        <PieceEditor
          start={tray[active] ?? null}
          onPick={(shape) => fill(active, shape)}
          onCancel={() => leaveTo(active, active)}
        />
      )}
      {active !== null && !drawing && (
        <>
          <Library key={variant} variant={variant} onPick={(shape) => fill(active, shape)} />
          <div class="row">
            <button
              type="button"
              class="button quiet"
              onClick={() => {
                leaveTo(active, active);
                setDrawing(true);
              }}
            >
              <Icon of={PencilRuler} />
              {t("tray.draw")}
            </button>
            <button type="button" class="button quiet" onClick={() => leaveTo(active, null)}>
              {t("common.done")}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
