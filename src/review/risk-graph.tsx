import { useMemo } from "preact/hooks";
import type { ReviewedTurn } from "../coach/review.ts";
import { isFault, type Verdict } from "../coach/verdict.ts";
import { clamp } from "../grid/numbers.ts";
import { t } from "../platform/text.ts";
import { riskText } from "../ui/advisor/wording.ts";
import { turnText } from "./wording.ts";

// Places are in percent of the plot.

const TICKS = [0, 0.05, 0.25, 0.5, 1];
const MARKED = ["inaccuracy", "mistake", "blunder"] as const;

/** By the root, so that a game of small risks is more than a flat line. */
const yOf = (risk: number): number => 100 * (1 - Math.sqrt(risk));
const xOf = (index: number, count: number): number => (100 * (index + 0.5)) / count;

/** The line breaks where a deal has no verdict. A deal that stands alone is a dot, by its round cap. */
const lineOf = (turns: readonly ReviewedTurn[], riskOf: (verdict: Verdict) => number): string =>
  turns
    .map(({ verdict }, index) => {
      const point = verdict && `${xOf(index, turns.length)} ${yOf(riskOf(verdict))}`;
      return point ? `${turns[index - 1]?.verdict ? "" : `M${point}`}L${point}` : "";
    })
    .join("");

function Plot({ turns }: { turns: readonly ReviewedTurn[] }) {
  return (
    <>
      {TICKS.map((risk) => (
        <span key={risk} class="graph-tick" style={{ top: `${yOf(risk)}%` }}>
          <span>{riskText(risk)}</span>
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="graph-best" d={lineOf(turns, ({ best }) => best.risk)} />
        <path class="graph-played" d={lineOf(turns, ({ risk }) => risk)} />
      </svg>
      {turns.map(({ gap, verdict, number }, index) => {
        const left = `${xOf(index, turns.length)}%`;
        if (gap) return <i key={number} class="graph-gap" style={{ left, width: `${100 / turns.length}%` }} />;
        if (!verdict || !isFault(verdict)) return null;
        return <i key={number} class={`graph-mark ${verdict.grade}`} style={{ left, top: `${yOf(verdict.risk)}%` }} />;
      })}
    </>
  );
}

interface Props {
  turns: readonly ReviewedTurn[];
  index: number;
  onChoose: (index: number) => void;
}

/** A slider over the game's deals. Left and Right are the whole page's keys, so they are not handled here. */
export function RiskGraph({ turns, index, onChoose }: Props) {
  const plot = useMemo(() => <Plot turns={turns} />, [turns]);
  const [first, turn, last] = [turns[0], turns[index], turns.at(-1)];
  if (!first || !turn || !last) return null;

  function jump(event: KeyboardEvent) {
    const faults = turns.flatMap(({ verdict }, at) => (verdict && isFault(verdict) ? at : []));
    const targets: Record<string, number> = {
      Home: 0,
      End: turns.length - 1,
      ArrowUp: faults.find((at) => at > index) ?? index,
      ArrowDown: faults.findLast((at) => at < index) ?? index,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    onChoose(target);
  }

  function point({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }) {
    const { x, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) onChoose(clamp(Math.floor(((clientX - x) / width) * turns.length), 0, turns.length - 1));
  }

  return (
    <>
      <h3 id="graph">{t("review.graph.title")}</h3>
      <div
        class="graph"
        role="slider"
        tabIndex={0}
        aria-labelledby="graph"
        aria-describedby="graph-keys"
        aria-valuemin={first.number}
        aria-valuemax={last.number}
        aria-valuenow={turn.number}
        aria-valuetext={t("review.spoken", { number: turn.number, verdict: turnText(turn) })}
        onKeyDown={jump}
        onPointerDown={point}
        onPointerMove={point}
      >
        {plot}
        <span class="graph-cursor" style={{ left: `${xOf(index, turns.length)}%` }}>
          <span>{t("review.deal", turn)}</span>
        </span>
      </div>
      <ul class="legend muted">
        {(["played", "best", "gap"] as const).map((part) => (
          <li key={part}>
            <i class={`graph-${part}`} />
            {t(`review.graph.${part}`)}
          </li>
        ))}
        {MARKED.map((grade) => (
          <li key={grade}>
            <i class={`graph-mark ${grade}`} />
            {t(`coach.grade.${grade}`)}
          </li>
        ))}
      </ul>
      <p id="graph-keys" class="muted">
        {t("review.graph.keys")}
      </p>
    </>
  );
}
