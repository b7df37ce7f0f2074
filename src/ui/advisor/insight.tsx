import { useEffect, useState } from "preact/hooks";
import type { UsualDealer } from "../../blast/dealers.ts";
import type { Move, Step } from "../../blast/plan.ts";
import type { Shape } from "../../grid/shape.ts";
import { ask } from "../../platform/messages.ts";
import { t } from "../../platform/text.ts";
import type { InsightReply, PlanInsight } from "../../protocol/insight.ts";
import type { Envelope } from "../../protocol/messages.ts";
import { Notice } from "../controls.tsx";
import { Piece, pieceName } from "../piece.tsx";
import { settings } from "../settings.ts";
import type { Advisor } from "./advisor.ts";
import { Choices } from "./choices.tsx";
import { riskText } from "./wording.ts";

function Shapes({ title, shapes }: { title: string; shapes: readonly Shape[] | null }) {
  if (!shapes?.length) return null;
  return (
    <div class="shapes">
      <p>{title}</p>
      {shapes.map((shape, index) => (
        <span key={index} class="step-piece" role="img" aria-label={pieceName(shape)}>
          <Piece shape={shape} />
        </span>
      ))}
    </div>
  );
}

function Risk({ plan: { risk, misfits, worstDeal }, dealer }: { plan: PlanInsight; dealer: UsualDealer }) {
  return (
    <>
      <p>
        {risk > 0 ? t("why.risk", { risk: riskText(risk) }) : t("why.safe")}{" "}
        <span class="muted">{t(`why.dealer.${dealer}`)}</span>
      </p>
      <Shapes title={t("why.misfits")} shapes={misfits} />
      <Shapes title={t("why.worstDeal")} shapes={worstDeal} />
    </>
  );
}

const keyOfPlan = (moves: readonly Move[]) => moves.map(({ piece, row, col }) => [piece, row, col]).join();

/** Asks about the plan on show. Taking one of the other plans asks nothing, so the list keeps its order. */
export function Insight({ advisor, steps, dealer }: { advisor: Advisor; steps: readonly Step[]; dealer: UsualDealer }) {
  const { strategy, comboRule } = settings.value;
  const question = { ...advisor.position.value, strategy, comboRule, dealer };
  const topic = JSON.stringify(question);
  const moves = steps.map(({ move }) => move);
  const [last, setLast] = useState<{ topic: string; answer: Envelope<InsightReply> } | null>(null);
  const answer = last?.topic === topic ? last.answer : null;
  const plans = answer && "reply" in answer ? answer.reply.plans : [];
  const taken = plans.find((plan) => keyOfPlan(plan.moves) === keyOfPlan(moves));

  useEffect(() => {
    let wanted = !taken;
    if (wanted) void ask({ op: "insight", ...question, moves }).then((answer) => wanted && setLast({ topic, answer }));
    return () => {
      wanted = false;
    };
  }, [topic, keyOfPlan(moves)]);

  if (answer && "error" in answer) return <Notice tone="bad">{t("why.failed", { cause: answer.error })}</Notice>;
  if (!taken) return <p class="muted thinking">{t("why.working")}</p>;
  return (
    <>
      <Choices advisor={advisor} plans={plans} taken={taken} />
      <Risk plan={taken} dealer={dealer} />
    </>
  );
}
