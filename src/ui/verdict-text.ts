import type { Grade, Verdict } from "../coach/verdict.ts";
import { t } from "../platform/text.ts";
import { riskText } from "./advisor/wording.ts";

/** The class that colours each grade. */
export const TONES: Record<Grade, string> = {
  good: "good",
  inaccuracy: "warn",
  mistake: "bad",
  blunder: "bad",
  doomed: "muted",
};

export function verdictText({ grade, risk, best }: Verdict): string {
  if (grade === "good" || grade === "doomed") return t(`coach.verdict.${grade}`);
  if (risk === 1) return t("coach.verdict.lost");
  return t("coach.verdict.worse", {
    grade: t(`coach.grade.${grade}`),
    risk: riskText(risk),
    best: riskText(best.risk),
  });
}
