import { Pause } from "lucide";
import { countPieces } from "../blast/position.ts";
import { t } from "../platform/text.ts";
import { Notice } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { problemText } from "../ui/problem-text.ts";
import { useShortcut } from "../ui/shortcut.tsx";
import type { Problem, Scanner } from "./scanner.ts";
import type { OverlayState } from "./state.ts";

const MENDED_BY_BOXES: readonly Problem[] = ["no-board", "not-8x8", "no-tray"];

interface Props {
  state: OverlayState;
  scanner: Scanner;
}

/** Shows that the tab is being watched, and stops it. */
export function WatchButton({ state, scanner }: Props) {
  return (
    state.watching.value && (
      <button type="button" class="watching" title={t("watch.pause")} onClick={scanner.pause}>
        {t("watch.watching")}
        <Icon of={Pause} />
      </button>
    )
  );
}

/** Why the screen could not be read, or why there are no ghosts on the game. */
export function ScanStatus({ state, scanner, onDrawBoxes }: Props & { onDrawBoxes: () => void }) {
  const keys = useShortcut("solve");
  const { advisor, board, watching, site } = state;
  const problem = scanner.problem.value;
  if (!problem) {
    if (board.value || !advisor.steps.value) return null;
    return <Notice tone="info">{site.current.value.frame ? t("align.lost") : t("align.prompt")}</Notice>;
  }
  const solvesPainting = !watching.value && countPieces(advisor.position.value.pieces) > 0;
  const dismiss = () => {
    scanner.problem.value = null;
  };
  return (
    <Notice tone="warn" onDismiss={dismiss}>
      <p>
        {problem === "no-grant" ? t("scan.problem.no_grant", { keys }) : problemText(problem)}
        {solvesPainting && ` ${t("scan.painted")}`}
      </p>
      {MENDED_BY_BOXES.includes(problem) && (
        <button type="button" class="link" onClick={onDrawBoxes}>
          {t("scan.drawBoxes")}
        </button>
      )}
    </Notice>
  );
}
