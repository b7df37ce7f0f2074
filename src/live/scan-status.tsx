import { computed } from "@preact/signals";
import { Pause } from "lucide";
import { useMemo } from "preact/hooks";
import { countPieces } from "../blast/position.ts";
import type { State } from "../follow/state.ts";
import { phaseOf } from "../follow/view.ts";
import { t } from "../platform/text.ts";
import { Notice } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { problemText } from "../ui/problem-text.ts";
import { useShortcut } from "../ui/shortcut.tsx";
import type { LiveState } from "./follower.ts";

/** Shows that the tab is being watched and how that goes, and stops it. */
export function WatchButton({ state }: { state: LiveState }) {
  const phase = state.phase.value;
  if (phase === "idle") return null;
  const name = phase === "predicted" ? "following" : phase;
  return (
    <button
      type="button"
      class={name === "following" ? "watching" : "watching warn"}
      title={t("watch.pause")}
      onClick={() => state.send({ kind: "stop" })}
    >
      {t(`watch.phase.${name}`)}
      <Icon of={Pause} />
    </button>
  );
}

/** A notice lasts exactly as long as its cause. */
function causeOf(state: State) {
  const { watch, notice, advice } = state;
  const phase = phaseOf(state);
  if (phase === "over") return phase;
  if (phase === "lost") return watch?.outOfSight?.cause === "no-board" ? phase : (watch?.outOfSight?.cause ?? null);
  if (phase !== "asking") return notice;
  const trouble = watch?.lastRead?.frame.reading?.trouble ?? null;
  if (trouble === "covered" || trouble === "tray-cut-off") return trouble;
  return countPieces(advice.game.position.pieces) === 0 ? "noPieces" : null;
}

const MENDED_BY_BOXES = ["no-board", "not-8x8", "noPieces"];

/** Why the screen could not be read, or why there are no ghosts on the game. */
export function ScanStatus({ state, onDrawBoxes }: { state: LiveState; onDrawBoxes: () => void }) {
  const keys = useShortcut("solve");
  const { advisor, placing, following, site } = state;
  const cause = useMemo(() => computed(() => causeOf(state.follower.value)), [state]).value;
  const size = useMemo(() => computed(() => state.follower.value.refusedSize), [state]).value;
  if (!cause) {
    if (placing.board.value || !advisor.steps.value) return null;
    return <Notice tone="info">{site.current.value.frame ? t("align.lost") : t("align.prompt")}</Notice>;
  }
  const isAboutWatch = cause === "lost" || cause === "over" || cause === "noPieces";
  const solvesPainting = !following.value && cause !== "paused" && countPieces(advisor.position.value.pieces) > 0;
  return (
    <Notice tone="warn" onDismiss={following.value ? undefined : () => state.send({ kind: "dismiss" })}>
      <p>
        {isAboutWatch
          ? t(`watch.${cause}`)
          : cause === "no-grant"
            ? t("scan.problem.no_grant", { keys })
            : problemText(cause, size)}
        {solvesPainting && ` ${t("scan.painted")}`}
      </p>
      {MENDED_BY_BOXES.includes(cause) && (
        <button type="button" class="link" onClick={onDrawBoxes}>
          {t("scan.drawBoxes")}
        </button>
      )}
    </Notice>
  );
}
