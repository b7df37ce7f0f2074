import { RotateCcw } from "lucide";
import type { ComponentChildren } from "preact";
import { cellsIn } from "../blast/board.ts";
import { formatPosition } from "../blast/notation.ts";
import type { Move } from "../blast/plan.ts";
import type { Position } from "../blast/position.ts";
import type { ReviewedTurn } from "../coach/review.ts";
import { stepsFrom } from "../coach/turn.ts";
import { isFault } from "../coach/verdict.ts";
import { isFilled } from "../grid/shape.ts";
import { t } from "../platform/text.ts";
import { planText, riskText } from "../ui/advisor/wording.ts";
import { Ghosts } from "../ui/ghosts.tsx";
import { Icon } from "../ui/icon.tsx";
import { Piece, pieceName } from "../ui/piece.tsx";
import { TONES } from "../ui/verdict-text.ts";
import { turnText } from "./wording.ts";

interface PlanProps {
  title: string;
  start: Position;
  moves: readonly Move[];
  risk?: number;
}

function PlanPicture({ title, start, moves, risk }: PlanProps) {
  const steps = stepsFrom(start, moves);
  const side = start.board.length;
  return (
    <figure class="plan">
      <figcaption>
        <b>{title}</b>
        {risk !== undefined && (
          <span class="muted">{risk === 1 ? t("review.lost") : t("review.risk", { risk: riskText(risk) })}</span>
        )}
      </figcaption>
      <div
        class={start.boxes ? "paint-grid boxes" : "paint-grid"}
        style={{ "--cols": side, "--rows": side }}
        role="img"
        aria-label={planText(steps) || t("review.noMoves")}
      >
        {cellsIn(start.board).map((cell, index) => (
          <i key={index} class={isFilled(start.board, cell) ? "filled" : undefined} />
        ))}
        <Ghosts steps={steps} />
      </div>
    </figure>
  );
}

/** One deal: what was played, beside the solver's plan. */
export function TurnView({ turn, children }: { turn: ReviewedTurn; children?: ComponentChildren }) {
  const { start, moves, verdict, aided } = turn;
  return (
    <div class="turn">
      <div class="stack">
        <div class="turn-title">
          <h3>{t("review.deal", turn)}</h3>
          {children}
        </div>
        <div class="turn-pieces">
          {start.pieces.map(
            (shape, slot) =>
              shape && (
                <span key={slot} role="img" aria-label={pieceName(shape)}>
                  <Piece shape={shape} />
                </span>
              ),
          )}
        </div>
        <p class={verdict ? TONES[verdict.grade] : "muted"}>{turnText(turn)}</p>
        {aided && <p class="muted">{t("review.aided")}</p>}
        <a
          class="button"
          href={`play.html?${new URLSearchParams({ position: formatPosition(start) })}`}
          target="_blank"
          rel="noopener"
          title={t("review.tryAgainHint")}
        >
          <Icon of={RotateCcw} />
          {t("review.tryAgain")}
        </a>
      </div>
      <PlanPicture title={t("review.played")} start={start} moves={moves} risk={verdict?.risk} />
      {verdict && (
        <PlanPicture title={t(isFault(verdict) ? "review.better" : "review.solver")} start={start} {...verdict.best} />
      )}
    </div>
  );
}
