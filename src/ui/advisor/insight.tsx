import { useEffect, useState } from "preact/hooks";
import type { UsualDealer } from "../../blast/dealers.ts";
import { dealsIn } from "../../blast/dealt.ts";
import type { Move, Step } from "../../blast/plan.ts";
import type { Shape } from "../../grid/shape.ts";
import { ask } from "../../platform/messages.ts";
import { t } from "../../platform/text.ts";
import type { InsightReply, PlanInsight } from "../../protocol/insight.ts";
import type { Envelope } from "../../protocol/messages.ts";
import { Notice } from "../controls.tsx";
import { Piece, pieceName } from "../piece.tsx";
import { settings } from "../settings.ts";
import type { Advisor, Dealing } from "./advisor.ts";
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

interface Assumed {
  dealer: UsualDealer;
  dealing: Dealing;
}

function Risk({ plan: { risk, sampled, misfits, worstDeal }, dealer, dealing }: { plan: PlanInsight } & Assumed) {
  const deals = dealsIn(dealing.dealt ?? {});
  return (
    <>
      <p>
        {risk > 0 ? t("why.risk", { risk: riskText(risk) }) : t(sampled ? "why.sampleSafe" : "why.safe")}{" "}
        <span class="muted">
          {t(sampled ? "why.sampled" : "why.exact")} {deals > 0 ? t("why.learned", deals) : t(`why.dealer.${dealer}`)}
        </span>
      </p>
      <Shapes title={t("why.misfits")} shapes={misfits} />
      <Shapes title={t("why.worstDeal")} shapes={worstDeal} />
    </>
  );
}

const keyOfPlan = (moves: readonly Move[]) => moves.map(({ piece, row, col }) => [piece, row, col]).join();

/** Asks about the plan on show. Taking one of the other plans asks nothing, so the list keeps its order. */
export function Insight({ advisor, steps, dealer, dealing }: { advisor: Advisor; steps: readonly Step[] } & Assumed) {
  const { strategy, comboRule } = settings.value;
  const question = { ...advisor.position.value, strategy, comboRule, dealer, ...dealing };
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
      <Risk plan={taken} dealer={dealer} dealing={dealing} />
    </>
  );
}
