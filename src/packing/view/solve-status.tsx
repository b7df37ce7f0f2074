import { Pencil } from "lucide";
import { t } from "../../platform/text.ts";
import { areaOf, gapsOf, openArea, type Placement, type Puzzle, type Solution } from "../puzzle.ts";
import { withRemedy } from "../remedy.ts";
import { Button } from "./controls.tsx";
import type { Searcher } from "./searcher.ts";
import { Status, type StatusLine } from "./status.tsx";
import type { Store } from "./store.ts";
import { cellsText, faultText, numbersText, reasonText, remedyText, rulesText } from "./wording.ts";

interface Props {
  store: Store;
  searcher: Searcher;
}

const fillText = ({ board, pieces, rules }: Puzzle, placed: readonly Placement[]): string =>
  rules.spare
    ? t("pack.solve.cover", { area: areaOf(placed), open: openArea(board) })
    : t("pack.solve.fill", { placed: placed.length, pieces: pieces.length });

function solvedText(puzzle: Puzzle, solution: Solution): string {
  const [gaps, leftOver] = [gapsOf(puzzle), puzzle.pieces.length - solution.length];
  const verdict =
    gaps > 0 ? t("pack.solve.solvedWithGaps", { cells: cellsText(gaps) }) : t("pack.solve.solved", leftOver);
  if (!puzzle.rules.reach) return verdict;
  return `${verdict} ${t("pack.solve.order", { pieces: numbersText(solution.map(({ piece }) => piece)) })}`;
}

function idleLine(store: Store): StatusLine {
  const [earlier] = store.earlierDrafts.value;
  if (!earlier || !store.saved.current.value.isDraftGenerated) return { text: t("pack.solve.idle") };
  return {
    tone: "info",
    text: t("pack.earlier.kept"),
    actions: <Button onClick={() => store.replaceDraft(earlier)}>{t("pack.earlier.bringBack")}</Button>,
  };
}

/** An answer states the rules that it holds under, and offers those that would change it. */
function answerLine({ store, searcher }: Props, tone: StatusLine["tone"], text: string): StatusLine {
  const [puzzle, remedy] = [store.draft.current.value, searcher.remedy.value];
  const detail = rulesText(puzzle.rules);
  if (!remedy) return { tone, text, detail };
  const rules = remedyText(remedy);
  const apply = () => {
    store.draft.change(withRemedy(puzzle, remedy));
    void searcher.solve();
  };
  return {
    tone,
    text: `${text} ${t("pack.solve.remedy", { rules })}`,
    detail,
    actions: <Button onClick={apply}>{t("pack.solve.allow", { rules })}</Button>,
  };
}

function lineOf(props: Props): StatusLine {
  const { store, searcher } = props;
  const [puzzle, search, shown] = [store.draft.current.value, searcher.search.value, searcher.shown.value];
  const progress = <progress aria-label={t("pack.solve.spent")} value={searcher.spent} />;
  switch (search.kind) {
    case "idle":
      return idleLine(store);
    case "refused":
      return { tone: "bad", text: faultText(search.fault) };
    case "failed":
      return { tone: "bad", text: t("pack.solve.failed") };
    case "cancelled":
      return { tone: "warn", text: `${t("pack.solve.cancelled")} ${fillText(puzzle, shown)}` };
    case "solving":
      if (!search.watched)
        return { tone: "info", text: `${t("pack.solve.searching")} ${fillText(puzzle, shown)}`, actions: progress };
      return {
        tone: "info",
        text: t("pack.solve.watching"),
        actions: <Button onClick={searcher.skip}>{t("pack.solve.skip")}</Button>,
      };
    case "solved":
      return answerLine(props, "good", solvedText(puzzle, shown));
    case "impossible":
      return answerLine(props, "bad", t("pack.solve.impossible", { reason: reasonText(search.reason) }));
    case "unknown":
      return answerLine(props, "warn", `${t("pack.solve.unknown")} ${fillText(puzzle, shown)}`);
    case "finding-next":
      return { ...answerLine(props, "good", t("pack.solution.searching")), actions: progress };
    case "no-next":
      return answerLine(props, "good", t("pack.solution.noOther"));
    case "next-unknown":
      return answerLine(props, "warn", t("pack.solution.unknown"));
    case "counting": {
      // Outside the live region, which would read out every number.
      const actions = (
        <>
          <span>{t("pack.solve.soFar", { count: search.count.toLocaleString() })}</span>
          {progress}
        </>
      );
      return { tone: "info", text: t("pack.solve.counting"), actions };
    }
    case "counted": {
      const { exact } = search.tally;
      const count = Math.max(search.tally.count, searcher.findings.value?.solutions.length ?? 0);
      const text = t(exact ? "pack.solve.counted" : "pack.solve.atLeast", Math.min(count, 2), [count.toLocaleString()]);
      if (!exact) return answerLine(props, "warn", text);
      return answerLine(props, count > 0 ? "good" : "bad", text);
    }
  }
}

export function SolveStatus(props: Props) {
  const { shown, isBusy, hide } = props.searcher;
  const line = lineOf(props);
  const edit = shown.value.length > 0 && !isBusy.value && (
    <Button icon={Pencil} onClick={hide}>
      {t("pack.solve.edit")}
    </Button>
  );
  return <Status {...line} actions={line.actions ?? edit} />;
}
