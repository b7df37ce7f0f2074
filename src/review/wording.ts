import type { ReviewedTurn } from "../coach/review.ts";
import { t } from "../platform/text.ts";
import { verdictText } from "../ui/verdict-text.ts";

/** Rounded down, so that only faultless play reads as 100%. */
export const accuracyText = (accuracy: number | null | undefined): string =>
  typeof accuracy === "number"
    ? (Math.floor(100 * accuracy) / 100).toLocaleString(undefined, { style: "percent" })
    : t("review.none");

export const dateText = (id: number): string =>
  new Date(id).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const turnText = ({ verdict, gap }: ReviewedTurn): string =>
  verdict ? verdictText(verdict) : t(gap ? "review.gap" : "review.unfinished");
