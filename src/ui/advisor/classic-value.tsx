import { countLines } from "../../blast/board.ts";
import { CLASSIC_TERMS, classicTerms } from "../../blast/classic.ts";
import type { Step } from "../../blast/plan.ts";
import { t } from "../../platform/text.ts";

const inPoints = (tenths: number) => (tenths / 10 || 0).toLocaleString(undefined, { minimumFractionDigits: 1 });

/** The five terms that the classic strategy adds up for a plan. */
export function ClassicValue({ steps }: { steps: readonly Step[] }) {
  const last = steps.at(-1);
  if (!last) return null;
  const terms = classicTerms(
    last.after.board,
    steps.reduce((lines, step) => lines + countLines(step.cleared), 0),
  );
  const total = CLASSIC_TERMS.reduce((sum, term) => sum + terms[term].tenths, 0);
  return (
    <table class="terms" aria-label={t("classic.total")}>
      <tbody>
        {CLASSIC_TERMS.map((term) => (
          <tr key={term}>
            <th scope="row">{t(`classic.${term}`)}</th>
            <td class="muted">{terms[term].count}</td>
            <td>{inPoints(terms[term].tenths)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {t("classic.total")}
          </th>
          <td>{inPoints(total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
