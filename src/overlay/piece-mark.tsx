import { type CssRect, grown } from "../grid/rect.ts";
import { boxStyle } from "./frame-editor.tsx";

/** In CSS pixels. The mark stays clear of the piece, so that the piece can still be read. */
const GAP = 5;
const THICKNESS = 4;
const ARM = 14;
const BADGE = 18;

/** Everything that the mark paints: the badge, then two arms at each corner. */
export function markParts(piece: CssRect): CssRect[] {
  const { x, y, width, height } = grown(piece, GAP + THICKNESS);
  const arms = [0, 1].flatMap((right) =>
    [0, 1].flatMap((bottom) =>
      [
        [ARM, THICKNESS],
        [THICKNESS, ARM],
      ].map(([across = 0, down = 0]) => ({
        x: x + right * (width - across),
        y: y + bottom * (height - down),
        width: across,
        height: down,
      })),
    ),
  );
  return [{ x: x + THICKNESS - BADGE, y: y + THICKNESS - BADGE, width: BADGE, height: BADGE }, ...arms];
}

/** Shows which piece of the game's tray to take. */
export function PieceMark({ piece }: { piece: CssRect }) {
  const [badge = piece, ...arms] = markParts(piece);
  return (
    <div class="piece-mark step-1" aria-hidden="true">
      <div data-ghost-piece style={boxStyle(piece)} />
      {arms.map((arm, index) => (
        <div key={index} class="mark-arm" style={boxStyle(arm)} />
      ))}
      <div class="step-number" style={boxStyle(badge)}>
        1
      </div>
    </div>
  );
}
