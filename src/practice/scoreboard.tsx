import { Crown, RotateCcw } from "lucide";
import { t } from "../platform/text.ts";
import { IconButton } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Table } from "./table.ts";

export function Scoreboard({ table }: { table: Table }) {
  const { score, position } = table.game.value;
  const { count } = position.combo;
  return (
    <div class="practice-scoreboard">
      <p class="practice-best" title={t("practice.best")}>
        <Icon of={Crown} />
        <span class="visually-hidden">{t("practice.best")}</span>
        <b>{table.best.value.toLocaleString()}</b>
      </p>
      <p class="practice-score">
        <span class="visually-hidden">{t("practice.score")}</span>
        <b>{score.toLocaleString()}</b>
      </p>
      <IconButton icon={RotateCcw} label={t("practice.newGame")} onClick={() => table.restart()} />
      {count > 0 && (
        <p key={count} class="practice-combo">
          {t("practice.combo", { count })}
        </p>
      )}
    </div>
  );
}
