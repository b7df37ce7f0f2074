import { useEffect } from "preact/hooks";
import { countLines } from "../../blast/board.ts";
import { playPlan, type Step } from "../../blast/plan.ts";
import { MOST_LEFT } from "../../blast/scoring.ts";
import { t } from "../../platform/text.ts";
import type { PlanInsight } from "../../protocol/insight.ts";
import { settings } from "../settings.ts";
import type { Advisor } from "./advisor.ts";
import { riskText } from "./wording.ts";

const COLUMNS = ["name", "lines", "points", "combo", "risk"] as const;
const NAMES = "ABC";

interface Props {
  advisor: Advisor;
  plans: readonly PlanInsight[];
  taken: PlanInsight;
}

/** The plans side by side. Pointing at one shows its ghosts, and pressing it takes it. */
export function Choices({ advisor, plans, taken }: Props) {
  const hasCombo = MOST_LEFT[advisor.variant.value] > 0;
  const columns = COLUMNS.filter((column) => hasCombo || column !== "combo");
  const preview = (steps: readonly Step[] | null) => () => advisor.preview(steps);
  // A button that goes away under the pointer gets no event to end its preview.
  useEffect(() => preview(null), []);

  return (
    <fieldset class="choices" aria-label={t("why.plans")}>
      <div class="muted" aria-hidden="true">
        {columns.map((column) => (
          <span key={column}>{t(`why.column.${column}`)}</span>
        ))}
      </div>
      {plans.map((plan, index) => {
        const steps = playPlan(advisor.position.value, plan.moves, settings.value.comboRule);
        if (!steps) return null;
        const facts = {
          name: NAMES.charAt(index),
          lines: steps.reduce((sum, step) => sum + countLines(step.cleared), 0),
          points: steps.reduce((sum, step) => sum + step.points, 0),
          combo: steps.at(-1)?.after.combo.count ?? 0,
          risk: riskText(plan.risk),
        };
        return (
          <button
            key={facts.name}
            type="button"
            aria-label={t(hasCombo ? "why.choice" : "why.choiceWithoutCombo", facts)}
            aria-pressed={plan === taken}
            // Not on entering, which also happens when the list scrolls under a resting pointer.
            onPointerMove={preview(steps)}
            onFocus={preview(steps)}
            onPointerLeave={preview(null)}
            onBlur={preview(null)}
            onClick={() => plan === taken || advisor.choose(plan.moves)}
          >
            {columns.map((column) => (
              <span key={column}>{facts[column]}</span>
            ))}
          </button>
        );
      })}
    </fieldset>
  );
}
