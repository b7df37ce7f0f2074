import { ChevronLeft, ChevronRight } from "lucide";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { endingOf, faultsOf, type ReviewedTurn, summaryOf } from "../coach/review.ts";
import { clamp } from "../grid/numbers.ts";
import { t } from "../platform/text.ts";
import { ARROWS } from "../ui/arrows.ts";
import { IconButton, Notice } from "../ui/controls.tsx";
import { variantName } from "../ui/variant-switch.tsx";
import type { Entry } from "./kept-games.ts";
import { RiskGraph } from "./risk-graph.tsx";
import { RiskTable } from "./risk-table.tsx";
import { TurnView } from "./turn-view.tsx";
import { accuracyText, dateText } from "./wording.ts";

const WORST_SHOWN = 3;

interface Props {
  entry: Entry;
  turns: readonly ReviewedTurn[];
}

function Figures({ turns }: Pick<Props, "turns">) {
  const { accuracy, ownAccuracy, mistakes } = useMemo(() => summaryOf(turns), [turns]);
  const figures = [
    ["accuracy", accuracyText(accuracy)],
    ["ownAccuracy", accuracyText(ownAccuracy)],
    ["deals", turns.length.toLocaleString()],
    ["mistakes", mistakes.toLocaleString()],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt class="muted">{t(`review.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function GameView({ entry: { id, game }, turns }: Props) {
  const [index, setIndex] = useState(turns.length - 1);
  const stepper = useRef<HTMLElement>(null);
  const faults = useMemo(() => faultsOf(turns), [turns]);
  const step = (by: number) => setIndex((from) => clamp(from + by, 0, turns.length - 1));

  useEffect(() => {
    function stepByKey(event: KeyboardEvent) {
      const by = ARROWS[event.key]?.col;
      // With Alt they are the browser's Back and Forward.
      if (!by || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(by);
    }
    addEventListener("keydown", stepByKey);
    return () => removeEventListener("keydown", stepByKey);
  }, [turns]);

  const [turn, last] = [turns[index], turns.at(-1)];
  if (!turn || !last) return <Notice tone="bad">{t("review.unreadable")}</Notice>;
  const ending = endingOf(last);

  function showLast() {
    setIndex(turns.length - 1);
    stepper.current?.focus();
  }

  return (
    <>
      {id === null && <Notice tone="info">{t("review.incognito")}</Notice>}
      <section class="card stack" aria-labelledby="game">
        <div class="review-head">
          <div>
            <h2 id="game">{[variantName(game.variant), ...(id ? [dateText(id)] : [])].join(" · ")}</h2>
            <p class={ending === "missed" ? "bad" : "muted"}>
              {t(`review.ending.${ending}`)}{" "}
              {ending === "missed" && (
                <button type="button" class="link" onClick={showLast}>
                  {t("review.ending.how")}
                </button>
              )}
            </p>
          </div>
          <Figures turns={turns} />
        </div>
        {game.dropped > 0 && <p class="muted">{t("review.dropped", { count: game.dropped })}</p>}
        <RiskGraph turns={turns} index={index} onChoose={setIndex} />
        <RiskTable turns={turns} />
      </section>
      <section class="card stepper" ref={stepper} tabIndex={-1} aria-label={t("review.deal", turn)}>
        <TurnView turn={turn}>
          <IconButton icon={ChevronLeft} label={t("review.previous")} disabled={index === 0} onClick={() => step(-1)} />
          <IconButton icon={ChevronRight} label={t("review.next")} disabled={turn === last} onClick={() => step(1)} />
        </TurnView>
      </section>
      <section class="review-column worst" aria-labelledby="worst">
        <h2 id="worst">{t("review.worst")}</h2>
        {faults.length === 0 && <p class="muted">{t("review.noFaults")}</p>}
        {faults.slice(0, WORST_SHOWN).map((fault) => (
          <div class="card" key={fault.number}>
            <TurnView turn={fault} />
          </div>
        ))}
      </section>
    </>
  );
}
