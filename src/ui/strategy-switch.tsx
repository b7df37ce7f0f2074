import { STRATEGIES } from "../blast/strategy.ts";
import { t } from "../platform/text.ts";
import { Segmented } from "./controls.tsx";
import { changeSettings, settings } from "./settings.ts";

export function StrategySwitch() {
  return (
    <Segmented
      label={t("strategy.label")}
      options={STRATEGIES.map((value) => ({
        value,
        label: t(`strategy.${value}.name`),
        title: t(`strategy.${value}.aim`),
      }))}
      value={settings.value.strategy}
      onChange={(strategy) => changeSettings({ strategy })}
    />
  );
}
