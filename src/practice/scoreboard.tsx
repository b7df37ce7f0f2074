import { Crown, RotateCcw } from "lucide";
import { t } from "../platform/text.ts";
import { IconButton } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Session } from "./session.ts";

export function Scoreboard({ session }: { session: Session }) {
  const { score, position } = session.game.value;
  const { count } = position.combo;
  return (
    <div class="practice-scoreboard">
      <p class="practice-best" title={t("practice.best")}>
        <Icon of={Crown} />
        <span class="visually-hidden">{t("practice.best")}</span>
        <b>{session.best.value.toLocaleString()}</b>
      </p>
      <p class="practice-score">
        <span class="visually-hidden">{t("practice.score")}</span>
        <b>{score.toLocaleString()}</b>
      </p>
      <IconButton icon={RotateCcw} label={t("practice.newGame")} onClick={() => session.restart()} />
      {count > 0 && (
        <p key={count} class="practice-combo">
          {t("practice.combo", { count })}
        </p>
      )}
    </div>
  );
}
