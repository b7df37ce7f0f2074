import { countLines } from "../../blast/board.ts";
import type { Step } from "../../blast/plan.ts";
import { countPieces, startOf } from "../../blast/position.ts";
import { t } from "../../platform/text.ts";
import { Notice } from "../controls.tsx";
import { Piece, pieceName } from "../piece.tsx";
import { useShortcut } from "../shortcut.tsx";
import type { Advisor } from "./advisor.ts";
import { clearsText, linesText, namedCell, placeText } from "./wording.ts";

function Steps({ steps }: { steps: readonly Step[] }) {
  return (
    <ol class="steps" aria-label={t("plan.label")}>
      {steps.map((step, index) => (
        <li key={step.move.piece} aria-current={index === 0 ? "step" : undefined}>
          <span class={`step-number step-${index + 1}`}>{index + 1}</span>
          <span class="step-piece" role="img" aria-label={pieceName(step.shape)}>
            <Piece shape={step.shape} dotted={namedCell(step)} />
          </span>
          <span class="step-text">
            <span title={t("plan.placeHint")}>{placeText(step)}</span>
            <span class="step-clears">{clearsText(step)}</span>
          </span>
          <span class="muted" title={t("plan.pointsHint")}>
            {t("plan.points", { points: step.points })}
          </span>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  advisor: Advisor;
  following: boolean;
  coached?: boolean;
  /** The deal is over, and the buttons that had focus are about to go. */
  onContinued: () => void;
}

/** The plan, or why there is none. */
export function PlanView({ advisor, following, coached, onContinued }: Props) {
  const nextKeys = useShortcut("next");
  const [steps, full, failure] = [advisor.steps.value, advisor.fullLines.value, advisor.failure.value];
  const pieces = countPieces(advisor.position.value.pieces);

  if (countLines(full) > 0) return <Notice tone="warn">{t("plan.fullLine", { lines: linesText(full) })}</Notice>;
  if (failure) {
    return (
      <Notice tone="bad">
        {t("plan.failed", { cause: failure })}
        <button type="button" class="button" onClick={advisor.solveAgain}>
          {t("plan.retry")}
        </button>
      </Notice>
    );
  }
  if (coached && !steps) return null;
  if (pieces === 0) return following && <p class="muted thinking">{t("watch.waiting")}</p>;
  if (!steps) return <p class="muted thinking">{t("plan.solving")}</p>;
  if (steps.length === 0) {
    return (
      <div class="stack">
        <Notice tone="bad">{t("plan.noneFit", pieces)}</Notice>
        {!following && (
          <button type="button" class="button" onClick={() => advisor.edit(startOf(advisor.variant.value))}>
            {t("plan.newGame")}
          </button>
        )}
      </div>
    );
  }

  function finishDeal() {
    advisor.finishDeal();
    onContinued();
  }

  return (
    <div class="stack">
      {steps.length < pieces && <Notice tone="warn">{t("plan.someFit", { placed: steps.length, pieces })}</Notice>}
      <Steps steps={steps} />
      <div class="row plan-buttons">
        <button type="button" class="button" title={nextKeys} onClick={steps.length > 1 ? advisor.advance : finishDeal}>
          {t("command.next")}
        </button>
        <button type="button" class="button primary" onClick={finishDeal}>
          {steps.length < pieces ? t("plan.toEnd") : t("plan.continue")}
        </button>
      </div>
    </div>
  );
}
