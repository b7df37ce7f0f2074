import { t } from "../../platform/text.ts";
import { areaOf, openArea, type Placement, type Puzzle } from "../puzzle.ts";
import type { Answer } from "../solve.ts";
import { Button } from "./controls.tsx";
import type { Searcher } from "./searcher.ts";
import { Status, type StatusLine } from "./status.tsx";
import { cellsText, faultText, numbersText, reasonText } from "./wording.ts";

interface Props {
  puzzle: Puzzle;
  searcher: Searcher;
  /** How many of a solution's pieces are on the board. */
  revealed: number;
  onReveal: (count: number) => void;
}

const fillText = ({ pieces }: Puzzle, placed: readonly Placement[]): string =>
  t("pack.solve.fill", { placed: placed.length, pieces: pieces.length });

function answerLine(answer: Answer, { puzzle, revealed, onReveal }: Props): StatusLine {
  if (answer.status === "impossible")
    return { tone: "bad", text: t("pack.solve.impossible", { reason: reasonText(answer.reason) }) };
  if (answer.status === "unknown")
    return { tone: "warn", text: `${t("pack.solve.unknown")} ${fillText(puzzle, answer.partial)}` };
  const { placements } = answer;
  const gaps = openArea(puzzle.board) - areaOf(placements);
  const parts = [
    gaps > 0 ? t("pack.solve.solvedWithGaps", { cells: cellsText(gaps) }) : t("pack.solve.solved"),
    puzzle.rules.reach && t("pack.solve.order", { pieces: numbersText(placements.map(({ piece }) => piece)) }),
  ];
  const actions = (
    <label class="pack-field">
      {t("pack.solve.reveal")}
      <input
        type="range"
        min={0}
        max={placements.length}
        value={Math.min(revealed, placements.length)}
        onInput={(event) => onReveal(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
  return { tone: "good", text: parts.filter(Boolean).join(" "), actions };
}

function lineOf(props: Props): StatusLine {
  const { puzzle, searcher } = props;
  const search = searcher.search.value;
  const progress = <progress aria-label={t("pack.solve.spent")} value={searcher.spent} />;
  switch (search.kind) {
    case "idle":
      return { text: t("pack.solve.idle") };
    case "refused":
      return { tone: "bad", text: faultText(search.fault) };
    case "failed":
      return { tone: "bad", text: t("pack.solve.failed") };
    case "cancelled":
      return { tone: "warn", text: `${t("pack.solve.cancelled")} ${fillText(puzzle, searcher.shown.value)}` };
    case "solving":
      if (search.watched)
        return {
          tone: "info",
          text: t("pack.solve.watching"),
          actions: <Button onClick={searcher.skip}>{t("pack.solve.skip")}</Button>,
        };
      return {
        tone: "info",
        text: `${t("pack.solve.searching")} ${fillText(puzzle, searcher.shown.value)}`,
        actions: progress,
      };
    case "counting": {
      // Outside the live region, which would read out every number.
      const soFar = <span>{t("pack.solve.soFar", { count: search.count.toLocaleString() })}</span>;
      return {
        tone: "info",
        text: t("pack.solve.counting"),
        actions: (
          <>
            {soFar}
            {progress}
          </>
        ),
      };
    }
    case "counted": {
      const { count, exact } = search.tally;
      const text = t(exact ? "pack.solve.counted" : "pack.solve.atLeast", Math.min(count, 2), [count.toLocaleString()]);
      if (!exact) return { tone: "warn", text };
      return { tone: count > 0 ? "good" : "bad", text };
    }
    case "answered":
      return answerLine(search.answer, props);
  }
}

export const SolveStatus = (props: Props) => <Status {...lineOf(props)} />;
