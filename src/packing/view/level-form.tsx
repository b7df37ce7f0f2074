import { Shuffle } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Notice, Segmented } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { DIFFICULTIES, LEVEL_SIZES, MOST_SEED } from "../generate.ts";
import { LEVEL_RULES } from "../puzzle.ts";
import { RuleSwitches } from "./controls.tsx";
import type { Store } from "./store.ts";

export function LevelForm({ store }: { store: Store }) {
  const { nextLevel } = store.saved.current.value;
  const [seed, setSeed] = useState("");
  const [isBadSeed, setBadSeed] = useState(false);
  const choose = (changes: Partial<typeof nextLevel>) =>
    store.saved.change({ nextLevel: { ...nextLevel, ...changes } });

  function submit(event: Event) {
    event.preventDefault();
    const text = seed.trim();
    const isGood = /^\d*$/.test(text) && Number(text) <= MOST_SEED;
    setBadSeed(!isGood);
    if (!isGood) return;
    store.newLevel(text === "" ? undefined : Number(text));
    setSeed("");
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{t("pack.level.next")}</h2>
      <Segmented
        label={t("pack.level.size")}
        options={LEVEL_SIZES.map((value) => ({ value, label: `${value}×${value}` }))}
        value={nextLevel.size}
        onChange={(size) => choose({ size })}
      />
      <Segmented
        label={t("pack.level.difficulty")}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`pack.level.${value}`) }))}
        value={nextLevel.difficulty}
        onChange={(difficulty) => choose({ difficulty })}
      />
      <RuleSwitches offered={LEVEL_RULES} rules={nextLevel.rules} onChange={(rules) => choose({ rules })} />
      <label class="pack-field">
        {t("pack.level.seed")}
        <input
          inputMode="numeric"
          placeholder={t("pack.level.random")}
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      {isBadSeed && <Notice tone="bad">{t("pack.level.badSeed", { most: MOST_SEED })}</Notice>}
      <button type="submit" class="button primary">
        <Icon of={Shuffle} />
        {t("pack.level.new")}
      </button>
    </form>
  );
}
