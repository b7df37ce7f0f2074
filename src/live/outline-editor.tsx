import { useEffect, useRef } from "preact/hooks";
import { hasBoxes, sideOf, type Variant } from "../blast/variant.ts";
import type { CssRect } from "../grid/rect.ts";
import { t } from "../platform/text.ts";
import { ARROWS } from "../ui/arrows.ts";
import { followDrag, type Press } from "./drag.ts";

/** In CSS pixels. */
const LEAST_SIDE = 48;
const LARGE_NUDGE = 10;

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

export const boxStyle = ({ x, y, width, height }: CssRect) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The box from a fixed corner to the pointer. */
function spanned(x: number, y: number, toX: number, toY: number): CssRect {
  const width = Math.max(LEAST_SIDE, Math.abs(toX - x));
  const height = Math.max(LEAST_SIDE, Math.abs(toY - y));
  return { x: toX < x ? x - width : x, y: toY < y ? y - height : y, width, height };
}

interface Props {
  part: "board" | "tray";
  variant: Variant;
  rect: CssRect;
  onChange: (rect: CssRect) => void;
  onKeep: () => void;
}

/** Covers the page while the player draws, drags or nudges an outline onto the game's board. */
export function OutlineEditor({ part, variant, rect, onChange, onKeep }: Props) {
  const outline = useRef<HTMLButtonElement>(null);
  const focus = () => outline.current?.focus({ preventScroll: true });
  useEffect(focus, []);

  function draw(down: Press) {
    const { clientX: x, clientY: y } = down;
    followDrag(down, (dx, dy) => Math.hypot(dx, dy) > LEAST_SIDE / 4 && onChange(spanned(x, y, x + dx, y + dy)), focus);
  }

  function resize(down: Press, right: number, bottom: number) {
    const { x, y, width, height } = rect;
    const [fixedX, fixedY] = [x + (1 - right) * width, y + (1 - bottom) * height];
    followDrag(
      down,
      (dx, dy) => onChange(spanned(fixedX, fixedY, x + right * width + dx, y + bottom * height + dy)),
      focus,
    );
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const size = event.ctrlKey || event.metaKey ? LARGE_NUDGE : 1;
    const [dx, dy] = [step.col * size, step.row * size];
    const { x, y, width, height } = rect;
    onChange(event.shiftKey ? spanned(x, y, x + width + dx, y + height + dy) : { ...rect, x: x + dx, y: y + dy });
  }

  return (
    <>
      <div class="outline-sheet" onPointerDown={draw} />
      <div class={`outline ${part}`} style={boxStyle(rect)}>
        <button
          ref={outline}
          type="button"
          aria-label={part === "board" ? t("align.frame") : t("boxes.frame")}
          style={{ "--side": sideOf(variant), "--box-edge": hasBoxes(variant) ? "3px" : "0px" }}
          onKeyDown={nudge}
          onClick={({ detail }) => detail === 0 && onKeep()}
          onPointerDown={(down) => followDrag(down, (dx, dy) => onChange({ ...rect, x: rect.x + dx, y: rect.y + dy }))}
        />
        {CORNERS.map(([right, bottom]) => (
          <div
            key={`${right}${bottom}`}
            class="outline-corner"
            style={{ left: `${right * 100}%`, top: `${bottom * 100}%` }}
            onPointerDown={(down) => resize(down, right, bottom)}
          />
        ))}
      </div>
    </>
  );
}
