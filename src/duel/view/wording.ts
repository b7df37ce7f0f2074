import { t } from "../../platform/text.ts";
import { type Game, type Lock, moverOf, pieceOf, type Side, winnerOf } from "../game.ts";
import { cellsAt, type Pose } from "../pieces.ts";
import { PIECE_LIMIT } from "../scoring.ts";
import { dropped, entering } from "../steering.ts";
import type { Duel } from "../turns/state.ts";
import { fullRows, HEIGHT, isInside } from "../well.ts";

const CLEARS = ["single", "double", "triple", "quad"] as const;

/** Whose turn the page shows: a side keeps it while its piece lands. */
export const seatedSide = ({ phase, game }: Duel): Side => (phase.kind === "landed" ? phase.lock.side : moverOf(game));

/** `well` still has its full rows. */
export function clearName({ well, tSpin }: Pick<Lock, "well" | "tSpin">): string {
  const clear = t(`duel.clears.${CLEARS[fullRows(well).length - 1] ?? "single"}`);
  return tSpin ? t("duel.tSpin", { clear }) : clear;
}

export function columnsName(pose: Pose): string {
  const cols = cellsAt(pose).map(({ col }) => col + 1);
  const [from, to] = [Math.min(...cols), Math.max(...cols)];
  return from === to ? t("duel.column", { from }) : t("duel.columns", { from, to });
}

/** For screen readers. Heights count from 1 on the floor. */
export function placeName(pose: Pose): string {
  const height = HEIGHT - Math.max(...cellsAt(pose).map(({ row }) => row));
  return t("duel.place", { piece: pose.kind, turn: 90 * pose.turns, columns: columnsName(pose), height });
}

export const resultName = (game: Game): string => t(`duel.result.${winnerOf(game)}`);

export function endingName(game: Game): string {
  if (game.ending === "limit") return t("duel.ending.limit", { limit: PIECE_LIMIT });
  if (game.ending === "locked-above") return t("duel.ending.lockedAbove");
  return t(`duel.ending.${moverOf(game)}`, { piece: pieceOf(game, moverOf(game)) });
}

/** What a screen reader says. The AI's move is told with the turn that follows it. */
export function announcement({ game, phase, mode, why }: Duel): string {
  if (mode !== "playing") return "";
  if (phase.kind === "over") return `${resultName(game)}. ${endingName(game)}`;
  if (phase.kind === "landed" && phase.lock.points > 0) {
    return t(`duel.said.${phase.lock.side}Scored`, { clear: clearName(phase.lock), points: phase.lock.points });
  }
  if (phase.kind !== "steering") return "";
  const ghost = dropped(game.well, phase.piece);
  const place = isInside(ghost) ? placeName(ghost) : `${placeName(ghost)} ${t("duel.said.above")}`;
  const entry = dropped(game.well, entering(ghost.kind));
  if (entry.col !== ghost.col || entry.turns !== ghost.turns) return place;
  const last = why?.branches[0];
  return [last && t("duel.said.played", { place: placeName(last.pose) }), t("duel.said.yours", { place })]
    .join(" ")
    .trim();
}
