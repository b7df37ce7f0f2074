import { useEffect, useRef } from "preact/hooks";
import { t } from "../platform/text.ts";

interface GameOverProps {
  score: number;
  best: number;
  seed: number;
  onRestart: (seed?: number) => void;
}

export function GameOver({ score, best, seed, onRestart }: GameOverProps) {
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => again.current?.focus({ preventScroll: true }), []);
  return (
    <div class="practice-over">
      <div class="card">
        <h2>{t("practice.gameOver")}</h2>
        <p class="muted">{t("practice.noRoom")}</p>
        <p class="practice-final">{score.toLocaleString()}</p>
        {score === best && <p>{t("practice.newBest")}</p>}
        <button ref={again} type="button" class="button primary" onClick={() => onRestart()}>
          {t("practice.playAgain")}
        </button>
        <button type="button" class="button" onClick={() => onRestart(seed)}>
          {t("practice.seed", { seed })}
        </button>
      </div>
    </div>
  );
}
