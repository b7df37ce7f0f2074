import { type CssRect, grown } from "../grid/rect.ts";
import { layOutMarks, type Mark } from "./mark-layout.ts";
import { boxStyle } from "./outline-editor.tsx";

interface Props {
  marks: readonly Mark[];
  board: CssRect;
  /** In cells. */
  side: number;
  /** The tray's pieces that have no mark. */
  unmarked?: readonly CssRect[];
  guess?: boolean;
}

/** Shows in which order to take the pieces of the game's tray. */
export function PieceMarks({ marks, board, side, unmarked, guess = false }: Props) {
  const { arms, badges } = layOutMarks(marks, board, unmarked, side);
  const first = marks.find(({ step }) => step === 1);
  return (
    <div class={guess ? "piece-marks guess" : "piece-marks"} aria-hidden="true">
      {first && <div data-ghost-piece style={boxStyle(first.rect)} />}
      {/* All edges lie under all arms, so that two arms join into one bracket. */}
      {arms.map((arm, index) => (
        <div key={`edge-${index}`} class="mark-edge" style={boxStyle(arm)} />
      ))}
      {arms.map((arm, index) => (
        <div key={`arm-${index}`} class="mark-arm step-1" style={boxStyle(grown(arm, -1))} />
      ))}
      {badges.map(({ step, rect }) => (
        <div
          key={step}
          class={`step-number step-${step}`}
          data-ghost-mark={step}
          style={{ ...boxStyle(rect), fontSize: `${Math.round(rect.height * (guess ? 0.58 : 0.7))}px` }}
        >
          {guess ? `${step}?` : step}
        </div>
      ))}
    </div>
  );
}
