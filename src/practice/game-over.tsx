import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../platform/text.ts";

/** The last move stays in view for this long, in milliseconds, for the player and for the overlay that records it. */
const LAST_LOOK = 1500;

interface GameOverProps {
  score: number;
  best: number;
  seed: number;
  onRestart: (seed?: number) => void;
}

export function GameOver({ score, best, seed, onRestart }: GameOverProps) {
  const again = useRef<HTMLButtonElement>(null);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), LAST_LOOK);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => again.current?.focus({ preventScroll: true }), [shown]);
  if (!shown) return null;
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
