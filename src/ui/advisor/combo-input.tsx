import { type Combo, MAX_COMBO, MOST_LEFT, NO_COMBO } from "../../blast/scoring.ts";
import { clamp } from "../../grid/numbers.ts";
import { t } from "../../platform/text.ts";
import type { Advisor } from "./advisor.ts";

/** What a combo is given when the player types its count alone: as after a clear by a deal's last piece. */
const FRESH_LEFT = 3;

/** The combo is counted from the moves seen, and corrected here. */
export function ComboInput({ advisor }: { advisor: Advisor }) {
  const { combo } = advisor.position.value;
  const mostLeft = MOST_LEFT[advisor.variant.value];
  if (mostLeft === 0) return null;
  // A streak ends with the first move that clears nothing, so it has only a count.
  const isStreak = mostLeft === 1;
  const parts: (keyof Combo)[] = isStreak ? ["count"] : ["count", "left"];

  function change(part: keyof Combo, input: HTMLInputElement) {
    const value = clamp(Math.round(input.valueAsNumber) || 0, 0, MAX_COMBO[part]);
    input.value = String(value);
    advisor.edit({
      combo:
        value === 0
          ? NO_COMBO
          : { count: combo.count || 1, left: combo.left || Math.min(FRESH_LEFT, mostLeft), [part]: value },
    });
  }

  return (
    <details class="more">
      <summary>
        {combo.count > 0 ? t("combo.summary", combo.left, { count: combo.count, left: combo.left }) : t("combo.none")}
      </summary>
      {parts.map((part) => (
        <label key={part} class="row">
          {t(`combo.${part}`)}
          <input
            type="number"
            min={0}
            max={MAX_COMBO[part]}
            value={combo[part]}
            // An empty field is on its way to another number, until the player leaves it.
            onInput={({ currentTarget: input }) => input.value === "" || change(part, input)}
            onBlur={({ currentTarget: input }) => {
              input.value = String(combo[part]);
            }}
          />
        </label>
      ))}
    </details>
  );
}
