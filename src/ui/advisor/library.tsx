import { useState } from "preact/hooks";
import { usualShapes } from "../../blast/dealers.ts";
import { groupOf, PIECE_GROUPS } from "../../blast/pieces.ts";
import type { Variant } from "../../blast/variant.ts";
import { clamp } from "../../grid/numbers.ts";
import { keyOf, type Shape } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../arrows.ts";
import { Piece, pieceName } from "../piece.tsx";

const MOST_COLUMNS = 10;

const groupsOf = (all: readonly Shape[]) =>
  [...PIECE_GROUPS, "other" as const]
    .map((group) => ({ group, shapes: all.filter((shape) => (groupOf(shape) ?? "other") === group) }))
    .filter(({ shapes }) => shapes.length > 0);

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

/** The variant's usual pieces. One tab stop; the arrow keys move inside it. */
export function Library({ variant, onPick }: { variant: Variant; onPick: (shape: Shape) => void }) {
  const [cursor, setCursor] = useState(0);
  const groups = groupsOf(usualShapes(variant));
  const all = groups.flatMap(({ shapes }) => shapes);
  // The fewest rows, filled as evenly as they can be.
  const columns = Math.ceil(all.length / Math.ceil(all.length / MOST_COLUMNS));

  function walk(event: KeyboardEvent, button: HTMLElement) {
    const buttons = [...(button.closest(".library")?.querySelectorAll("button") ?? [])];
    const next = neighbour(buttons, cursor, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  return (
    <div class="library" style={{ "--columns": columns }}>
      {groups.map(({ group, shapes }) => (
        <fieldset key={group} aria-label={t(`piece.group.${group}`)} style={{ "--group": `var(--piece-${group})` }}>
          {shapes.map((shape) => (
            <button
              key={keyOf(shape)}
              type="button"
              data-shape={keyOf(shape)}
              aria-label={pieceName(shape)}
              tabIndex={all[cursor] === shape ? 0 : -1}
              onFocus={() => setCursor(all.indexOf(shape))}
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
