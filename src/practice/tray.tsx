import { TRAY_SLOTS, type Tray } from "../blast/position.ts";
import { keyOf } from "../grid/shape.ts";
import { t } from "../platform/text.ts";
import { pieceName } from "../ui/piece.tsx";
import { Piece } from "./blocks.tsx";
import type { Hand } from "./hand.ts";
import type { SlotInput } from "./use-hand.ts";

const SLOTS = Array.from({ length: TRAY_SLOTS }, (_, piece) => piece);

export const KEYS_HINT_ID = "practice-keys";

export function TrayView({ pieces, hand, input }: { pieces: Tray; hand: Hand | null; input: SlotInput }) {
  return (
    <div class="practice-tray">
      {SLOTS.map((piece) => {
        const shape = pieces[piece];
        const slot = piece + 1;
        const held = hand?.move.piece === piece;
        return (
          <button
            key={piece}
            type="button"
            class="practice-slot"
            data-rows={shape && keyOf(shape)}
            data-held={held ? hand.kind : undefined}
            // Not `disabled`: a played slot takes the focus just before the next deal is drawn.
            aria-disabled={!shape}
            tabIndex={shape ? 0 : -1}
            aria-pressed={held}
            aria-describedby={KEYS_HINT_ID}
            aria-label={
              shape ? t("practice.piece", { slot, name: pieceName(shape) }) : t("practice.usedPiece", { slot })
            }
            onPointerDown={(event) => input.press(piece, event)}
            onPointerMove={input.drag}
            onPointerUp={input.release}
            onLostPointerCapture={input.lose}
            // A click that no pointer made comes from a key or a screen reader.
            onClick={(event) => event.detail === 0 && input.activate(piece)}
            onBlur={() => input.leave(piece)}
          >
            {shape && <Piece shape={shape} />}
          </button>
        );
      })}
    </div>
  );
}
