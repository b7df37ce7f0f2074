import { useState } from "preact/hooks";
import { FAMILIES, PIECE_GROUPS, SHAPES } from "../../blast/pieces.ts";
import { clamp } from "../../grid/numbers.ts";
import { keyOf, type Shape } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../arrows.ts";
import { Piece, pieceName } from "../piece.tsx";

const shapesOf = (group: string) => FAMILIES.filter((family) => family.group === group).flatMap(({ shapes }) => shapes);

/** The button in the direction of an arrow key, wherever the groups have wrapped. */
function neighbour(buttons: HTMLElement[], index: number, key: string): HTMLElement | undefined {
  const [step, from] = [ARROWS[key], buttons[index]?.getBoundingClientRect()];
  if (!step || !from) return undefined;
  if (step.col) return buttons[clamp(index + step.col, 0, buttons.length - 1)];
  const distance = (button: HTMLElement) => {
    const { x, y } = button.getBoundingClientRect();
    return Math.hypot(x - from.x, y - from.y - step.row * from.height);
  };
  return buttons.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** All 41 shapes. One tab stop; the arrow keys move inside it. */
export function Library({ onPick }: { onPick: (shape: Shape) => void }) {
  const [cursor, setCursor] = useState(0);

  function walk(event: KeyboardEvent, button: HTMLElement) {
    const buttons = [...(button.closest(".library")?.querySelectorAll("button") ?? [])];
    const next = neighbour(buttons, cursor, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  return (
    <div class="library">
      {PIECE_GROUPS.map((group) => (
        <fieldset key={group} aria-label={t(`piece.group.${group}`)} style={{ "--group": `var(--piece-${group})` }}>
          {shapesOf(group).map((shape) => (
            <button
              key={keyOf(shape)}
              type="button"
              data-shape={keyOf(shape)}
              aria-label={pieceName(shape)}
              tabIndex={SHAPES[cursor] === shape ? 0 : -1}
              onFocus={() => setCursor(SHAPES.indexOf(shape))}
              onKeyDown={(event) => walk(event, event.currentTarget)}
              onClick={() => onPick(shape)}
            >
              <Piece shape={shape} />
            </button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
