import { useMemo, useState } from "preact/hooks";
import type { ReviewedTurn } from "../coach/review.ts";
import { t } from "../platform/text.ts";
import { riskText } from "../ui/advisor/wording.ts";
import { turnText } from "./wording.ts";

const COLUMNS = ["number", "played", "best", "verdict"] as const;

function Row({ turn }: { turn: ReviewedTurn }) {
  const { verdict } = turn;
  return (
    <tr>
      <th scope="row">{turn.number}</th>
      <td>{verdict && riskText(verdict.risk)}</td>
      <td>{verdict && riskText(verdict.best.risk)}</td>
      <td>{verdict ? t(`coach.grade.${verdict.grade}`) : turnText(turn)}</td>
    </tr>
  );
}

/** The graph's text equivalent. A long game's rows are made only when they are asked for. */
export function RiskTable({ turns }: { turns: readonly ReviewedTurn[] }) {
  const [open, setOpen] = useState(false);
  const rows = useMemo(() => open && turns.map((turn) => <Row key={turn.number} turn={turn} />), [open, turns]);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("review.graph.table")}</summary>
      <table class="risk-table">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`review.graph.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </details>
  );
}
