import { useEffect, useRef, useState } from "preact/hooks";
import { formatPosition, MAX_CHARACTERS } from "../../blast/notation.ts";
import type { Position } from "../../blast/position.ts";
import { cellsOf } from "../../grid/shape.ts";
import { ask } from "../../platform/messages.ts";
import { t } from "../../platform/text.ts";
import type { Envelope, Replies } from "../../protocol/messages.ts";
import { Notice } from "../controls.tsx";
import { Piece, pieceName } from "../piece.tsx";
import { TextPreview } from "../text-preview.tsx";
import { useCopied } from "../use-copied.ts";
import type { Advisor } from "./advisor.ts";

type Answer = Envelope<Replies["parse"]>;

/** The background reads it, which keeps the text reader out of the content script. One character too many is refused. */
const read = (advisor: Advisor, text: string): Promise<Answer> =>
  ask({ op: "parse", text: text.slice(0, MAX_CHARACTERS + 1), boxes: advisor.position.peek().boxes });

const onlyReadingIn = (answer: Answer) =>
  "reply" in answer && answer.reply.ok && answer.reply.readings.length === 1 ? answer.reply.readings[0] : null;

function take(advisor: Advisor, position: Position): void {
  advisor.edit({ boxes: false, ...position });
  advisor.show({ typing: false, typed: null });
}

/** A text with one reading and no unused line is taken at once. Any other is shown first, with what was understood. */
export async function pasteText(advisor: Advisor, text: string): Promise<void> {
  const only = onlyReadingIn(await read(advisor, text));
  if (only?.skipped.length === 0) take(advisor, only.value);
  else advisor.show({ typing: true, typed: text.slice(0, MAX_CHARACTERS + 1) });
}

function PositionPreview({ board, pieces }: Position) {
  return (
    <>
      <span
        class="read-board"
        role="img"
        aria-label={t("text.preview", { side: board.length, filled: cellsOf(board).length })}
      >
        <Piece shape={board} />
      </span>
      {pieces.map((shape, slot) => (
        <span
          key={slot}
          class="read-piece"
          role="img"
          aria-label={t("tray.slot", { slot: slot + 1, piece: shape ? pieceName(shape) : t("tray.empty") })}
        >
          {shape && <Piece shape={shape} />}
        </span>
      ))}
    </>
  );
}

function Understood({ answer, onChoose }: { answer: Answer; onChoose: (position: Position) => void }) {
  if ("error" in answer) return <Notice tone="bad">{t("text.failed", { cause: answer.error })}</Notice>;
  const { reply } = answer;
  if (reply.ok) return <TextPreview {...reply} draw={PositionPreview} onChoose={onChoose} />;
  return <Notice tone="bad">{reply.fault}</Notice>;
}

/** The position as text, selected so that one key copies it or pastes over it. */
export function PositionText({ advisor, onDone }: { advisor: Advisor; onDone: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const { typed } = advisor.view.value;
  const text = typed ?? formatPosition(advisor.position.value);
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [copied, noteCopied] = useCopied(text);

  function select() {
    field.current?.focus();
    field.current?.select();
  }
  // One key must not wipe out a text that is half typed.
  useEffect(() => (typed === null ? select() : field.current?.focus()), []);

  useEffect(() => {
    let isLatest = true;
    void read(advisor, text).then((next) => isLatest && setAnswer(next));
    return () => {
      isLatest = false;
    };
  }, [text]);

  function copy() {
    select();
    // The clipboard API is missing on plain HTTP, and a page's policy can forbid it.
    if (document.execCommand("copy")) noteCopied();
  }

  function choose(position: Position) {
    take(advisor, position);
    onDone();
  }

  /** The preview may be a key behind, so the text is read again. */
  async function use() {
    const only = onlyReadingIn(await read(advisor, text));
    if (only) choose(only.value);
  }

  return (
    <div class="stack position-text">
      <textarea
        ref={field}
        aria-label={t("text.label")}
        spellcheck={false}
        value={text}
        onInput={(event) => advisor.show({ typed: event.currentTarget.value })}
      />
      {answer && <Understood answer={answer} onChoose={choose} />}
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
