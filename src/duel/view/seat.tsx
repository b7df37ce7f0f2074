import { Bot, Crown, User } from "lucide";
import { t } from "../../platform/text.ts";
import { Icon } from "../../ui/icon.tsx";
import { moverOf, pieceOf, type Side, winnerOf } from "../game.ts";
import type { Duel } from "../turns/state.ts";
import { PieceIcon } from "./blocks.tsx";
import { seatedSide } from "./wording.ts";

function statusOf(duel: Duel, side: Side) {
  const { phase, game } = duel;
  if (duel.mode === "welcome") return null;
  if (phase.kind === "over") return winnerOf(game) === side ? "winner" : null;
  if (seatedSide(duel) !== side) return null;
  return side === "player" ? "yours" : "its";
}

/** One side's half of the scoreboard. */
export function Seat({ duel, side }: { duel: Duel; side: Side }) {
  const { game, level } = duel;
  const status = statusOf(duel, side);
  const [score, count, piece] = [game.scores[side], game.chains[side], pieceOf(game, side)];
  const name = side === "player" ? t("duel.you") : t("duel.aiAt", { level: t(`duel.levels.${level}`) });
  return (
    <section class="card duel-seat" aria-label={name} data-side={side} data-active={status !== null}>
      <h2>
        {side === "player" ? <Icon of={User} /> : <Icon of={Bot} />}
        {name}
      </h2>
      {status && (
        <p class="duel-status">
          {status === "winner" && <Icon of={Crown} />}
          {t(`duel.status.${status}`)}
        </p>
      )}
      <p class="duel-score">
        <span class="visually-hidden">{t("duel.score")}</span>
        <b key={score}>{score.toLocaleString()}</b>
      </p>
      <p class="duel-combo" data-active={count > 0}>
        {count > 0 ? t("duel.combo", { count }) : t("duel.noCombo")}
      </p>
      {duel.mode !== "welcome" && (
        <p class="duel-hand" data-piece={piece}>
          <PieceIcon kind={piece} rows={2} />
          {moverOf(game) === side ? t("duel.now") : t("duel.next")}
          <span class="visually-hidden">{piece}</span>
        </p>
      )}
    </section>
  );
}
