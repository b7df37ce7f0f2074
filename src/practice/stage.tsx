import { useRef } from "preact/hooks";
import { countLines } from "../blast/board.ts";
import type { Step } from "../blast/plan.ts";
import { t } from "../platform/text.ts";
import { Piece } from "./blocks.tsx";
import { BoardView } from "./board.tsx";
import { type Game, isOver, tryMove } from "./game.ts";
import { GameOver } from "./game-over.tsx";
import type { Hand } from "./hand.ts";
import { Scoreboard } from "./scoreboard.tsx";
import type { Session } from "./session.ts";
import { TrayView } from "./tray.tsx";
import { useHand } from "./use-hand.ts";

/** What a screen reader says about the latest key or move. */
function announcement(game: Game, hand: Hand | null, lastStep: Step | null): string {
  if (hand?.kind === "steered") {
    const place = { row: hand.move.row + 1, col: hand.move.col + 1 };
    return tryMove(game, hand.move) ? t("practice.fits", place) : t("practice.blocked", place);
  }
  if (isOver(game)) return t("practice.gameOver");
  if (!lastStep) return "";
  return t("practice.played", { points: lastStep.points, lines: countLines(lastStep.cleared), score: game.score });
}

export function Stage({ session }: { session: Session }) {
  const stage = useRef<HTMLElement>(null);
  const [hand, input] = useHand(session, stage);
  const game = session.game.value;
  const lastStep = session.lastStep.value;
  const restart = (seed?: number) => {
    stage.current?.focus({ preventScroll: true });
    session.restart(seed);
  };
  return (
    <section ref={stage} class="practice-stage" aria-label={t("practice.game")} tabIndex={-1}>
      <Scoreboard session={session} />
      <div class="practice-frame">
        <BoardView game={game} hand={hand} lastStep={lastStep} />
        {isOver(game) && <GameOver score={game.score} best={session.best.value} seed={game.seed} onRestart={restart} />}
      </div>
      <TrayView pieces={game.position.pieces} hand={hand} input={input} />
      {hand?.kind === "dragged" && (
        <div class="practice-dragged" style={{ translate: `${hand.corner.x}px ${hand.corner.y}px` }}>
          <Piece shape={hand.shape} />
        </div>
      )}
      <p class="visually-hidden" role="status">
        {announcement(game, hand, lastStep)}
      </p>
    </section>
  );
}
