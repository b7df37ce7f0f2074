import { mean } from "../grid/numbers.ts";
import { t } from "../platform/text.ts";
import type { KeptEntry } from "./kept-games.ts";
import { accuracyText } from "./wording.ts";

const TICKS = [0, 0.5, 1];

/** Accuracy from game to game. Only unaided play is on the line, as following ghosts always scores full marks. */
export function Trend({ games }: { games: readonly KeptEntry[] }) {
  const points = games.toReversed().flatMap(({ id, game: { summary } }, index) => {
    const accuracy = summary?.ownAccuracy ?? summary?.accuracy ?? null;
    const [x, isOwn] = [(100 * (index + 0.5)) / games.length, summary?.ownAccuracy !== null];
    return accuracy === null ? [] : { id, accuracy, isOwn, x, y: 100 * (1 - accuracy) };
  });
  const own = points.filter(({ isOwn }) => isOwn);
  const accuracies = own.map(({ accuracy }) => accuracy);
  const values = accuracies.map(accuracyText).join(", ") || t("review.none");
  return (
    <section class="card stack" aria-labelledby="trend">
      <h2 id="trend">{t("review.trend.title")}</h2>
      <div class="graph trend" role="img" aria-label={t("review.trend.label", { values })}>
        {TICKS.map((tick) => (
          <span key={tick} class="graph-tick" style={{ top: `${100 * (1 - tick)}%` }}>
            <span>{accuracyText(tick)}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline class="graph-played" points={own.map(({ x, y }) => `${x},${y}`).join(" ")} />
        </svg>
        {points.map(({ id, isOwn, x, y }) => (
          <i key={id} class={`graph-mark ${isOwn ? "own" : "aided"}`} style={{ left: `${x}%`, top: `${y}%` }} />
        ))}
      </div>
      <p class="muted">
        {own.length > 0 ? t("review.trend.mean", { accuracy: accuracyText(mean(accuracies)) }) : t("review.trend.none")}
        {own.length < points.length && ` ${t("review.trend.aided")}`}
      </p>
    </section>
  );
}
