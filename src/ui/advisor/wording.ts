import { countLines, type Lines } from "../../blast/board.ts";
import type { Step } from "../../blast/plan.ts";
import type { Cell } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { pieceName } from "../piece.tsx";

// People count rows and columns from 1.

const listed = (indexes: readonly number[]) => ({ list: indexes.map((index) => index + 1).join(", ") });

const boxName = (box: number): string => t("lines.boxNames").split(", ")[box] ?? "";

export function linesText({ rows, cols, boxes = [] }: Lines): string {
  const parts = [
    rows.length > 0 && t("lines.rows", rows.length, listed(rows)),
    cols.length > 0 && t("lines.cols", cols.length, listed(cols)),
    boxes.length > 0 && t("lines.boxes", boxes.length, { list: boxes.map(boxName).join(", ") }),
  ].filter((part) => part !== false);
  const last = parts.pop() ?? "";
  return parts.length > 0 ? t("lines.both", { first: parts.join(", "), last }) : last;
}

/** The first cell of the piece's top row. The corner of its box may be one that it does not cover. */
export const namedCell = ({ shape }: Step): Cell => ({ row: 0, col: shape[0]?.indexOf("#") ?? 0 });

export const placeText = (step: Step): string =>
  t("grid.cell", { row: step.move.row + 1, col: step.move.col + namedCell(step).col + 1 });

export const clearsText = ({ cleared }: Step): string =>
  countLines(cleared) > 0 ? t("plan.clears", { lines: linesText(cleared) }) : "";

/** The whole plan as a screen reader says it. */
export const planText = (steps: readonly Step[]): string =>
  steps
    .map((step, index) =>
      t("plan.spoken", {
        number: index + 1,
        piece: pieceName(step.shape),
        place: placeText(step),
        clears: clearsText(step),
      }),
    )
    .join(" ");

/** Two significant digits, so that a small risk never reads as none. */
export const riskText = (risk: number): string =>
  risk.toLocaleString(undefined, { style: "percent", maximumSignificantDigits: 2 });
