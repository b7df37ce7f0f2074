import { useEffect, useRef, useState } from "preact/hooks";
import { formatPosition, MAX_CHARACTERS, type NotationFault } from "../../blast/notation.ts";
import { ask } from "../../platform/messages.ts";
import { t } from "../../platform/text.ts";
import { Notice } from "../controls.tsx";
import type { Advisor } from "./advisor.ts";

function faultText(fault: NotationFault): string {
  switch (fault.kind) {
    case "empty":
      return t("text.fault.empty");
    case "too-long":
      return t("text.fault.tooLong", fault);
    case "newer-version":
      return t("text.fault.newerVersion", fault);
    case "bad-mark":
      return t("text.fault.badMark", fault);
    case "board-size":
      return t("text.fault.boardSize", fault);
    case "row-length":
      return t("text.fault.rowLength", fault);
    case "missing-rows":
      return t("text.fault.missingRows", fault);
    case "extra-row":
      return t("text.fault.extraRow", fault);
    case "unclear-piece":
      return t("text.fault.unclearPiece", fault);
    case "piece-too-big":
      return t("text.fault.pieceTooBig", fault);
    case "extra-piece":
      return t("text.fault.extraPiece", fault);
    case "bad-combo":
      return t("text.fault.badCombo", fault);
  }
}

/** Takes a typed or pasted position. The result is what is wrong with it, or null. */
export async function takeText(advisor: Advisor, text: string): Promise<string | null> {
  // The background reads it, which keeps the text reader out of the content script. One character too many is refused.
  const answer = await ask({
    op: "parse",
    text: text.slice(0, MAX_CHARACTERS + 1),
    boxes: advisor.position.value.boxes,
  });
  if ("error" in answer) return t("text.failed", { cause: answer.error });
  if (!answer.reply.ok) return faultText(answer.reply.fault);
  advisor.edit({ boxes: false, ...answer.reply.position });
  return null;
}

/** The position as text, selected so that one key copies it or pastes over it. */
export function PositionText({ advisor, onDone }: { advisor: Advisor; onDone: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const [copied, setCopied] = useState(false);
  const text = typed ?? formatPosition(advisor.position.value);

  function select() {
    field.current?.focus();
    field.current?.select();
  }
  useEffect(select, []);

  function copy() {
    select();
    // The clipboard API is missing on plain HTTP, and a page's policy can forbid it.
    setCopied(document.execCommand("copy"));
  }

  async function use() {
    const found = await takeText(advisor, text);
    if (found) setFault(found);
    else onDone();
  }

  return (
    <div class="stack position-text">
      <textarea
        ref={field}
        aria-label={t("text.label")}
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setCopied(false);
        }}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
      <div class="row">
        <button type="button" class="button" onClick={copy}>
          {copied ? t("text.copied") : t("text.copy")}
        </button>
        <button type="button" class="button primary" onClick={use}>
          {t("text.use")}
        </button>
      </div>
    </div>
  );
}
