import { ChevronLeft, ChevronRight, Copy, FileDown, ImageDown, Images } from "lucide";
import { useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { IconButton } from "../../ui/controls.tsx";
import { download } from "../../ui/download.ts";
import type { Puzzle, Solution } from "../puzzle.ts";
import { solutionRows } from "../solution-text.ts";
import { solutionPicture } from "./solution-picture.ts";
import type { Findings } from "./store.ts";
import { numbersText, rulesText } from "./wording.ts";

function solutionText(puzzle: Puzzle, solution: Solution): string {
  const order = t("pack.solve.order", { pieces: numbersText(solution.map(({ piece }) => piece)) });
  return [
    ...solutionRows(puzzle, solution),
    "",
    rulesText(puzzle.rules),
    ...(puzzle.rules.reach ? [order] : []),
    "",
  ].join("\n");
}

/** Give it the solution's number as its key, so that "Copied" goes with the solution. */
function Export({ puzzle, solution, number }: { puzzle: Puzzle; solution: Solution; number: number }) {
  const row = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<"textCopied" | "pictureCopied" | "copyFailed" | null>(null);
  const text = async () => new Blob([solutionText(puzzle, solution)], { type: "text/plain" });
  const picture = () => solutionPicture(puzzle, solution, row.current ?? document.body);
  const copy = (type: string, file: Promise<Blob>, done: typeof outcome) =>
    navigator.clipboard.write([new ClipboardItem({ [type]: file })]).then(
      () => setOutcome(done),
      () => setOutcome("copyFailed"),
    );
  async function save(ending: string, file: Promise<Blob>) {
    setOutcome(null);
    download(`ghostgrid-solution-${number}.${ending}`, await file);
  }
  return (
    <div ref={row} class="pack-export">
      <span class="muted" aria-live="polite">
        {outcome && t(`pack.solution.${outcome}`)}
      </span>
      <IconButton
        icon={Copy}
        label={t("pack.solution.copyText")}
        onClick={() => copy("text/plain", text(), "textCopied")}
      />
      <IconButton icon={FileDown} label={t("pack.solution.saveText")} onClick={() => save("txt", text())} />
      <IconButton
        icon={Images}
        label={t("pack.solution.copyPicture")}
        onClick={() => copy("image/png", picture(), "pictureCopied")}
      />
      <IconButton icon={ImageDown} label={t("pack.solution.savePicture")} onClick={() => save("png", picture())} />
    </div>
  );
}

interface Props {
  puzzle: Puzzle;
  findings: Findings;
  onShow: (index: number) => void;
  /** How many of the solution's pieces are on the board. */
  revealed: number;
  onReveal: (count: number) => void;
}

/** Steps through the solutions and through one solution's pieces, and exports it. */
export function SolutionBar({ puzzle, findings: { solutions, index, tally }, onShow, revealed, onReveal }: Props) {
  const [solution, number] = [solutions[index] ?? [], index + 1];
  const total = tally?.exact ? tally.count : null;
  return (
    <div class="pack-row pack-solution">
      <div class="pack-pager">
        <IconButton
          icon={ChevronLeft}
          label={t("pack.solution.previous")}
          disabled={index === 0}
          onClick={() => onShow(index - 1)}
        />
        <b aria-live="polite">
          {total === null
            ? t("pack.solution.number", { number })
            : t("pack.solution.numberOf", { number, total: total.toLocaleString() })}
        </b>
        <IconButton
          icon={ChevronRight}
          label={t("pack.solution.next")}
          disabled={number === total}
          onClick={() => onShow(index + 1)}
        />
      </div>
      <input
        type="range"
        aria-label={t("pack.solution.reveal")}
        title={t("pack.solution.reveal")}
        min={0}
        max={solution.length}
        value={Math.min(revealed, solution.length)}
        onInput={(event) => onReveal(event.currentTarget.valueAsNumber)}
      />
      <Export key={number} puzzle={puzzle} solution={solution} number={number} />
    </div>
  );
}
