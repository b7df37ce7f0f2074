import { ask } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { placeText } from "../ui/advisor/wording.ts";
import { pieceName } from "../ui/piece.tsx";
import { changeSettings } from "../ui/settings.ts";
import { useShortcut } from "../ui/shortcut.tsx";
import { TONES, verdictText } from "../ui/verdict-text.ts";
import { HINT } from "./coach.ts";
import type { LiveState } from "./follower.ts";

export const openReview = () => ask({ op: "review" });

export function CoachSwitch({ state: { coach } }: { state: LiveState }) {
  return (
    <button
      type="button"
      class="button quiet"
      title={t("coach.aim")}
      aria-pressed={coach.on.value}
      onClick={() => changeSettings({ coach: !coach.on.value })}
    >
      {t("coach.name")}
    </button>
  );
}

/** The one thing that matters most at this moment, as a tone and a text. */
function messageOf({ coach, advisor, following }: LiveState, scanKeys: string): [tone: string, text: string] {
  const [step] = coach.marked.value;
  const { warning, verdict } = coach.remark.value ?? {};
  if (step && coach.hint.value === HINT.piece) return ["", t("coach.hintPiece", { piece: pieceName(step.shape) })];
  if (step && coach.hint.value) return ["", t("coach.hintPlace", { place: placeText(step) })];
  if (!following.value) return ["muted", t("coach.idle", { keys: scanKeys })];
  const isWhole = advisor.position.value.pieces.filter(Boolean).length > 2;
  if (warning) return ["notice warn", t(isWhole ? "coach.careful.three" : "coach.careful.two", warning)];
  return verdict ? [TONES[verdict.grade], verdictText(verdict)] : ["", ""];
}

/** Under the panel's bar, so that it is seen while the panel is closed. Without Coach it only offers the Review. */
export function CoachNote({ state }: { state: LiveState }) {
  const [tone, text] = messageOf(state, useShortcut("solve"));
  const hintKeys = useShortcut("next");
  const isOver = state.phase.value === "over";
  return (
    <div class="coach-note">
      <div class="row">
        {!isOver && (
          <button type="button" class="button quiet" title={hintKeys} onClick={state.coach.giveHint}>
            {t(state.coach.hint.value ? "coach.where" : "coach.hint")}
          </button>
        )}
        <button type="button" class={isOver ? "button quiet primary" : "button quiet"} onClick={openReview}>
          {t("coach.review")}
        </button>
      </div>
      <p class={tone} role="status">
        {text}
      </p>
    </div>
  );
}

/** All that a bar with no room for the note can say. */
export function CoachFlag({ state }: { state: LiveState }) {
  const [, text] = messageOf(state, "");
  const { warning, verdict } = state.coach.remark.value ?? {};
  const flag = warning ? `${warning.safe}/${warning.all}` : verdict && t(`coach.grade.${verdict.grade}`);
  return flag ? (
    <b class={`coach-flag ${warning || !verdict ? "warn" : TONES[verdict.grade]}`} title={text} aria-hidden="true">
      {flag}
    </b>
  ) : null;
}
