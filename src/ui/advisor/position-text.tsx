import { useEffect, useRef, useState } from "preact/hooks";
import { formatPosition, type NotationFault, parsePosition } from "../../blast/notation.ts";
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
export function takeText(advisor: Advisor, text: string): string | null {
  const parsed = parsePosition(text, advisor.position.value.boxes);
  if (!parsed.ok) return faultText(parsed.fault);
  advisor.edit({ boxes: false, ...parsed.position });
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

  function use() {
    const found = takeText(advisor, text);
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
