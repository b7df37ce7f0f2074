import { t } from "../../platform/text.ts";
import { isFinished } from "../game.ts";
import type { Rules } from "../puzzle.ts";
import { Button } from "./controls.tsx";
import type { Advice } from "./hints.ts";
import type { Play } from "./play-board.tsx";
import type { Remark } from "./session.ts";
import { Status, type StatusLine } from "./status.tsx";
import { focusSlot } from "./tray.tsx";
import { numbersText, placeText, reasonText } from "./wording.ts";

function remarkLine(remark: Remark): StatusLine {
  switch (remark.kind) {
    case "refused":
      return { tone: "warn", text: t(`pack.refusal.${remark.refusal}`) };
    case "locked":
      return { tone: "warn", text: t("pack.play.locked", { piece: remark.piece + 1 }) };
    case "no-swap":
      return { tone: "warn", text: t("pack.play.noSwap") };
    case "no-partner":
      return { tone: "warn", text: t("pack.play.noPartner") };
    case "placed":
      return { text: t("pack.play.placed", { piece: remark.piece + 1 }) };
    case "taken-back":
      return { text: t("pack.play.takenBack", { piece: remark.piece + 1 }) };
    case "swapped":
      return { text: t("pack.play.swapped") };
  }
}

function adviceLine(advice: NonNullable<Advice>, { session, hints }: Play): StatusLine {
  /** The button goes once it is used, so focus moves on to the piece. */
  const action = (label: string, piece: number, act: () => void) => (
    <Button
      onClick={() => {
        focusSlot(piece);
        act();
      }}
    >
      {label}
    </Button>
  );
  switch (advice.kind) {
    case "thinking":
      return {
        tone: "info",
        text: t("pack.hint.thinking"),
        actions: <Button onClick={hints.dismiss}>{t("common.cancel")}</Button>,
      };
    case "failed":
      return { tone: "bad", text: t("pack.solve.failed") };
    case "place": {
      const { placement } = advice;
      const text = t("pack.hint.place", { piece: placement.piece + 1, place: placeText(placement) });
      return {
        tone: "info",
        text,
        actions: action(t("pack.hint.placeIt"), placement.piece, () => session.drop(placement)),
      };
    }
    case "take-back": {
      const { pieces, proved } = advice;
      const which = t("pack.hint.pieces", pieces.length, [numbersText(pieces.toSorted((a, b) => a - b))]);
      const actions = action(t("pack.hint.takeBack", pieces.length), pieces[0] ?? 0, () => session.takeBack(...pieces));
      return { tone: "warn", text: t(proved ? "pack.hint.deadEnd" : "pack.hint.doubtful", { which }), actions };
    }
    case "impossible":
      return { tone: "bad", text: t("pack.hint.impossible", { reason: reasonText(advice.reason) }) };
    case "unknown":
      return { tone: "warn", text: t(advice.stuck ? "pack.hint.stuck" : "pack.hint.unknown") };
  }
}

/** The rules that a player would not guess are spelled out. */
function startText(rules: Rules): string {
  const unusual = (["colours", "direction", "reach", "spare"] as const).filter((rule) => rules[rule]);
  return unusual.map((rule) => t(`pack.rules.${rule}.meaning`)).join(" ") || t("pack.play.start");
}

function lineOf(play: Play, onNext: () => void): StatusLine {
  const { session, hints, dragging } = play;
  const [held, partners, advice] = [session.held.value, session.partners.value, hints.advice.value];
  const remark = session.remark.value && remarkLine(session.remark.value);
  if (remark?.tone) return remark;
  if (partners)
    return {
      tone: "info",
      text: t("pack.play.pickPartner", { pieces: numbersText(partners.toSorted((a, b) => a - b)) }),
    };
  if (held && !dragging.floating.value) {
    const refusal = session.refusalFor(held);
    const verdict = refusal ? t(`pack.refusal.${refusal}`) : t("pack.play.fits");
    return { text: t("pack.play.holding", { piece: held.piece + 1, place: placeText(held), verdict }) };
  }
  if (advice) return adviceLine(advice, play);
  if (!isFinished(session.game.value)) return remark ?? { text: startText(session.game.value.puzzle.rules) };
  return {
    tone: "good",
    text: t(session.game.value.puzzle.rules.spare ? "pack.play.filled" : "pack.play.finished"),
    actions: (
      // The second click of a double click was meant for the hint's button that stood here.
      <Button primary onClick={({ detail }) => detail < 2 && onNext()}>
        {t("pack.play.next")}
      </Button>
    ),
  };
}

export const PlayStatus = ({ play, onNext }: { play: Play; onNext: () => void }) => (
  <Status {...lineOf(play, onNext)} />
);
