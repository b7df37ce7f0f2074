import type { ComponentChildren } from "preact";
import { DEALERS } from "../blast/dealers.ts";
import { playPlan } from "../blast/plan.ts";
import { START } from "../blast/position.ts";
import { COMBO_RULES } from "../blast/scoring.ts";
import { t } from "../platform/text.ts";
import { GHOST_COLOURS, LEAST_GHOST_OPACITY, THEMES } from "../protocol/settings.ts";
import { Segmented } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import { changeSettings, settings } from "../ui/settings.ts";
import { StrategySwitch } from "../ui/strategy-switch.tsx";

const SAMPLE = playPlan(
  { ...START, pieces: [["###", "#.."], ["##", "##"], ["####"]] },
  [
    { piece: 0, row: 1, col: 1 },
    { piece: 1, row: 3, col: 5 },
    { piece: 2, row: 6, col: 1 },
  ],
  "deal",
);

function Setting({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }) {
  return (
    <div class="setting">
      <div>
        <h3>{title}</h3>
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </div>
  );
}

interface ChoiceProps<Value> {
  title: string;
  hint?: string;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value>({ title, hint, values, nameOf, ...control }: ChoiceProps<Value>) {
  return (
    <Setting title={title} hint={hint}>
      <Segmented label={title} options={values.map((value) => ({ value, label: nameOf(value) }))} {...control} />
    </Setting>
  );
}

export function SolverSection() {
  const { strategy, comboRule, dealer } = settings.value;
  const ruleKey = (rule: typeof comboRule) => (rule === "deal" ? "deal" : "threeMoves");
  return (
    <>
      <Setting title={t("strategy.label")} hint={t(`strategy.${strategy}.aim`)}>
        <StrategySwitch />
      </Setting>
      <Choice
        title={t("options.comboRule.title")}
        hint={t(`options.comboRule.${ruleKey(comboRule)}.hint`)}
        values={COMBO_RULES}
        nameOf={(rule) => t(`options.comboRule.${ruleKey(rule)}.name`)}
        value={comboRule}
        onChange={(rule) => changeSettings({ comboRule: rule })}
      />
      <Choice
        title={t("options.dealer.title")}
        hint={`${t("why.exact")} ${t(`why.dealer.${dealer}`)}`}
        values={DEALERS}
        nameOf={(name) => t(`options.dealer.${name}`)}
        value={dealer}
        onChange={(name) => changeSettings({ dealer: name })}
      />
    </>
  );
}

export function LookSection() {
  const { theme, ghostColours, ghostOpacity, nextMoveOnly = false } = settings.value;
  return (
    <div class="look">
      <div>
        <Choice
          title={t("options.theme.title")}
          values={THEMES}
          nameOf={(name) => t(`options.theme.${name}`)}
          value={theme}
          onChange={(name) => changeSettings({ theme: name })}
        />
        <Choice
          title={t("options.colours.title")}
          values={GHOST_COLOURS}
          nameOf={(name) => t(`options.colours.${name}`)}
          value={ghostColours}
          onChange={(name) => changeSettings({ ghostColours: name })}
        />
        <Choice
          title={t("options.moves.title")}
          values={[false, true]}
          nameOf={(only) => t(only ? "options.moves.next" : "options.moves.all")}
          value={nextMoveOnly}
          onChange={(only) => changeSettings({ nextMoveOnly: only })}
        />
        <Setting title={t("options.opacity")}>
          <input
            type="range"
            aria-label={t("options.opacity")}
            min={LEAST_GHOST_OPACITY}
            max={1}
            step={0.05}
            value={ghostOpacity}
            onInput={(event) => changeSettings({ ghostOpacity: event.currentTarget.valueAsNumber })}
          />
        </Setting>
      </div>
      <div class="ghost-sample">
        <Ghosts steps={SAMPLE?.slice(0, nextMoveOnly ? 1 : undefined) ?? []} />
      </div>
    </div>
  );
}
